import { Api, DEFAULT_ORDERS, GameClient, type GameView, type Orders, type Reply } from "@hotcorner/protocol";
import { SIDES } from "@hotcorner/rules";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { keepSeat, type KeptSeat, seatAt } from "../../session/seats";
import { randomId } from "../../session/random-id";
import type { Statistics } from "./game/cards-of";
import { type Moment, momentOf } from "./game/moment";

/** The one owner of the socket. It keeps the page's picture of the game, and the last refusal to show. */
export class Connection implements ReactiveController {
  readonly api = new Api();
  client!: GameClient;
  kept: KeptSeat | null = null;
  moment: Moment | null = null;
  statistics: Statistics = {};
  refusal = "";

  constructor(private readonly host: ReactiveControllerHost & { readonly gameId: string }) {
    host.addController(this);
  }

  get view(): GameView {
    return this.client.view;
  }

  get orders(): Orders {
    return this.view.table?.orders ?? DEFAULT_ORDERS;
  }

  hostConnected(): void {
    const { gameId } = this.host;
    const kept = seatAt(gameId);
    this.kept = kept;
    this.client = new GameClient({
      gameId,
      ...(kept && { token: kept.token, nonce: kept.nonce ?? randomId(), orders: DEFAULT_ORDERS }),
    });
    this.client.subscribe((view) => this.take(view));
  }

  hostDisconnected(): void {
    this.client.close();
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
    const nonce = randomId();
    const reply = await this.attempt(this.api.rematch(this.host.gameId, { token: this.kept?.token ?? "", nonce }));
    if (!reply.ok) return null;
    if (!seatAt(reply.gameId)) keepSeat({ kind: "game", id: reply.gameId, token: reply.token, nonce });
    return reply.gameId;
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
      if (club.custom) continue;
      void this.api.club(club.id).then((reply) => {
        if (reply.ok) this.statistics = { ...this.statistics, [side]: reply.statistics };
        this.host.requestUpdate();
      });
    }
  }
}
