import type { GameSummary } from "@hotcorner/protocol";
import { SIDES } from "@hotcorner/rules";
import { clubTitle } from "@hotcorner/scorebook/names";
import { html, type TemplateResult } from "lit";
import { pagePath } from "../../session/links";
import { CUSTOM_BADGE } from "./matchup";

export interface Row extends Pick<GameSummary, "clubs" | "managers"> {
  readonly path: string;
  /** Runs in a game, or wins in a series. */
  readonly score: GameSummary["score"] | null;
  readonly winner: string | null | undefined;
  readonly note: unknown;
  readonly opened?: () => void;
}

/** A small scoreboard that leads to its game or series. */
export function scoreRow({ path, clubs, managers, score, winner, note, opened }: Row): TemplateResult {
  return html`<li>
    <a class="score-row" href=${path} @click=${opened}>
      ${SIDES.map(
        (side) =>
          html`<span class=${side === winner ? "won" : ""}>
            <span
              >${clubs[side].custom ? CUSTOM_BADGE : ""} <b>${clubTitle(clubs[side])}</b>
              <small>${managers[side]?.name ?? "Open seat"}</small></span
            >
            <strong>${score?.[side]}</strong>
          </span>`,
      )}
      <small>${note}</small>
    </a>
  </li>`;
}

export function gameRow(game: GameSummary, stage: unknown, opened?: () => void): TemplateResult {
  // Its score was partly handed to its managers, and it counts in neither's record.
  const note = game.origin ? html`${stage} · ${game.origin.play ? "Taken over" : "What-if"}` : stage;
  const score = game.inning ? game.score : null;
  return scoreRow({ ...game, path: pagePath("game", game.gameId), score, winner: game.result?.winner, note, opened });
}
