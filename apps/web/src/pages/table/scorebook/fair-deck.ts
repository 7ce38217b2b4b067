import type { GameState } from "@hotcorner/rules";
import { html, nothing, type TemplateResult } from "lit";
import type { Finding } from "./deck-check";

function finding({ passed, text }: Finding): TemplateResult {
  const [tone, word] = passed === null ? ["muted", "Not known"] : passed ? ["good", "Passed"] : ["bad", "Failed"];
  return html`<li><span class="badge ${tone}">${word}</span> ${text}</li>`;
}

export function fairDeck({ fixture, secret }: GameState, findings: readonly Finding[] | null): TemplateResult {
  return html`<div class="columns">
    <section>
      <h3>This game's deck</h3>
      <p>
        The server fixed a secret when the game was created, and published its hash. A random number for each seat was
        added. Together they decide every draw. When the game ends the secret is revealed, and this browser checks it.
      </p>
      ${
        findings
          ? html`<ul class="findings">
              ${findings.map(finding)}
            </ul>`
          : nothing
      }
      <dl class="small hashes">
        <dt>Commitment (SHA-256 of the secret)</dt>
        <dd>${fixture.commitment}</dd>
        <dt>Secret</dt>
        <dd>${secret ?? "Kept until the game ends"}</dd>
      </dl>
    </section>
    <section>
      <h3>What it proves</h3>
      <p>
        No draw was changed, skipped or dealt again once the managers sat down, and every result follows from the draws,
        the cards and what was declared. If you watched live, the record was not rewritten afterwards.
      </p>
      <h3>What it does not prove</h3>
      <p>
        Whoever runs the server knows the secret, so could look ahead, tell a manager, read a sealed declaration, or
        stop a game. He could also pick a deck that he likes, unless the hash was seen before the last manager's browser
        added its number; against the computer the last number is the server's own. A log that you did not watch could
        have been made up whole.
      </p>
      <p>
        This page came from the same server. To check without trusting it, download the log and run
        <code>hotcorner verify</code> on your own machine.
      </p>
    </section>
  </div>`;
}
