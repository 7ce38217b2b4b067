import type { CardId, PlayerRow } from "@hotcorner/competition";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { toggled } from "../../../ui/fields";
import { positionsOf } from "./names";
import { ratingsLine, valueOf } from "./ratings";

/** A roster to choose from, the most valuable first. */
export function playerChecklist(
  legend: string,
  roster: readonly PlayerRow[],
  chosen: readonly CardId[],
  choose: (cardIds: CardId[]) => void,
): TemplateResult {
  return html`<fieldset class="checklist">
    <legend>${legend}</legend>
    <div>
      ${roster
        .toSorted((a, b) => b.value - a.value)
        .map(
          (player) =>
            html`<label class="check">
              <input
                type="checkbox"
                .checked=${live(chosen.includes(player.cardId))}
                @change=${() => choose(toggled(chosen, player.cardId))}
              />
              <span>
                <bdi>${player.name}</bdi> <span class="muted small">${positionsOf(player)}</span>
                <small class="ratings">${ratingsLine(player.ratings)}</small>
              </span>
              ${valueOf(player)}
            </label>`,
        )}
    </div>
  </fieldset>`;
}
