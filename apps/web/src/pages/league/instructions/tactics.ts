import type { Instructions } from "@hotcorner/competition";
import { html, type TemplateResult } from "lit";
import { selectField } from "../../../ui/fields";

const STEPS = [-2, -1, 0, 1, 2] as const;
const HOW_OFTEN = ["Never", "Seldom", "As usual for the era", "Often", "Very often"];

const TACTICS = [
  ["hook", "Hook a pitcher", ["Very slowly", "Slowly", "As usual for the era", "Quickly", "Very quickly"]],
  ["steal", "Steal", HOW_OFTEN],
  ["bunt", "Bunt", HOW_OFTEN],
] as const;

export function tacticsPanel(instructions: Instructions, amend: (change: Instructions) => void): TemplateResult {
  return html`<section class="panel stack" aria-label="Tactics">
    <h2>Tactics</h2>
    ${TACTICS.map(([name, label, words]) =>
      selectField(
        label,
        STEPS.map((step, index) => [step, words[index] ?? ""] as const),
        instructions[name] ?? 0,
        (step) => amend({ [name]: step }),
      ),
    )}
  </section>`;
}
