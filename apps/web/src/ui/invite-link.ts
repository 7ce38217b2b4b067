import type { Reply } from "@hotcorner/protocol";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { inviteLink, type SeatKind } from "../session/links";
import { withRetries } from "../session/retry";
import { seatAt } from "../session/seats";
import { api } from "../session/server";
import "./copy-link";
import { Part } from "./part";

/** The link to the empty seat, for the manager who has the other. The server issues it to any of his devices. */
@customElement("hc-invite-link")
export class InviteLink extends Part {
  @property() kind: SeatKind = "game";
  /** The id of the game or series. */
  @property() at = "";
  @state() private reply: Reply<{ readonly invite: string }> | null = null;

  protected override async firstUpdated(): Promise<void> {
    const { kind, at } = this;
    const seat = { token: seatAt(at)?.token };
    for await (const reply of withRetries(() =>
      kind === "game" ? api.gameInvite(at, seat) : api.seriesInvite(at, seat),
    )) {
      if (!this.isConnected) return;
      this.reply = reply;
    }
  }

  override render(): TemplateResult {
    const { reply, kind, at } = this;
    if (!reply) return html`<p class="muted">Writing the invite…</p>`;
    if (!reply.ok) return html`<p class="notice bad" role="alert">${reply.error.message}</p>`;
    return html`<hc-copy-link label="Invite link" .url=${inviteLink(kind, at, reply.invite)}></hc-copy-link>`;
  }
}
