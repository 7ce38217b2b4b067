import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { picker, type Choices } from "./picker";

function field(label: string, control: TemplateResult, note: string): TemplateResult {
  return html`<label class="field">${label}${control}${note && html`<small>${note}</small>`}</label>`;
}

export function selectField<Value>(
  label: string,
  choices: Choices<Value>,
  chosen: Value,
  choose: (value: Value) => void,
  note = "",
): TemplateResult {
  return field(label, picker("", choices, chosen, choose), note);
}

interface NumberLimits {
  readonly least: number;
  readonly most: number;
  /** What leaving it empty means. Without this, it must be filled in. */
  readonly empty?: string;
}

export function numberField(
  label: string,
  { least, most, empty }: NumberLimits,
  value: number | null,
  set: (value: number | null) => void,
  note = "",
): TemplateResult {
  const typed = ({ target }: Event): void => {
    const { valueAsNumber } = target as HTMLInputElement;
    set(Number.isNaN(valueAsNumber) ? null : valueAsNumber);
  };
  const input = html`<input
    type="number"
    inputmode="numeric"
    min=${least}
    max=${most}
    placeholder=${empty ?? nothing}
    ?required=${empty === undefined}
    .value=${String(value ?? "")}
    @input=${typed}
  />`;
  return field(label, input, note);
}

export function textField(
  label: string,
  { length, empty }: { readonly length: number; readonly empty?: string },
  value: string,
  set: (value: string) => void,
): TemplateResult {
  const input = html`<input
    maxlength=${length}
    autocomplete="off"
    placeholder=${empty ?? nothing}
    ?required=${empty === undefined}
    .value=${live(value)}
    @input=${({ target }: Event) => set((target as HTMLInputElement).value)}
  />`;
  return field(label, input, "");
}

/** The list with this item taken out if it was there, and otherwise added. */
export function toggled<Item>(list: readonly Item[], item: Item): Item[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

/** A form's handler, which keeps the browser from leaving the page. */
export function submitted(act: () => unknown): (submit: Event) => void {
  return (submit) => {
    submit.preventDefault();
    act();
  };
}
