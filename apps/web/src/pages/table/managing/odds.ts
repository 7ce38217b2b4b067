import type { Appraisal } from "@hotcorner/manager";
import { appraise } from "@hotcorner/manager/appraise";
import type { Answer, GameState, PlayResult, Side } from "@hotcorner/rules";
import { RESULT_LABELS } from "@hotcorner/scorebook";
import { html, nothing, type TemplateResult } from "lit";
import { eitherLength } from "../game/either-length";
import { percent, signed } from "../game/names";

/** On a phone a result goes by its code on the cards, where it has one. */
const BRIEF_LABELS: Partial<Record<PlayResult, string>> = {
  out: "Out",
  steal: "Goes",
  noJump: "No jump",
  pickoff: "Pickoff",
  ejection: "Ejected",
  injury: "Hurt",
};

const appraised = new WeakMap<GameState, Map<string, Appraisal | null>>();

/** Each answer is worked out once, however often it is drawn. */
export function oddsOf(state: GameState, side: Side, answer: Answer): Appraisal | null {
  const known = appraised.get(state) ?? new Map<string, Appraisal | null>();
  const key = side + JSON.stringify(answer);
  if (!known.has(key)) appraised.set(state, known.set(key, appraise(state, side, answer)));
  return known.get(key) ?? null;
}

export function winChange(appraisal: Appraisal | null): TemplateResult | typeof nothing {
  if (!appraisal) return nothing;
  const change = signed(appraisal.change);
  const tone = change.startsWith("±") ? "" : appraisal.change > 0 ? "up" : "down";
  return html`<small class="change ${tone}"><span class="spoken">win expectancy </span>${change}</small>`;
}

export function oddsLine(appraisal: Appraisal | null, subject = ""): TemplateResult | typeof nothing {
  if (!appraisal) return nothing;
  const { odds, scoring, winExpectancy, change } = appraisal;
  const figure = (label: unknown, share: number): TemplateResult =>
    html`<span>${label} <b>${percent(share)}</b></span> `;
  return html`<span class="odds">
    <span class="spread" aria-hidden="true"
      >${odds.map(({ result, chance }) => html`<i data-result=${result} style="flex-grow:${1000 * chance}"></i>`)}</span
    >
    ${subject && html`<b class="subject">${subject}</b>`}
    <span class="win">You win <b>${percent(winExpectancy)}</b> (${signed(change)})</span>
    ${figure("Run scores", scoring)}
    ${odds.map(({ result, chance }) => figure(eitherLength(RESULT_LABELS[result], BRIEF_LABELS[result] ?? result), chance))}
  </span>`;
}
