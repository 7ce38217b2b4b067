import { html, type TemplateResult } from "lit";

/** Words with a shorter form for a phone. A screen reader is given the full ones on any screen. */
export function eitherLength(full: unknown, brief: unknown): TemplateResult {
  return html`<span class="in-brief" aria-hidden="true">${brief}</span><span class="in-full">${full}</span>`;
}
