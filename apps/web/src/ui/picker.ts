import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export type Choices<T> = readonly (readonly [value: T, text: string])[];

/** A drop-down list of values and their words. `label` is for one that has no label round it. */
export function picker<T>(label: string, entries: Choices<T>, chosen: T, choose: (value: T) => void): TemplateResult {
  const changed = (change: Event): void => {
    const entry = entries[(change.target as HTMLSelectElement).selectedIndex];
    if (entry) choose(entry[0]);
  };
  return html`<select aria-label=${label || nothing} @change=${changed}>
    ${entries.map(([value, text]) => html`<option .selected=${live(value === chosen)}>${text}</option>`)}
  </select>`;
}
