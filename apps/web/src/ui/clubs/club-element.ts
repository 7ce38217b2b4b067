import type { ClubReply, Reply } from "@hotcorner/protocol";
import type { PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { fetchClub } from "../../session/fetch-club";
import { withRetries } from "../../session/retry";
import { Part } from "../part";

/** The base of an element that is given a club's id and fetches the club, retrying while the server is away. */
export class ClubElement extends Part {
  @property() clubId = "";
  /** Null while it is on its way. */
  @state() protected reply: Reply<ClubReply> | null = null;

  private async fetch(id: string): Promise<void> {
    for await (const reply of withRetries(() => fetchClub(id))) {
      if (id !== this.clubId || !this.isConnected) return;
      this.reply = reply;
    }
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("clubId")) return;
    this.reply = null;
    void this.fetch(this.clubId);
  }
}
