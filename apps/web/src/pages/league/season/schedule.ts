import type { GameRow } from "@hotcorner/competition";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { pagePath } from "../../../session/links";
import { picker } from "../../../ui/picker";
import { LeaguePart } from "../data/league-part";
import { teamLink } from "../parts/names";
import { gameCards } from "./game-card";
import "./next-game";

/** The whole league's games a round at a time, or one team's season. */
@customElement("hc-schedule")
export class Schedule extends LeaguePart {
  /** Empty for every team. */
  @property() teamId = "";
  /** Null follows the season. */
  @state() private round: number | null = null;
  private readonly schedule = this.follow(() => this.league.api.schedule(this.league.query));

  private roundPicker(games: readonly GameRow[], shown: number): TemplateResult {
    const playoffs = new Map(games.map(({ round, playoff }) => [round, playoff]));
    const regular = [...playoffs.values()].filter((playoff) => !playoff).length;
    const choices = [...playoffs].map(
      ([round, playoff]) =>
        [round, playoff ? `Play-off round ${round - regular}` : `Round ${round} of ${regular}`] as const,
    );
    const step = (by: number, label: string, arrow: string): TemplateResult =>
      html`<button
        class="icon"
        aria-label=${label}
        aria-disabled=${!playoffs.has(shown + by)}
        @click=${() => playoffs.has(shown + by) && (this.round = shown + by)}
      >
        ${arrow}
      </button>`;
    return html`<span class="row">
      ${step(-1, "Earlier round", "←")}${picker("Round", choices, shown, (round) => (this.round = round))}${step(1, "Later round", "→")}
    </span>`;
  }

  private days(games: readonly GameRow[]): unknown {
    return [...new Set(games.map(({ day }) => day))].map(
      (day) =>
        html`<section aria-label="Day ${day}">
          <h2>Day ${day}</h2>
          ${gameCards(
            this.league,
            games.filter((game) => game.day === day),
          )}
        </section>`,
    );
  }

  private result(game: GameRow): unknown {
    const { league, teamId } = this;
    const { gameId, score, number } = game;
    if (gameId) {
      const [won, runs] = [game.winner === teamId, score && [score.home, score.visitor]];
      const line = (game.home === teamId ? runs : runs?.reverse())?.join("–");
      return html`<a href=${pagePath("game", gameId)}>
        ${line ? html`<b class=${won ? "good" : "bad"}>${won ? "W" : "L"}</b> ${line}` : "Live"}
      </a>`;
    }
    if (league.isOrdered(game) || game.asked.includes(teamId)) return html`<small class="muted">To simulate</small>`;
    if (!league.holds(teamId)) return nothing;
    return html`<button
      class="small"
      aria-label="Simulate day ${game.day}"
      @click=${() => this.give({ type: "simulateGame", number })}
    >
      Simulate
    </button>`;
  }

  private teamSeason(games: readonly GameRow[]): TemplateResult {
    const { league, teamId } = this;
    const tally = { wins: 0, losses: 0 };
    const row = (game: GameRow): TemplateResult => {
      const counted = game.winner !== null && !game.playoff;
      if (counted) tally[game.winner === teamId ? "wins" : "losses"]++;
      return html`<tr aria-current=${game.number === league.team(teamId).nextGame ? "true" : nothing}>
        <td>${game.day}</td>
        <th scope="row" class="text">
          <div class="entrant">
            <small class="muted">${game.home === teamId ? "vs" : "at"}</small>
            ${teamLink(league, game.home === teamId ? game.visitor : game.home)}
          </div>
        </th>
        <td>${this.result(game)}</td>
        <td class="roomy">${game.playoff ? "Play-offs" : counted ? `${tally.wins}–${tally.losses}` : ""}</td>
      </tr>`;
    };
    return html`<div class="panel narrow">
      <table class="figures team-season" aria-label="Games of ${league.nameOf(teamId)}">
        <thead>
          <tr>
            <th>Day</th>
            <th class="text">Opponent</th>
            <th>Result</th>
            <th class="roomy">Record</th>
          </tr>
        </thead>
        <tbody>
          ${games.filter(({ visitor, home }) => visitor === teamId || home === teamId).map(row)}
        </tbody>
      </table>
    </div>`;
  }

  protected content(): TemplateResult {
    const { league } = this;
    const games = this.schedule.body?.games;
    if (!games) return this.awaiting(this.schedule);
    const { view } = league;
    const shown = this.round ?? view.round?.number ?? games.at(-1)?.round ?? 1;
    const oneTeam = view.teams.some(({ teamId }) => teamId === this.teamId);
    const teams = [
      ["", "All teams"] as const,
      ...view.teams.map(({ teamId }) => [teamId, league.nameOf(teamId)] as const),
    ];
    return html`${league.isPlaying && league.mine ? html`<hc-next-game .league=${league}></hc-next-game>` : nothing}
      <div class="row filters">
        ${picker("Team", teams, this.teamId, (teamId) => (this.teamId = teamId))}
        ${oneTeam ? nothing : this.roundPicker(games, shown)}
      </div>
      ${oneTeam ? this.teamSeason(games) : this.days(games.filter(({ round }) => round === shown))}`;
  }
}
