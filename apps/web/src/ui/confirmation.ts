import { html, type TemplateResult } from "lit";
import { closeModal, modal } from "./modal";

export interface Confirmation {
  readonly title: string;
  readonly consequence: string;
  /** The labels of the two buttons. */
  readonly no: string;
  readonly yes: string;
  readonly confirmed: () => unknown;
  /** Called either way. */
  readonly closed: () => void;
}

/** A dialog that asks before something that cannot be undone. The safe answer has the focus. */
export function confirmation({ title, consequence, no, yes, confirmed, closed }: Confirmation): TemplateResult {
  const confirm = ({ target }: Event): void => {
    closeModal(target);
    confirmed();
  };
  const body = html`<p>${consequence}</p>
    <div class="row">
      <button type="button" @click=${({ target }: Event) => closeModal(target)}>${no}</button>
      <button type="button" class="primary" @click=${confirm}>${yes}</button>
    </div>`;
  return modal(title, body, closed);
}
