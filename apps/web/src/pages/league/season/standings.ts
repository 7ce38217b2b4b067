import type { StandingRow, StandingsView } from "@hotcorner/competition";
import { battingAverage } from "@hotcorner/scorebook/averages";
import { html, nothing, type TemplateResult } from "lit";
import type { LeagueState } from "../data/league-state";
import { teamLink } from "../parts/names";
import { TIE_BREAKER_NAMES } from "../parts/terms";

function behind(games: number): string {
  return games <= 0 ? "–" : `${Math.floor(games) || ""}${games % 1 ? "½" : ""}`;
}

function row(league: LeagueState, team: StandingRow): TemplateResult {
  const { teamId, wins, losses, runs, runsAllowed, seed } = team;
  const difference = runs - runsAllowed;
  return html`<tr aria-current=${league.holds(teamId) ? "true" : nothing}>
    <th scope="row">
      <div class="entrant">
        ${teamLink(league, teamId)}
        ${seed && html`<span class="seed" title="Play-off seed"><span class="spoken">Seed </span>${seed}</span>`}
        <small class="muted roomy"><bdi>${league.managerOf(teamId)}</bdi></small>
      </div>
    </th>
    <td>${wins}</td>
    <td>${losses}</td>
    <td>${battingAverage({ H: wins, AB: wins + losses || 1 })}</td>
    <td>${behind(team.gamesBehind)}</td>
    <td class="roomy">${runs}</td>
    <td class="roomy">${runsAllowed}</td>
    <td class="roomy">${difference > 0 ? "+" : difference < 0 ? "−" : ""}${Math.abs(difference)}</td>
  </tr>`;
}

function division(league: LeagueState, { name, teams }: StandingsView["divisions"][number]): TemplateResult {
  return html`<table class="figures standings" aria-label=${name ?? "Standings"}>
    <thead>
      <tr>
        <th><bdi>${name ?? "Team"}</bdi></th>
        <th><abbr title="Won">W</abbr></th>
        <th><abbr title="Lost">L</abbr></th>
        <th class="wider share">Pct</th>
        <th class="wider"><abbr title="Games behind">GB</abbr></th>
        <th class="roomy wider"><abbr title="Runs scored">R</abbr></th>
        <th class="roomy wider"><abbr title="Runs allowed">RA</abbr></th>
        <th class="roomy wider">Diff</th>
      </tr>
    </thead>
    <tbody>
      ${teams.map((team) => row(league, team))}
    </tbody>
  </table>`;
}

/** The ties that decided something, once the season is done. */
function tiesBroken(league: LeagueState): string[] {
  if (league.view.status === "season") return [];
  return league.view.standings.divisions.flatMap(({ teams }) =>
    teams.flatMap(({ teamId, tieBreaker, seed }, place) => {
      const next = teams[place + 1];
      if (!tieBreaker || !next || (seed === null && place > 0)) return [];
      return `${league.nameOf(teamId)} lead ${league.nameOf(next.teamId)} by ${TIE_BREAKER_NAMES[tieBreaker]}.`;
    }),
  );
}

export function standings(league: LeagueState): TemplateResult | typeof nothing {
  const { standings, plan, status } = league.view;
  if (plan.gamesPerTeam === 0) return nothing;
  const seeded = standings.divisions.some(({ teams }) => teams.some(({ seed }) => seed));
  const seeds = `Numbers are play-off seeds${status === "season" ? ", were the season to end today" : ""}.`;
  const notes = [...(seeded ? [seeds] : []), ...tiesBroken(league)];
  return html`<section class="panel" aria-label="Standings">
    <h2>Standings</h2>
    ${standings.divisions.map((each) => division(league, each))}
    <p class="small muted footnote" ?hidden=${notes.length === 0}>${notes.join(" ")}</p>
  </section>`;
}
