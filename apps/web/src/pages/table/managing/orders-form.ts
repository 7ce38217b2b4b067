import type { Orders } from "@hotcorner/protocol";
import { html, type TemplateResult } from "lit";
import { percent } from "../game/names";
import { picker } from "../../../ui/picker";

const STOPS: readonly (readonly [Orders["stop"], label: string, meaning: string])[] = [
  ["always", "On every play", "You declare for every batter, at bat and in the field."],
  [
    "matters",
    "Only when it matters",
    "One key for each of your batters. In the field: a runner in scoring position, late and close, or a tiring pitcher.",
  ],
  ["never", "Never", "Your orders make the ordinary choice, and never go to the bullpen. Press Hold to step in."],
];

export function ordersSummary({ stop, sendAbove }: Orders): string {
  const meaning = STOPS.find(([name]) => name === stop)?.[2];
  return `${meaning}${sendAbove === null ? "" : ` Runners are sent at ${percent(sendAbove)} or better.`}`;
}

/** The first of the orders, for the foot of the table. */
export function stopSwitch(orders: Orders, give: (orders: Orders) => void): TemplateResult {
  return html`<div class="stops" role="group" aria-label="Stop me">
    <span class="eyebrow" aria-hidden="true">Stop me</span>
    ${STOPS.map(
      ([stop, label]) =>
        html`<button class="option" aria-pressed=${stop === orders.stop} @click=${() => give({ ...orders, stop })}>
          ${label}
        </button>`,
    )}
  </div>`;
}

/** The standing orders. Each change takes effect at once. */
export function ordersForm(orders: Orders, give: (orders: Orders) => void): TemplateResult {
  const chances = [...new Set([null, 0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95, orders.sendAbove])];
  const pauses = [...new Set([0, 1000, 2000, 3000, 5000, orders.pauseMs])];
  return html`<div class="stack">
    <p class="muted">Your opponent never sees these. They hold even while you are away.</p>
    <fieldset>
      <legend>Stop me</legend>
      ${STOPS.map(
        ([stop, label, meaning]) =>
          html`<label class="check">
            <input
              type="radio"
              name="stop"
              .checked=${stop === orders.stop}
              @change=${() => give({ ...orders, stop })}
            />
            <span>${label}<small>${meaning}</small></span>
          </label>`,
      )}
    </fieldset>
    <label class="field"
      >Send runners without asking
      ${picker(
        "",
        chances.map(
          (chance) =>
            [chance, chance === null ? "No: ask me" : `With a chance of ${percent(chance)} or better`] as const,
        ),
        orders.sendAbove,
        (sendAbove) => give({ ...orders, sendAbove }),
      )}
    </label>
    <label class="field"
      >Pause before a play that nobody is asked about
      ${picker(
        "",
        pauses.map((ms) => [ms, ms ? `${ms / 1000} s` : "None"] as const),
        orders.pauseMs,
        (pauseMs) => give({ ...orders, pauseMs }),
      )}
      <small>Time to read the last play, and to press Hold.</small>
    </label>
  </div>`;
}
