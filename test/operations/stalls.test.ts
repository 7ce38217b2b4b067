// What keeps one visitor from holding up the rest. How long each takes is for `npm run bench -- stalls`.
import { once } from "node:events";
import { connect } from "node:net";
import { beforeAll, expect, test } from "vitest";
import { LIMITS } from "../../apps/server/src/runtime/limits";
import { finishedGame, NEVER, ok, openTab, refusal, startGame } from "../live/ballpark";
import { serveInStillTime } from "../live/still-time";
import { clubWithNoOuts } from "../support/no-outs";
import { startServer, type TestServer } from "../support/server";
import { dial, eventually, MATCH, metric, post } from "./viewer";

let server: TestServer;
beforeAll(async () => void (server = await startServer({ args: ["--no-rate-limit"] })));

const lists = (count: number) => Array.from({ length: count }, () => []);

test("a message or a body with too many lists is refused, and one with fewer is read", async () => {
  const socket = await dial(server.url);
  const join = (count: number) => socket.emitWithAck("join", { gameId: "none", padding: lists(count) });
  expect(await join(LIMITS.messageBrackets)).toEqual(refusal("too_large", /lists and objects/));
  expect(await join(LIMITS.messageBrackets - 3)).toEqual(refusal("unknown_game"));
  const create = (count: number) => post(`${server.url}/api/games`, { ...MATCH, padding: lists(count) });
  expect(await create(LIMITS.messageBrackets)).toMatchObject({ status: 413, error: { code: "too_large" } });
  expect(await create(LIMITS.messageBrackets - 2)).toMatchObject({ status: 201 });
});

test("a long poll with too many messages loses its connection, while a websocket may send as many", async () => {
  const flood = async (transport: string) => {
    const socket = await dial(server.url, { transports: [transport] });
    return Promise.all(lists(2 * LIMITS.batchMessages).map(() => socket.emitWithAck("none")));
  };
  await expect(flood("polling")).rejects.toThrow("disconnected");
  expect(await metric(server.url, 'hotcorner_denials_total{limit="long batch"}')).toBe(1);
  expect(await flood("websocket")).toHaveLength(2 * LIMITS.batchMessages);
});

test.each([
  [20, true],
  [2 * LIMITS.batchMessages, false],
])("of %i pipelined requests, all are answered: %s", async (count, all) => {
  const socket = connect(server.port, "127.0.0.1");
  let heard = "";
  socket.on("data", (text) => (heard += text));
  const request = "GET /healthz HTTP/1.1\r\nHost: localhost\r\n";
  socket.write(`${request}\r\n`.repeat(count - 1) + `${request}Connection: close\r\n\r\n`);
  await once(socket, "close").catch(() => undefined);
  expect(heard.split("200 OK").length - 1 === count).toBe(all);
});

test("a game with no outs is played a few events at a time, stops at the limit, and a what-if cannot pass it", async () => {
  const { club } = await post(`${server.url}/api/clubs`, await clubWithNoOuts(server.url));
  const rules = { preset: "basic", switches: { era: false, dh: true } };
  const game = await startGame(server, {
    visitor: club.id,
    home: club.id,
    rules,
    orders: { home: NEVER, visitor: NEVER },
  });
  const { events } = await game.observer.until(
    (view) => view.events.length >= LIMITS.eventsPerGame || game.observer.over,
  );
  expect(game.observer.state).toMatchObject({ inning: 1, half: "top", result: null });
  const updates = game.observer.packets.filter((packet) => packet?.[0] === "update");
  expect(Math.max(...updates.map(([, update]) => update.events.length))).toBeLessThan(30);
  ok(await game.home.send("resign"));
  await server.restart();
  const log = await game.log();
  expect([log.slice(0, events.length), log.length < LIMITS.eventsPerGame + 10]).toEqual([events, true]);

  const fork = ok(
    await server.api.fork(game.gameId, { seq: events.length - 30, seat: "home", name: "Home", opponent: "computer" }),
  );
  const tab = await openTab(server, fork.gameId, fork.token);
  while (tab.view.prompt && (await tab.answer(tab.view.prompt.default)).ok) await tab.settled();
  expect(tab.view.events.length).toBeLessThan(50);
});

test("orders and holds cannot be changed back and forth for ever, which costs the other manager nothing", async () => {
  const game = await startGame(await serveInStillTime({ limits: { changesPerSeat: 4 } }));
  const replies = [];
  for (let count = 0; count < 5; count++) replies.push(await game.home.send("hold", { hold: count % 2 === 0 }));
  expect([replies[3].ok, replies[4]]).toEqual([true, refusal("too_large", /orders, holds/)]);
  expect(await game.home.send("orders", { orders: NEVER })).toEqual(refusal("too_large"));
  ok(await game.visitor.send("orders", { orders: NEVER }));
  await game.step();
});

test("a game's first load travels compressed, and is not sent again on joining", async () => {
  const { gameId, observer } = await finishedGame(server);
  const response = await fetch(`${server.url}/api/games/${gameId}/events`, { headers: { "accept-encoding": "gzip" } });
  expect(response.headers.get("content-encoding")).toBe("gzip");
  const late = await openTab(server, gameId);
  await eventually(() => expect(late.view.events).toEqual(observer.view.events));
  expect(JSON.stringify(late.packets)).not.toContain("GameCreated");
});
