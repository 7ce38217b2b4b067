import type { ClubTag, Reply } from "@hotcorner/protocol";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { clubPath } from "../../session/links";
import { asManager } from "../../session/manager";
import { deleteMyClub, myClubs } from "../../session/my-clubs";
import { navigate } from "../../session/router";
import { confirmation } from "../../ui/confirmation";
import { closeModal, modal } from "../../ui/modal";
import { Part } from "../../ui/part";

/** What a manager can do with an uploaded club: rename or delete it if it is on his list, and otherwise add it. */
@customElement("hc-own-club")
export class OwnClub extends Part {
  @property({ attribute: false }) club!: Pick<ClubTag, "id" | "name">;
  /** Null until the server has answered. */
  @state() private listed: boolean | null = null;
  @state() private asking: "rename" | "delete" | null = null;
  @state() private problem = "";

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("club"))
      void myClubs().then((clubs) => (this.listed = clubs.some(({ id }) => id === this.club.id)));
  }

  private worked<Body>(reply: Reply<Body>): reply is Reply<Body> & { ok: true } {
    this.problem = reply.ok ? "" : reply.error.message;
    return reply.ok;
  }

  private async add(): Promise<void> {
    if (this.worked(await asManager((api) => api.listClub(this.club.id)))) this.listed = true;
  }

  private async rename(submit: SubmitEvent): Promise<void> {
    submit.preventDefault();
    const name = new FormData(submit.target as HTMLFormElement).get("club") as string;
    closeModal(submit.target);
    const reply = await asManager((api) => api.renameClub(this.club.id, name));
    if (this.worked(reply)) navigate(clubPath(reply.club.id));
  }

  private async delete(): Promise<void> {
    if (this.worked(await deleteMyClub(this.club.id))) navigate("/clubs");
  }

  private dialog(): TemplateResult | typeof nothing {
    const closed = (): void => void (this.asking = null);
    if (this.asking === null) return nothing;
    if (this.asking === "delete") {
      return confirmation({
        title: `Delete ${this.club.name}?`,
        consequence:
          "It leaves your list. Games that were played with it, and other managers' lists, stay as they are.",
        no: "Keep it",
        yes: "Delete it",
        confirmed: () => this.delete(),
        closed,
      });
    }
    const form = html`<form class="stack" @submit=${this.rename}>
      <label class="field">Club name <input name="club" maxlength="60" required value=${this.club.name} /></label>
      <p class="small muted">Games that have begun keep the old name.</p>
      <button class="primary">Save the name</button>
    </form>`;
    return modal("Rename this club", form, closed);
  }

  override render(): TemplateResult | typeof nothing {
    if (this.listed === null) return nothing;
    return html`${
      this.listed
        ? html`<button class="small" @click=${() => (this.asking = "rename")}>Rename</button>
            <button class="small" @click=${() => (this.asking = "delete")}>Delete</button>`
        : html`<button class="small" @click=${this.add}>Add to my clubs</button>`
    }
    ${this.problem && html`<p class="notice bad" role="alert">${this.problem}</p>`} ${this.dialog()}`;
  }
}
