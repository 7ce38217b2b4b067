import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";

export interface OrderedList<Item> {
  readonly label: string;
  readonly items: readonly Item[];
  readonly keyOf: (item: Item) => string;
  readonly nameOf: (item: Item) => string;
  /** By default, its name. */
  readonly show?: (item: Item, index: number) => unknown;
  readonly changed: (items: Item[]) => void;
  readonly removable?: boolean;
}

/** A numbered list whose items move up and down by buttons, which a thumb and a keyboard can both work. */
export function orderedList<Item>(list: OrderedList<Item>): TemplateResult {
  const { label, items, keyOf, nameOf, show = nameOf, changed, removable } = list;
  const mover = (item: Item, from: number, step: 1 | -1): TemplateResult => {
    const other = items[from + step];
    const move = ({ currentTarget }: Event): void => {
      if (other === undefined) return;
      changed(items.with(from, other).with(from + step, item));
      // The focus goes with the item, whether its row is moved or redrawn.
      const rows = (currentTarget as Element).closest("ol")?.children;
      requestAnimationFrame(() => rows?.[from + step]?.querySelector<HTMLElement>(`[data-step="${step}"]`)?.focus());
    };
    return html`<button
      type="button"
      class="small icon"
      aria-label="Move ${nameOf(item)} ${step < 0 ? "up" : "down"}"
      data-step=${step}
      aria-disabled=${other === undefined}
      @click=${move}
    >
      ${step < 0 ? "↑" : "↓"}
    </button>`;
  };
  const remover = (item: Item, index: number): TemplateResult =>
    html`<button
      type="button"
      class="small icon quiet"
      aria-label="Remove ${nameOf(item)}"
      @click=${() => changed(items.toSpliced(index, 1))}
    >
      ✕
    </button>`;
  return html`<ol class="ordered" aria-label=${label} ?hidden=${items.length === 0}>
    ${repeat(
      items,
      keyOf,
      (item, index) =>
        html`<li>
          <div>${show(item, index)}</div>
          ${mover(item, index, -1)}${mover(item, index, 1)}${removable ? remover(item, index) : nothing}
        </li>`,
    )}
  </ol>`;
}
