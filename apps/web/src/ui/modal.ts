import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";

function open(dialog: Element | undefined): void {
  // The dialog is not in the document until this render ends.
  queueMicrotask(() => {
    if (dialog instanceof HTMLDialogElement && dialog.isConnected && !dialog.open) dialog.showModal();
  });
}

/** Closing it, rather than removing it, makes the browser give the focus back to where it was. */
export function closeModal(within: EventTarget | null): void {
  (within as Element | null)?.closest("dialog")?.close();
}

/** A dialog that is open for as long as it is rendered. Escape and its Close button call `closed`. */
export function modal(title: string, body: unknown, closed: () => void, kind = ""): TemplateResult {
  return html`<dialog class="modal ${kind}" aria-label=${title} ${ref(open)} @close=${closed}>
    <h2>${title}</h2>
    ${body}
    <button
      type="button"
      class="quiet small modal-close"
      aria-label="Close"
      @click=${(click: Event) => closeModal(click.target)}
    >
      ✕
    </button>
  </dialog>`;
}
