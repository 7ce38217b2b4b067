import type { ClubListing, ClubTag } from "@hotcorner/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { fetchClub } from "../../../session/fetch-club";
import "../../../ui/clubs/club-search";
import { closeModal, modal } from "../../../ui/modal";
import { Part } from "../../../ui/part";

export type AddedClub = ClubTag | ClubListing;

/** A button that opens the search for clubs. Fires `add` with the one that is chosen. */
@customElement("hc-club-adder")
export class ClubAdder extends Part {
  @state() private searching = false;
  @state() private error = "";

  private async picked({ detail, target }: CustomEvent<string>): Promise<void> {
    closeModal(target);
    const reply = await fetchClub(detail);
    this.error = reply.ok ? "" : reply.error.message;
    if (reply.ok) this.fire("add", reply.club);
  }

  override render(): TemplateResult {
    const search = html`<hc-club-search picking @pick=${this.picked}></hc-club-search>
      <a href="/upload">Upload your own cards</a>`;
    return html`<button type="button" aria-haspopup="dialog" @click=${() => (this.searching = true)}>Add a club</button>
      ${this.error && html`<p class="notice bad" role="alert">${this.error}</p>`}
      ${this.searching ? modal("Add a club", search, () => (this.searching = false)) : nothing}`;
  }
}
