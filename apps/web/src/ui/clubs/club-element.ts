import type { ClubReply, Reply } from "@hotcorner/protocol";
import type { PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { Part } from "../part";
import { isPassing } from "../dead-end";
import { Poller } from "../../session/poller";
import { fetchClub } from "../../session/fetch-club";

/** The base of an element that is given a club's id and fetches the club, again and again if the server is away. */
export class ClubElement extends Part {
  @property() clubId = "";
  /** Null while it is on its way. */
  @state() protected reply: Reply<ClubReply> | null = null;

  constructor() {
    super();
    new Poller(this, async () => {
      if (this.reply?.ok === false && isPassing(this.reply.error)) await this.fetch();
    });
  }

  private async fetch(): Promise<void> {
    const id = this.clubId;
    const reply = await fetchClub(id);
    if (id === this.clubId && this.isConnected) this.reply = reply;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("clubId")) return;
    this.reply = null;
    void this.fetch();
  }
}
