import { GameClient, type Api, type GameClientOptions, type Orders, type Reply } from "@hotcorner/protocol";
import { currentLineup, fold, opponent, type Answer, type GameEvent, type Side } from "@hotcorner/rules";
import { afterEach, expect } from "vitest";
import { MATCH } from "../operations/viewer";

export type Server = { url: string; api: Api };

/** Orders under which a game plays itself out once the lineups are in. */
export const NEVER: Orders = { stop: "never", sendAbove: null, pauseMs: 0 };
export const MATTERS: Orders = { stop: "matters", sendAbove: null, pauseMs: 0 };
export const SEALED = { rules: { switches: { sealed: true } } };

export const refusal = (code: string, message: RegExp = /\w/) => ({
  ok: false,
  error: { code, message: expect.stringMatching(message) },
});

export function ok<Body>(reply: Reply<Body>): Body {
  if (!reply.ok) throw new Error(`Refused: ${JSON.stringify(reply.error)}`);
  return reply;
}

export const typesOf = (events: readonly GameEvent[]) => events.map((event) => event.type);
export const ofType = <Type extends GameEvent["type"]>(events: readonly GameEvent[], type: Type) =>
  events.filter((event): event is Extract<GameEvent, { type: Type }> => event.type === type);

const tabs: Tab[] = [];
afterEach(() => tabs.splice(0).forEach((tab) => tab.close()));

/** The product's own client, keeping every packet that reaches it. It is closed when the test ends. */
export class Tab extends GameClient {
  readonly packets: unknown[] = [];

  constructor(readonly place: GameClientOptions) {
    // With a seeded server, a fixed nonce gives the same deck every time.
    super({ nonce: "tab", ...place });
    tabs.push(this);
    this.socket.io.on("packet", (packet) => this.packets.push(packet.data));
  }

  get state() {
    return fold(this.view.events);
  }

  get over() {
    return this.view.events.at(-1)?.type === "SecretRevealed";
  }

  /** Sends a message as it stands, past the client's own care. */
  send(name: string, payload = {}) {
    return this.socket.emitWithAck(name, { gameId: this.place.gameId, ...payload });
  }

  /** A reply comes behind everything that the server sent before it. */
  async settled() {
    await this.send("command");
    return this.view;
  }

  /** Waits for a prompt and answers it, with its default unless told otherwise. */
  async reply(answer?: Answer) {
    const { prompt } = await this.until((view) => view.prompt);
    return ok(await this.answer(answer ?? prompt!.default)).seq;
  }

  /** A lineup change that uses up no player: the corner outfielders trade places. */
  cornersTraded(): Answer {
    const { order, pitcher } = currentLineup(this.state.teams[this.view.seat!]);
    const traded = order.map((spot) => ({ ...spot, position: { LF: "RF", RF: "LF" }[spot.position] ?? spot.position }));
    return { type: "changeLineup", lineup: { order: traded, pitcher } };
  }

  async playOut() {
    while ((await this.until((view) => view.prompt || this.over)).prompt) await this.reply();
    return this.view.events;
  }

  /** Cuts the line with no goodbye, and waits until the client is back. */
  async drop() {
    this.socket.io.engine.close();
    await this.until((view) => view.connection === "reconnecting");
    await this.until((view) => view.connection === "live");
  }
}

export async function openTab(server: Server, gameId: string, token?: string, orders?: Orders) {
  const tab = new Tab({ url: server.url, gameId, token, orders });
  expect(await tab.until((view) => view.connection === "live")).toMatchObject({ error: null });
  return tab;
}

/** Two managers and an observer at a new game, with the lineups still to be set. */
export async function seatGame(server: Server, { orders = {} as Partial<Record<Side, Orders>>, ...settings } = {}) {
  const { gameId, token, invite } = ok(await server.api.createGame({ ...MATCH, seat: "home", ...settings }));
  const claimed = ok(await server.api.takeSeat(gameId, { invite: invite!, name: "Visitor" }));
  const tokens = { home: token, visitor: claimed.token };
  const [home, visitor, observer] = await Promise.all([
    openTab(server, gameId, tokens.home, orders.home),
    openTab(server, gameId, tokens.visitor, orders.visitor),
    openTab(server, gameId),
  ]);
  const everyone = [home, visitor, observer];
  const settled = () => Promise.all(everyone.map((tab) => tab.settled()));
  return {
    gameId,
    tokens,
    invite: invite!,
    home,
    visitor,
    observer,
    everyone,
    settled,
    log: async () => ok(await server.api.events(gameId)).events,
    async playOut() {
      await Promise.all(everyone.map((tab) => tab.playOut()));
      return observer.view.events;
    },
    /** Answers one open prompt with its default, the home manager's first. */
    async step() {
      const side = home.view.prompt ? "home" : "visitor";
      await { home, visitor }[side].reply();
      await Promise.all([{ home, visitor }[opponent(side)].settled(), observer.settled()]);
    },
  };
}

/** The same, at the first pitch: the home club is in the field. */
export async function startGame(...args: Parameters<typeof seatGame>) {
  const game = await seatGame(...args);
  await Promise.all([game.home.reply(), game.visitor.reply()]);
  await game.settled();
  return game;
}

/** A whole game, played by standing orders. */
export async function finishedGame(server: Server, settings = {}) {
  const game = await startGame(server, { ...settings, orders: { home: NEVER, visitor: NEVER } });
  await game.playOut();
  return game;
}
