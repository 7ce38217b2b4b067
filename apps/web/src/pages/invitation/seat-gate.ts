import type { GameSummary, Problem, Reply, SeriesView } from "@hotcorner/protocol";
import { opponent } from "@hotcorner/rules";
import { titleInGame } from "@hotcorner/scorebook/names";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { keyLink, type SeatKind } from "../../session/links";
import { keyIsUnsaved, myKey } from "../../session/manager";
import { forgetUnanswered } from "../../session/request-ids";
import { isTransient, withRetries } from "../../session/retry";
import { askSeats, findSeats, seatAt, seatsAt, tabSide, useInThisTab } from "../../session/seats";
import { api } from "../../session/server";
import { adoptStoredSeats, storeSeat } from "../../session/stored-seats";
import "../../ui/copy-link";
import { turnedAway } from "../../ui/dead-end";
import { Part } from "../../ui/part";

type Summary = GameSummary | SeriesView;

const NOT_LOADED: Problem = { code: "internal", message: "Its invitation did not load. Reload the page to try again." };

/** Stands before a game or a series. It finds this browser's seat there, or offers one, then shows the page. */
@customElement("hc-seat-gate")
export class SeatGate extends Part {
  @property() kind: SeatKind = "game";
  /** The id of the game or series. */
  @property() at = "";
  @property({ attribute: false }) page: unknown;
  @state() private summary: Summary | null = null;
  @state() private passed = false;
  @state() private problem: Problem | null = null;
  @state() private warning = "";
  private readonly fragment = new URLSearchParams(location.hash.slice(1));

  protected override async firstUpdated(): Promise<void> {
    const summary = await this.lookUp();
    if (!summary) return;
    const invited = this.fragment.has("invite");
    const open = summary.status === "open";
    const offered = seatAt(this.at) ? invited && open : invited || (open && summary.options.opponent === "anyone");
    // Most visits need no invitation, and a game's page has little room in the script budget.
    if (offered && !(await import("./invitation").catch(() => null))) this.problem = NOT_LOADED;
    this.summary = summary;
    if (!offered) this.pass();
  }

  /** Null if it is refused, or if he leaves before the server answers. */
  private async lookUp(): Promise<Summary | null> {
    for await (const reply of withRetries(() => this.ask())) {
      if (!this.isConnected) return null;
      this.problem = reply.ok ? null : reply.error;
      if (reply.ok) return reply;
    }
    return null;
  }

  private async ask(): Promise<Reply<Summary>> {
    const { kind, at } = this;
    const summary = await (kind === "game" ? api.game(at) : api.series(at));
    if (!summary.ok) return summary;
    // A league's seats open only with a key, so it has no token to look for.
    const seriesId = "series" in summary && !summary.series?.league ? summary.series?.id : undefined;
    const received = await this.receiveSeat(seriesId);
    const found = received.ok ? await findSeats(kind, at, seriesId) : received;
    if (!found.ok) return found;
    if (seriesId && seatsAt(at).length > 1 && !tabSide(at)) await this.keepToClub(seriesId);
    return summary;
  }

  /** Takes in the seat whose token is in the address. */
  private async receiveSeat(seriesId: string | undefined): Promise<Reply> {
    const { kind, at } = this;
    const token = this.fragment.get("seat");
    if (token === null) return { ok: true };
    const held = await askSeats(kind, at, token);
    if (held.ok) {
      storeSeat(seriesId ? { kind: "series", id: seriesId, token } : { kind, id: at, token });
      useInThisTab(at, held.seat);
      await adoptStoredSeats();
    } else if (isTransient(held.error)) return held;
    else
      this.warning = `That link holds no seat in this ${kind}. It may have been cut short: copy the whole of it again.`;
    return { ok: true };
  }

  /** A tab that manages one club of a series keeps to it, though the club is at home in some games and not in others. */
  private async keepToClub(seriesId: string): Promise<void> {
    const [series] = await Promise.all([api.series(seriesId), findSeats("series", seriesId)]);
    const host = series.ok && series.games.find(({ game }) => game?.gameId === this.at)?.host;
    if (host) useInThisTab(this.at, host === seatAt(seriesId)?.side ? "home" : "visitor");
  }

  private async settle(): Promise<void> {
    if (!(await this.lookUp())) return;
    this.pass();
    scrollTo(0, 0);
    this.closest("main")?.focus({ preventScroll: true });
  }

  private pass(): void {
    // Whoever copies the address from now on shares a way to watch, not a seat.
    if (this.fragment.has("seat") || this.fragment.has("invite")) {
      history.replaceState(null, "", location.pathname + location.search);
    }
    // If a reply was lost he has now found his game, and the same form again must make another.
    if (seatAt(this.at)) forgetUnanswered();
    this.passed = true;
  }

  private notice({ clubs, status }: Summary): unknown {
    const seat = seatAt(this.at);
    if (seat && keyIsUnsaved()) {
      return html`<div class="notice">
        <p>
          This browser refuses to store your key. Save this link to get back to your games, and share it with no one.
        </p>
        <hc-copy-link label="Your key link" .url=${keyLink(myKey() as string)}></hc-copy-link>
      </div>`;
    }
    if (this.warning) return html`<p class="notice bad" role="alert">${this.warning}</p>`;
    if (!seat || seatsAt(this.at).length < 2 || status === "over") return null;
    const change = (): void => {
      useInThisTab(this.at, opponent(seat.side));
      this.requestUpdate();
    };
    return html`<p class="notice row small">
      You hold both seats. This tab has the ${titleInGame(clubs, seat.side)}.
      <button class="small" @click=${change}>Change sides</button>
    </p>`;
  }

  override render(): TemplateResult | typeof nothing {
    const { summary } = this;
    if (this.problem) return turnedAway(this.kind, this.problem);
    if (!summary) return nothing;
    if (!this.passed) {
      return html`<hc-invitation
        .offer=${summary}
        .invite=${this.fragment.get("invite")}
        @settled=${this.settle}
      ></hc-invitation>`;
    }
    const notice = this.notice(summary);
    return html`${notice && html`<div class="page">${notice}</div>`}${keyed(seatAt(this.at)?.side, this.page)}`;
  }
}
