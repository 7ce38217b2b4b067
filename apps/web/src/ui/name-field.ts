import type { Side } from "@hotcorner/rules";
import { html, type TemplateResult } from "lit";
import { myName, setMyName } from "../session/seats";

/** The manager's name, which this browser remembers as it is typed. */
export function nameField(): TemplateResult {
  const keep = ({ target }: Event): void => setMyName((target as HTMLInputElement).value);
  return html`<label class="field">
    Your name
    <input maxlength="40" autocomplete="nickname" placeholder="Optional" .value=${myName()} @input=${keep} />
  </label>`;
}

export function nameToSitBy(side: Side): string {
  return myName().trim() || (side === "home" ? "Home manager" : "Visiting manager");
}
