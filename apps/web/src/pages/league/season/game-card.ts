import type { GameRow } from "@hotcorner/competition";
import { SIDES } from "@hotcorner/rules";
import { gameStage } from "@hotcorner/scorebook/summaries";
import { html, type TemplateResult } from "lit";
import { pagePath } from "../../../session/links";
import type { LeagueState } from "../data/league-state";
import { cap } from "../parts/names";

export function isHis(league: LeagueState, game: GameRow): boolean {
  return SIDES.some((side) => league.holds(game[side]));
}

function stageOf(league: LeagueState, game: GameRow): string {
  if (game.state === "final") return game.simulated ? "Final, simulated" : "Final";
  if (league.isOrdered(game)) return "To be simulated";
  if (game.asked.length > 0) return "Simulation asked for";
  return game.state === "due" ? "Ready to play" : "To come";
}

/** A small scoreboard. Once the game has begun, it leads to its table. */
function gameCard(league: LeagueState, game: GameRow): TemplateResult {
  const live = game.state === "live" ? league.view.live.find(({ gameId }) => gameId === game.gameId) : undefined;
  const score = game.score ?? (live?.inning ? live.score : null);
  const stage =
    game.state === "live"
      ? html`<span class="badge live">Live</span>
          ${live && (live.status === "open" ? "Waiting for both managers" : gameStage(live))}`
      : stageOf(league, game);
  const face = html`${SIDES.map(
      (side) =>
        html`<span class=${game[side] === game.winner ? "won" : ""}>
          <span
            >${cap(league, game[side])} <b><bdi>${league.nameOf(game[side])}</bdi></b></span
          >
          <strong>${score?.[side]}</strong>
        </span>`,
    )} <small>${stage} · Day ${game.day}${game.playoff ? " · Play-offs" : ""}</small>`;
  const kind = `score-row ${isHis(league, game) ? "his" : ""}`;
  return game.gameId
    ? html`<a class=${kind} href=${pagePath("game", game.gameId)}>${face}</a>`
    : html`<div class="${kind} unplayed">${face}</div>`;
}

export function gameCards(league: LeagueState, games: readonly GameRow[]): TemplateResult {
  return html`<ul class="score-rows">
    ${games.map((game) => html`<li>${gameCard(league, game)}</li>`)}
  </ul>`;
}
