import { DEFAULT_ORDERS, GameClient, type GameView, type Orders, randomId, type Reply } from "@hotcorner/protocol";
import { type Answer, isUserMade, SIDES } from "@hotcorner/rules";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { fetchClub } from "../../session/fetch-club";
import { type Seat, seatAt, tookSeat } from "../../session/seats";
import { api } from "../../session/server";
import type { Statistics } from "./game/cards-of";
import { type Moment, momentOf } from "./game/moment";

/** A request on its way. The page shows it as made, so that the screen never disagrees with what will be played. */
interface Unsent {
  /** Such as "your resignation". */
  readonly what: string;
  readonly orders?: Orders;
  readonly hold?: boolean;
  overdue?: boolean;
}

const OVERDUE_MS = 500;

/** The one owner of the socket. It keeps the page's picture of the game, and the last refusal to show. */
export class Connection implements ReactiveController {
  client!: GameClient;
  storedSeat: Seat | null = null;
  moment: Moment | null = null;
  statistics: Statistics = {};
  refusal = "";
  /** What he has asked for that the server has not yet acknowledged, oldest first. */
  private unsent: readonly Unsent[] = [];
  /** Kept until a rematch is answered, since a request whose reply was lost may have put it in the deck. */
  private rematchNonce: string | undefined;

  constructor(private readonly host: ReactiveControllerHost & { readonly gameId: string }) {
    host.addController(this);
  }

  get view(): GameView {
    return this.client.view;
  }

  get orders(): Orders {
    return this.unsent.findLast(({ orders }) => orders)?.orders ?? this.view.table?.orders ?? DEFAULT_ORDERS;
  }

  get held(): boolean {
    return this.unsent.findLast(({ hold }) => hold !== undefined)?.hold ?? this.view.hold;
  }

  /** What a locked answer is waiting for. Empty at first, since most are stored before anyone could read it. */
  get waiting(): string {
    if (this.view.connection !== "live") return "Waiting for the connection.";
    return this.unsent.some(({ overdue }) => overdue) ? "Waiting for the server." : "";
  }

  get queued(): string[] {
    return [...new Set(this.unsent.map(({ what }) => what))];
  }

  hostConnected(): void {
    const { gameId } = this.host;
    const storedSeat = seatAt(gameId);
    this.storedSeat = storedSeat;
    this.client = new GameClient({
      gameId,
      ...(storedSeat && {
        token: storedSeat.token,
        seat: storedSeat.side,
        nonce: storedSeat.nonce,
        orders: DEFAULT_ORDERS,
      }),
    });
    this.client.subscribe((view) => this.take(view));
  }

  hostDisconnected(): void {
    this.client.close();
  }

  answer(answer: Answer): void {
    if (!this.view.pending) void this.send({ what: "your choice" }, this.client.answer(answer));
  }

  giveOrders(orders: Orders): void {
    void this.send({ what: "your orders", orders }, this.client.setOrders(orders));
  }

  hold(hold: boolean): void {
    void this.send({ what: hold ? "your hold" : "the end of your hold", hold }, this.client.hold(hold));
  }

  async send(request: Unsent, reply: Promise<Reply>): Promise<void> {
    this.unsent = [...this.unsent, request];
    this.host.requestUpdate();
    const timer = setTimeout(() => {
      request.overdue = true;
      this.host.requestUpdate();
    }, OVERDUE_MS);
    await this.attempt(reply);
    clearTimeout(timer);
    this.unsent = this.unsent.filter((other) => other !== request);
    this.host.requestUpdate();
  }

  /** Shows the reason if the server refuses. */
  async attempt<Body extends object>(request: Promise<Reply<Body>>): Promise<Reply<Body>> {
    const reply = await request;
    this.refusal = reply.ok ? "" : reply.error.message;
    this.host.requestUpdate();
    return reply;
  }

  /** The id of the rematch, in which this manager now has a seat. */
  async rematch(): Promise<string | null> {
    const token = this.storedSeat?.token ?? "";
    const nonce = (this.rematchNonce ??= randomId());
    const reply = await this.attempt(api.rematch(this.host.gameId, { token, seat: this.storedSeat?.side, nonce }));
    if (!reply.ok) return null;
    this.rematchNonce = undefined;
    tookSeat("game", reply.gameId, reply.seat, nonce, reply.token);
    return reply.gameId;
  }

  /** Withdraws his own offer of a rematch, or declines the other manager's. */
  async cancelRematch(): Promise<void> {
    await this.attempt(
      api.cancelRematch(this.host.gameId, { token: this.storedSeat?.token, seat: this.storedSeat?.side }),
    );
  }

  private take({ events }: GameView): void {
    if (events.length && events !== this.moment?.events) {
      const first = !this.moment;
      this.moment = momentOf(events, this.moment);
      this.refusal = "";
      if (first) this.fetchStatistics(this.moment);
    }
    this.host.requestUpdate();
  }

  private fetchStatistics({ state }: Moment): void {
    for (const side of SIDES) {
      const club = state.fixture.clubs[side];
      if (isUserMade(club)) continue;
      void fetchClub(club.id).then((reply) => {
        if (reply.ok) this.statistics = { ...this.statistics, [side]: reply.statistics };
        this.host.requestUpdate();
      });
    }
  }
}
