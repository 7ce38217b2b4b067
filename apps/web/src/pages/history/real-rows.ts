import type { RealGameListing } from "@hotcorner/protocol";
import { SIDES } from "@hotcorner/rules";
import { realDate, RETROSHEET_NOTICE } from "@hotcorner/scorebook";
import { html, type TemplateResult } from "lit";
import { historyPath } from "../../session/links";

export const NOTICE = html`<p class="small muted credit">${RETROSHEET_NOTICE}</p>`;

/** Such as "October 25, 1986 · World Series, game 6". */
export function occasion({ date, number, series }: RealGameListing): string {
  const day = `${realDate(date)}${number > 0 ? `, game ${number} of the day` : ""}`;
  return series ? `${day} · ${series.name}, game ${series.game}` : day;
}

function row(game: RealGameListing, note: string): TemplateResult {
  const { gameId, clubs, score, innings, deduced } = game;
  const notes = [note, innings !== 9 && `${innings} innings`, deduced && "deduced"];
  const best = Math.min(score.visitor, score.home) + 1;
  return html`<li>
    <a class="score-row" href=${historyPath(gameId)}>
      ${SIDES.map(
        (side) =>
          html`<span class=${score[side] >= best ? "won" : ""}>
            <span><b>${clubs[side].name}</b></span> <strong>${score[side]}</strong>
          </span>`,
      )}
      <small>${notes.filter(Boolean).join(" · ")}</small>
    </a>
  </li>`;
}

export function gameRows(games: readonly RealGameListing[], note = occasion): TemplateResult {
  return html`<ul class="score-rows">
    ${games.map((game) => row(game, note(game)))}
  </ul>`;
}
