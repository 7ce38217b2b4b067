import { type Draw, FIELD_POSITIONS, type Purpose } from "@hotcorner/rules";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { called, type LastPlay } from "../game/moment";

const CORNER_NAMES: Partial<Record<Purpose, string>> = {
  pb: "PB",
  action: "PB",
  number: "No.",
  wildThrow: "Wild",
  doubledOff: "Back",
  fielder: "To",
};

/** The draws that decided the play. One that picks from a chart is shown as what it picked. */
export function corners({ draws, play }: Pick<LastPlay, "draws" | "play">): [name: string, value: string | number][] {
  const latest = new Map<Purpose, Draw["value"] | string>(draws.map((draw) => [draw.for, draw.value]));
  if (play.code && latest.has("out")) latest.set("out", play.code);
  if (latest.has("fielder")) latest.set("fielder", FIELD_POSITIONS[(play.fielder ?? 0) - 1] ?? "");
  latest.delete("read");
  if (!play.error) latest.delete("error");
  if (play.twist !== "runDown" && play.twist !== "outOfReach") latest.delete("range");
  return [...latest]
    .filter(([, value]) => value !== "")
    .slice(0, 3)
    .map(([purpose, value]) => [
      purpose === "action" && typeof value === "string" ? "Call" : (CORNER_NAMES[purpose] ?? purpose),
      value,
    ]);
}

/** The Fast Action Card, turning over as each play is made, with the call beside it. */
export function actionCard(last: LastPlay | null): TemplateResult {
  const call = last && called(last.step);
  const drawn = last ? corners(last).map(([name, value]) => html`<span><small>${name}</small>${value}</span>`) : [];
  const face = drawn.length ? html`<div class="action-face">${drawn}</div>` : nothing;
  return html`<div class="last-play">
    ${keyed(
      last?.step.event.seq,
      html`<div class="action-card ${face === nothing ? "" : "turned"}" role="group" aria-label="Fast Action Card">
          <div class="action-back" aria-hidden="true">Fast Action</div>
          ${face}
        </div>
        <p class=${call?.runs ? "scoring" : ""}>
          <strong>${call?.text ?? "Play ball! The first card is face down."}</strong>
          <small>${call?.reading.join(" · ")}</small>
        </p>`,
    )}
  </div>`;
}
