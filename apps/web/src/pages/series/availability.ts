import type { SeriesView } from "@hotcorner/protocol";
import { SIDES, type Side } from "@hotcorner/rules";
import { sideTitle } from "@hotcorner/scorebook/summaries";
import { html, type TemplateResult } from "lit";

function clubAvailability(series: SeriesView, side: Side): TemplateResult {
  const { availability, names } = series;
  const listed = Object.entries(availability[side]).filter(([, { out, weary }]) => out || weary);
  return html`<div class="panel">
    <h3>${sideTitle(series, side)}</h3>
    <ul class="absences">
      ${listed.map(
        ([id, { out, weary }]) =>
          html`<li>
            <span class="badge ${out ? "bad" : ""}">${out ? "Out" : "Tired"}</span>
            <span><b>${names[side][id]}</b> <span class="muted">${out ?? `PB range ${weary} lower`}</span></span>
          </li>`,
      )}
    </ul>
    <p class="small muted">Everyone ${listed.length ? "else" : ""} is fit and rested.</p>
  </div>`;
}

/** Who cannot play the next game, and who is short of his best. */
export function availability(series: SeriesView, gameNumber: number): TemplateResult {
  return html`<section aria-label="Rest and injuries">
    <h2>Rest and injuries for game ${gameNumber}</h2>
    <div class="columns">${SIDES.map((side) => clubAvailability(series, side))}</div>
  </section>`;
}
