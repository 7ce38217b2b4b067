import type { LogStep } from "@hotcorner/rules";
import { type Call, callOf } from "@hotcorner/scorebook";
import { html, nothing, type TemplateResult } from "lit";

const calls = new WeakMap<LogStep, Call | null>();

/** Each step is put into words once, however long the game runs. */
export function called(step: LogStep): Call | null {
  if (!calls.has(step)) calls.set(step, callOf(step));
  return calls.get(step) ?? null;
}

function entry(call: Call, current: boolean, seek: (seq: number) => void): TemplateResult {
  const open = (click: MouseEvent): void => {
    if (click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    seek(call.seq);
  };
  const linked = call.kind === "play" && !call.inherited;
  return html`<li class="call-${call.kind} ${call.runs ? "scoring" : ""}" aria-current=${current ? "true" : "false"}>
    ${call.runs ? html`<b>${call.score.visitor}-${call.score.home}</b>` : nothing}
    ${linked ? html`<a href="?play=${call.seq}" tabindex="-1" @click=${open}>${call.text}</a>` : call.text}
    ${call.working.length ? html`<small>${call.working.join(" · ")}</small>` : nothing}
  </li>`;
}

/**
 * The play-by-play, oldest first. Its links are left out of the tab order, where there would be a hundred of them:
 * the replay controls reach every play by keyboard.
 */
export function plays(calls: readonly Call[], current: number | null, seek: (seq: number) => void): TemplateResult {
  return html`<ol class="plays">
    ${calls.map((call) => entry(call, !call.inherited && call.seq === current, seek))}
  </ol>`;
}
