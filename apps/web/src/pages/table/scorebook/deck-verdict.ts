import { html, type TemplateResult } from "lit";
import type { Finding } from "./deck-check";

/** One line, shown whichever page of the scorebook is open. The first finding is the check of the log itself. */
export function deckVerdict(findings: readonly Finding[]): TemplateResult {
  const failed = findings.find(({ passed }) => passed === false);
  if (failed) return html`<p class="notice bad"><b>The fair-deck check failed.</b> ${failed.text}</p>`;
  const [log] = findings;
  return log?.passed
    ? html`<p class="notice good"><b>Fair deck: checked in this browser.</b> ${log.text}</p>`
    : html`<p class="notice"><b>The deck has not been checked.</b> ${log?.text}</p>`;
}
