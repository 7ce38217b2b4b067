import type { BracketSeries, BracketSide, Seed } from "@hotcorner/competition";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { LeaguePart } from "../data/league-part";
import type { LeagueState } from "../data/league-state";
import { record, teamLink } from "../parts/names";
import { seriesLength, TIE_BREAKERS_NOTE } from "../parts/terms";
import { gameCards } from "./game-card";

const LAST_ROUNDS = ["Final", "Semi-finals", "Quarter-finals"];

const BERTHS: Readonly<Record<Seed["berth"], string>> = {
  division: "Division winner",
  wildCard: "Wild card",
  record: "",
};

function roundName(index: number, rounds: number): string {
  return LAST_ROUNDS[rounds - 1 - index] ?? `Round ${index + 1}`;
}

function pairing(league: LeagueState, { high, low, winner }: BracketSeries): TemplateResult {
  const side = (entrant: BracketSide | null): TemplateResult => {
    if (!entrant) return html`<div class="muted">${high ? "Bye" : "To be decided"}</div>`;
    const { teamId, seed, wins } = entrant;
    return html`<div class=${winner === null ? "" : winner === teamId ? "won" : "lost"}>
      <span class="seed"><span class="spoken">Seed </span>${seed}</span>${teamLink(league, teamId)}
      <strong ?hidden=${!low}>${wins}<span class="spoken"> won</span></strong>
    </div>`;
  };
  return html`<li>${side(high)}${side(low)}</li>`;
}

/** Nothing until the play-offs begin. */
export function bracket(league: LeagueState): TemplateResult | typeof nothing {
  const { rounds, bestOf } = league.view.bracket;
  if (rounds.length === 0) return nothing;
  return html`<section class="panel" aria-label="Bracket">
    <div class="panel-head">
      <h2>Play-offs</h2>
      <span class="small muted">Each round: ${seriesLength(bestOf ?? 1)}</span>
    </div>
    <div class="bracket">
      ${rounds.map(
        (round, index) =>
          html`<div>
            <h3 class="eyebrow">${roundName(index, rounds.length)}</h3>
            <ul>
              ${round.map((series) => pairing(league, series))}
            </ul>
          </div>`,
      )}
    </div>
  </section>`;
}

/** The seeds, the bracket and every game of the play-offs. */
@customElement("hc-playoffs")
export class Playoffs extends LeaguePart {
  private readonly schedule = this.follow(() => this.league.api.schedule(this.league.query));

  private seeds(): TemplateResult {
    const { league } = this;
    const { standings, plan, status, teams } = league.view;
    const seeded = standings.divisions.flatMap((division) => division.teams.filter(({ seed }) => seed));
    const rules = [
      teams.some(({ circuit }) => circuit) && "Each league sends half the teams, and the two meet only in the final.",
      seeded.some(({ berth }) => berth === "division") &&
        "Division winners are seeded first, then the wild cards, by record.",
      TIE_BREAKERS_NOTE,
    ];
    return html`<section class="panel" aria-label="Seeds">
      <h2>${status === "season" ? "If the season ended today" : "Seeds"}</h2>
      <p class="muted" ?hidden=${seeded.length > 0}>The best ${plan.playoffs?.teams} teams will go through.</p>
      <ol class="lines">
        ${seeded
          .sort((a, b) => (a.seed ?? 0) - (b.seed ?? 0))
          .map(
            (team) =>
              html`<li>
                <span class="entrant"><span class="seed">${team.seed}</span>${teamLink(league, team.teamId)}</span>
                <small ?hidden=${plan.gamesPerTeam === 0}>${BERTHS[team.berth ?? "record"]} ${record(team)}</small>
              </li>`,
          )}
      </ol>
      <p class="small muted footnote">
        ${plan.gamesPerTeam === 0 ? "Clubs are seeded in their order of entry." : rules.filter(Boolean).join(" ")}
      </p>
    </section>`;
  }

  private games(): unknown {
    const { league } = this;
    const { rounds } = league.view.bracket;
    const byNumber = new Map(this.schedule.body?.games.map((game) => [game.number, game]));
    return rounds
      .map((round, index) => {
        const games = round.flatMap((series) => series.games.flatMap((number) => byNumber.get(number) ?? []));
        const title = roundName(index, rounds.length);
        return html`<section aria-label=${title} ?hidden=${games.length === 0}>
          <h2>${title}</h2>
          ${gameCards(league, games)}
        </section>`;
      })
      .reverse();
  }

  protected content(): TemplateResult {
    if (this.league.view.status === "season") return html`<div class="narrow">${this.seeds()}</div>`;
    return html`${bracket(this.league)}
      <div class="with-side">
        <div>${this.games()}</div>
        <div>${this.seeds()}</div>
      </div>`;
  }
}
