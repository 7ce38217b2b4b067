import type { GameSummary } from "@hotcorner/protocol";
import { SIDES, type Side } from "@hotcorner/rules";
import { html, type TemplateResult } from "lit";
import { clubPath } from "../../session/links";

export const CUSTOM_BADGE = html`<span class="badge">Custom</span>`;

/** The two clubs face to face, with a line under each and whatever stands between them. */
export function matchup(
  clubs: GameSummary["clubs"],
  under: (side: Side) => unknown,
  between: unknown = "at",
): TemplateResult {
  const [visitor, home] = SIDES.map((side) => {
    const { id, year, name, custom } = clubs[side];
    return html`<div>
      <p class="year">${custom ? CUSTOM_BADGE : year}</p>
      <a href=${clubPath(id)} target="_blank">${name}</a>
      <p class="muted">${under(side)}</p>
    </div>`;
  });
  return html`<div class="matchup">
    ${visitor}
    <div class="between">${between}</div>
    ${home}
  </div>`;
}
