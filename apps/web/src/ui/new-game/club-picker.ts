import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { ClubElement } from "../clubs/club-element";
import "../clubs/club-search";
import { closeModal, modal } from "../modal";
import { CUSTOM_BADGE } from "../games/matchup";

/** A chosen club, which opens the search when it is pressed. The search's `pick` comes up through it. */
@customElement("hc-club-picker")
export class ClubPicker extends ClubElement {
  @property() label = "";
  @state() private searching = false;

  override render(): TemplateResult {
    const club = this.reply?.ok ? this.reply.club : null;
    const search = html`<hc-club-search picking @pick=${({ target }: Event) => closeModal(target)}></hc-club-search>
      <a href="/upload">Upload your own cards</a>`;
    return html`<button type="button" aria-haspopup="dialog" @click=${() => (this.searching = true)}>
        <span class="eyebrow">${this.label}</span>
        <span class="year">${club?.custom ? CUSTOM_BADGE : club?.year}</span>
        <b>${club?.name ?? (this.reply ? "Choose a club" : "")}</b>
        <small>Change</small>
      </button>
      ${this.searching ? modal(this.label, search, () => (this.searching = false)) : ""}`;
  }
}
