import type { GameSummary, Problem, SeriesView } from "@hotcorner/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import "./invitation";
import { Part } from "../../ui/part";
import "../../ui/copy-link";
import { turnedAway } from "../../ui/dead-end";
import { seatLink, type SeatKind } from "../../session/links";
import { isTransient } from "../../session/retry";
import { Poller } from "../../session/poller";
import { keepSeat, mySeats, seatAt, seatsAreUnsaved, useInThisTab } from "../../session/seats";
import { api } from "../../session/server";

/** Stands before a game or a series. It takes a moved seat or an invite from the address, then shows the page. */
@customElement("hc-seat-gate")
export class SeatGate extends Part {
  @property() kind: SeatKind = "game";
  /** The id of the game or series. */
  @property() at = "";
  @property({ attribute: false }) page: unknown;
  @state() private passed = false;
  @state() private offer: GameSummary | SeriesView | null = null;
  @state() private problem: Problem | null = null;
  @state() private warning = "";
  private readonly fragment = new URLSearchParams(location.hash.slice(1));

  constructor() {
    super();
    new Poller(this, async () => {
      const decided = this.passed || this.offer || (this.problem && !isTransient(this.problem));
      if (!decided) await this.admit();
    });
  }

  private async admit(): Promise<void> {
    const token = this.fragment.get("seat");
    const invited = this.fragment.has("invite");
    const reply = await (this.kind === "game" ? api.game(this.at) : api.series(this.at));
    this.problem = reply.ok ? null : reply.error;
    if (!reply.ok) return;
    if ("series" in reply && reply.series) this.carrySeats(reply.series.id);
    if (token !== null) return this.receiveSeat(token);

    const open = reply.status === "open";
    const offered = seatAt(this.at) ? invited && open : invited || (open && reply.options.opponent === "anyone");
    if (offered) this.offer = reply;
    else this.pass();
  }

  /** A series' tokens hold their seats in each of its games. */
  private carrySeats(seriesId: string): void {
    const mine = seatAt(seriesId);
    if (!mine) return;
    const tokens = mySeats().flatMap(({ id, token }) => (id === seriesId ? [token] : []));
    for (const token of tokens.reverse()) keepSeat({ kind: "game", id: this.at, token });
    useInThisTab(mine.token);
  }

  private async receiveSeat(token: string): Promise<void> {
    const { kind, at: id } = this;
    const reply = await (kind === "game" ? api.myGames([{ gameId: id, token }]) : api.seriesSeat(id, token));
    if (!reply.ok && !["bad_token", "malformed"].includes(reply.error.code)) {
      this.problem = reply.error;
      return;
    }
    if (reply.ok && ("seat" in reply || reply.games.length > 0)) {
      const series = "games" in reply && reply.games[0]?.series;
      if (series) keepSeat({ kind: "series", id: series.id, token });
      keepSeat({ kind, id, token });
    } else {
      this.warning = `That link holds no seat in this ${kind}. It may have been cut short: copy the whole of it again.`;
    }
    this.pass();
  }

  private pass(): void {
    if (!this.isConnected) return;
    // Whoever copies the address from now on shares a way to watch, not a seat.
    if (this.fragment.has("seat") || this.fragment.has("invite")) {
      history.replaceState(null, "", location.pathname + location.search);
    }
    this.passed = true;
    if (!this.offer) return;
    scrollTo(0, 0);
    this.closest("main")?.focus({ preventScroll: true });
  }

  private notices(): unknown {
    const seat = seatsAreUnsaved() && seatAt(this.at);
    if (seat) {
      return html`<div class="page">
        <div class="notice">
          <p>This browser refuses to store your seat. Save this link to get back to it, and share it with no one.</p>
          <hc-copy-link label="Your seat" .url=${seatLink(this.kind, this.at, seat.token)}></hc-copy-link>
        </div>
      </div>`;
    }
    return this.warning && html`<div class="page"><p class="notice bad" role="alert">${this.warning}</p></div>`;
  }

  override render(): TemplateResult | typeof nothing {
    if (this.problem) return turnedAway(this.kind, this.problem);
    if (this.passed) return html`${this.notices()}${this.page}`;
    if (!this.offer) return nothing;
    return html`<hc-invitation
      .offer=${this.offer}
      .invite=${this.fragment.get("invite")}
      @settled=${this.pass}
    ></hc-invitation>`;
  }
}
