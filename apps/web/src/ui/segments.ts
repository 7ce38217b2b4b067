import { html, type TemplateResult } from "lit";

/** One choice among a few, as radio buttons. The legend must be unique on the page. */
export function segments<Value>(
  legend: string,
  choices: readonly (readonly [value: Value, label: string])[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<fieldset>
    <legend>${legend}</legend>
    <div class="segments">
      ${choices.map(
        ([value, label]) =>
          html`<label
            ><input
              type="radio"
              name=${legend}
              .checked=${value === chosen}
              @change=${() => choose(value)}
            />${label}</label
          >`,
      )}
    </div>
  </fieldset>`;
}
