import type { Answer, GameEvent, Side } from "@hotcorner/rules";
import type { Socket } from "socket.io-client";
import { Api } from "./api";
import { ACK_MS, connect, RETRY_MS, TEMPORARY } from "./connect";
import type { ErrorCode, Refused, Reply } from "./errors";
import { FIRST_VIEW, withChat, withTable, withUpdate, type GameView } from "./game-view";
import type { ChatUpdate, GameRequests, PayloadOf, ReplyTo, Stored, Table, Update } from "./messages";
import type { Orders } from "./orders";
import { randomId } from "./random-id";

export interface GameClientOptions {
  /** The default is the page's own server. */
  readonly url?: string;
  readonly gameId: string;
  /** A seat's token, or its manager's key. Without one, the client observes. */
  readonly token?: string;
  /** Which seat, for a manager who holds both. */
  readonly seat?: Side;
  /** Added to the deck if joining sits this manager down, as in a series or a rematch. */
  readonly nonce?: string;
  /** Given to the seat if it has no orders yet. */
  readonly orders?: Orders;
}

function refusal(code: ErrorCode, message: string): Refused {
  return { ok: false, error: { code, message } };
}

/** One viewer's connection to one game. It reconnects, catches up from the log, and resends what was not acknowledged. */
export class GameClient {
  view: GameView = FIRST_VIEW;
  readonly socket: Socket;
  private readonly listeners = new Set<(view: GameView) => void>();
  private readonly nonce: string;
  private answering: { readonly promptId: string; readonly reply: Promise<Reply<Stored>> } | null = null;
  private joining = false;
  /** The log as it was fetched, until the first join has added to it. */
  private fetched: readonly GameEvent[] = [];
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly options: GameClientOptions) {
    this.nonce = options.nonce ?? randomId();
    this.socket = connect(options.url);
    this.socket.on("connect", () => this.join());
    this.socket.on("disconnect", () => this.lost());
    this.socket.on("connect_error", () => this.lost());
    this.socket.on("update", (update: Update) => this.take(update));
    this.socket.on("table", (table: Table) => this.show(withTable(this.view, table, Date.now())));
    this.socket.on("chat", ({ lines }: ChatUpdate) => this.show(withChat(this.view, lines)));
    void this.fetchLog();
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: (view: GameView) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Resolves with the first view that passes the test, or with the last if the client is refused or closed. */
  until(test: (view: GameView) => unknown): Promise<GameView> {
    return new Promise((resolve) => {
      const check = (view: GameView): void => {
        if (!this.finished && !test(view)) return;
        this.listeners.delete(check);
        resolve(view);
      };
      this.listeners.add(check);
      check(this.view);
    });
  }

  /** Answers the open prompt. While that answer is `pending` it stands, and a second call gets the first one's reply. */
  answer(command: Answer, promptId: string | undefined = this.view.prompt?.id): Promise<Reply<Stored>> {
    if (promptId === undefined) return Promise.resolve(refusal("out_of_turn", "It is not your turn."));
    if (this.answering?.promptId === promptId) return this.answering.reply;
    const reply = this.sendUntilAnswered("command", { commandId: randomId(), promptId, command }).then(
      async (stored) => {
        // The acknowledgement comes ahead of the update, and until then the view still shows the old prompt.
        if (stored.ok) await this.until((view) => view.events.length >= stored.seq);
        if (this.answering?.reply === reply) {
          this.answering = null;
          if (this.view.pending) this.show({ ...this.view, pending: null });
        }
        return stored;
      },
    );
    this.answering = { promptId, reply };
    if (promptId === this.view.prompt?.id) this.show({ ...this.view, pending: command });
    return reply;
  }

  setOrders(orders: Orders): Promise<Reply<Stored>> {
    return this.sendUntilAnswered("orders", { orders });
  }

  hold(hold: boolean = true): Promise<Reply<Stored>> {
    return this.sendUntilAnswered("hold", { hold });
  }

  resign(): Promise<Reply<Stored>> {
    return this.sendUntilAnswered("resign", {});
  }

  /** Gives an absent opponent's seat to the computer until he returns. */
  standIn(): Promise<Reply<Stored>> {
    return this.sendUntilAnswered("standIn", {});
  }

  /** Takes the win from an absent opponent. */
  claim(): Promise<Reply<Stored>> {
    return this.sendUntilAnswered("claim", {});
  }

  /** Gives this seat to the computer, or takes it back. */
  handOver(handOver: boolean = true): Promise<Reply<Stored>> {
    return this.sendUntilAnswered("handOver", { handOver });
  }

  /** Ends the game with no result, or is refused. It never resigns. */
  callOff(): Promise<Reply<Stored>> {
    return this.sendUntilAnswered("callOff", {});
  }

  /** Sent once only: a line that may have arrived is not said twice. */
  async say(text: string, name?: string): Promise<Reply> {
    const reply = this.view.connection === "live" ? await this.ask("chat", { text, name }) : null;
    return reply ?? refusal("unavailable", "The connection is down, so that may not have been sent.");
  }

  close(): void {
    this.finish({ ...this.view, connection: "closed" });
  }

  private get finished(): boolean {
    return this.view.connection === "closed" || this.view.connection === "refused";
  }

  private finish(view: GameView): void {
    clearTimeout(this.retry);
    this.show(view);
    this.socket.disconnect();
  }

  private show(view: GameView): void {
    if (view === this.view || this.finished) return;
    this.view = view;
    for (const listener of [...this.listeners]) listener(this.view);
  }

  private take(update: Update): void {
    const view = withUpdate(this.view, update, Date.now());
    if (view) this.show(view);
    else this.join();
  }

  private lost(): void {
    if (this.view.connection === "live") this.show({ ...this.view, connection: "reconnecting" });
    // Socket.IO does not come back by itself when it was the server that turned it away.
    if (!this.socket.active) this.later(() => this.socket.connect());
  }

  private later(action: () => unknown): void {
    clearTimeout(this.retry);
    if (!this.finished) this.retry = setTimeout(action, RETRY_MS);
  }

  /** HTTP is compressed, and compressing a websocket would cost the server memory for each viewer. */
  private async fetchLog(): Promise<void> {
    this.joining = true;
    // Not `this.retry`, which may meanwhile be set to connect again.
    let timer: ReturnType<typeof setTimeout> | undefined;
    const late = new Promise<null>((giveUp) => (timer = setTimeout(giveUp, ACK_MS, null)));
    const reply = await Promise.race([new Api(this.options.url).events(this.options.gameId), late]);
    clearTimeout(timer);
    if (reply?.ok) this.fetched = reply.events;
    this.joining = false;
    this.join();
  }

  private join(): void {
    if (this.joining || !this.socket.connected) return;
    const { gameId, token, seat, orders } = this.options;
    const message = {
      gameId,
      after: this.view.events.length || this.fetched.length,
      ...(token && { token, seat, orders, nonce: this.nonce }),
    };
    this.joining = true;
    // A callback, not a promise: the reply must be taken before the update that came in the same packet.
    this.socket.timeout(ACK_MS).emit("join", message, (lost: Error | null, reply: ReplyTo<"join">) => {
      this.joining = false;
      if (lost) this.redial();
      else this.joined(reply);
    });
  }

  private joined(reply: ReplyTo<"join">): void {
    if (!reply.ok) {
      if (!TEMPORARY.includes(reply.error.code))
        return this.finish({ ...this.view, connection: "refused", error: reply.error });
      this.show({ ...this.view, connection: "reconnecting", error: reply.error });
      return this.later(() => this.join());
    }
    const now = Date.now();
    const held = this.view.events.length > 0 ? this.view : { ...this.view, events: this.fetched };
    this.fetched = [];
    // A server that was restored from a backup holds less than we saw, and its log is the truth.
    const caughtUp = reply.seq < held.events.length ? null : withUpdate(held, reply, now);
    if (!caughtUp) {
      this.show({ ...FIRST_VIEW, connection: "reconnecting" });
      return this.join();
    }
    const view = withChat(withTable(caughtUp, reply.table, now), reply.chat);
    this.show({ ...view, connection: "live", error: null, seat: reply.seat });
  }

  /** A server that does not answer is as good as gone. */
  private redial(): void {
    if (this.socket.connected) this.socket.io.engine.close();
  }

  /** Null is unknown, not refused. */
  private ask<Name extends keyof GameRequests>(
    name: Name,
    payload: Omit<PayloadOf<Name>, "gameId">,
  ): Promise<ReplyTo<Name> | null> {
    const sent = this.socket.timeout(ACK_MS).emitWithAck(name as string, { gameId: this.options.gameId, ...payload });
    return (sent as Promise<ReplyTo<Name>>).catch(() => {
      this.redial();
      return null;
    });
  }

  /** Sends the very same message until it is answered. */
  private async sendUntilAnswered<Name extends keyof GameRequests>(
    name: Name,
    payload: Omit<PayloadOf<Name>, "gameId">,
  ): Promise<ReplyTo<Name>> {
    for (;;) {
      const { connection, error } = await this.until((view) => view.connection === "live" && this.socket.connected);
      if (connection !== "live") return error ? { ok: false, error } : refusal("not_joined", "The game was closed.");
      const reply = await this.ask(name, payload);
      if (reply) return reply;
    }
  }
}
