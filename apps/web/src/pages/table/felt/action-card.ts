import { type Draw, type Purpose } from "@hotcorner/rules";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { LastPlay } from "../game/moment";
import { called } from "../game/plays";

const CORNER_NAMES: Partial<Record<Purpose, string>> = {
  pb: "PB",
  action: "PB",
  number: "No.",
  wildThrow: "Wild",
  doubledOff: "Back",
  fielder: "To",
};

/** The draws that decided the play. An out draw is shown as the code that it gave. */
function corners({ draws, play }: LastPlay): TemplateResult[] {
  const latest = new Map<Purpose, Draw["value"] | string>(draws.map((draw) => [draw.for, draw.value]));
  if (play.code && latest.has("out")) latest.set("out", play.code);
  const telling = [...latest].filter(([purpose]) => purpose !== "read" && (purpose !== "error" || play.error));
  return telling
    .slice(0, 3)
    .map(
      ([purpose, value]) =>
        html`<span
          ><small
            >${purpose === "action" && typeof value === "string" ? "Call" : (CORNER_NAMES[purpose] ?? purpose)}</small
          >${value}</span
        >`,
    );
}

/** The Fast Action Card, turning over as each play is made, with the call beside it. */
export function actionCard(last: LastPlay | null): TemplateResult {
  const call = last && called(last.step);
  const face = last?.draws.length ? html`<div class="action-face">${corners(last)}</div>` : nothing;
  return html`<div class="last-play">
    ${keyed(
      last?.step.event.seq,
      html`<div class="action-card ${face === nothing ? "" : "turned"}" role="group" aria-label="Fast Action Card">
          <div class="action-back" aria-hidden="true">Fast Action</div>
          ${face}
        </div>
        <p class=${call?.runs ? "scoring" : ""}>
          <strong>${call?.text ?? "Play ball! The first card is face down."}</strong>
          <small>${call?.working.join(" · ")}</small>
        </p>`,
    )}
  </div>`;
}
