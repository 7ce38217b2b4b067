import { html, type TemplateResult } from "lit";

export function checkbox(label: string, note: string, on: boolean, set: (on: boolean) => void): TemplateResult {
  return html`<label class="check">
    <input type="checkbox" .checked=${on} @change=${({ target }: Event) => set((target as HTMLInputElement).checked)} />
    <span>${label} <small>${note}</small></span>
  </label>`;
}
