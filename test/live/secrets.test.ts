import { DEFAULT_ORDERS } from "@hotcorner/protocol";
import { sealOf } from "@hotcorner/rules";
import { beforeAll, expect, test } from "vitest";
import { startServer, type TestServer } from "../support/server";
import { MATTERS, ofType, ok, openTab, refusal, SEALED, startGame, typesOf } from "./ballpark";

let server: TestServer;
beforeAll(async () => void (server = await startServer({ args: ["--log-level", "trace"] })));

type Game = Awaited<ReturnType<typeof startGame>>;

/** All that the visiting manager and the public have been sent, or can get by asking. */
async function knownToOthers({ gameId, tokens, visitor, observer, settled }: Game) {
  await settled();
  const routes = ["", "/events", "/log.jsonl"].map((path) => `/api/games/${gameId}${path}`);
  const pages = [...routes, `/g/${gameId}`, "/api/lobby", "/metrics", "/healthz"];
  const fetched = await Promise.all(pages.map(async (path) => (await fetch(server.url + path)).text()));
  const latecomers = await Promise.all([openTab(server, gameId), openTab(server, gameId, tokens.visitor)]);
  const mine = await server.api.myGames([{ gameId, token: tokens.visitor }]);
  const heard = [visitor, observer, ...latecomers].map((tab) => tab.packets);
  return [...fetched, JSON.stringify([mine, heard]), server.logs()].join("\n");
}

test("no route gives away the draw secret, a token, standing orders or a sealed declaration", async () => {
  const game = await startGame(server, SEALED);
  ok(await game.home.setOrders({ stop: "always", sendAbove: 0.61803, pauseMs: 0 }));
  await game.home.reply({ type: "defend", infield: "corners", pitchAround: 2 });
  const known = await knownToOthers(game);
  const own = JSON.stringify(game.home.packets);
  expect(own).toContain("0.61803");

  await game.visitor.reply();
  ok(await game.visitor.resign());
  const log = await game.log();
  const [{ defense }] = ofType(log, "DeclarationsRevealed");
  const [{ secret }] = ofType(log, "SecretRevealed");
  expect(defense.declaration).toEqual({ type: "defend", infield: "corners", pitchAround: 2 });
  expect(known).toContain(sealOf(defense));
  const hidden = [secret, game.tokens.home, game.tokens.visitor, game.invite, defense.salt];
  for (const text of [...hidden, '"sendAbove"', '"infield":"corners"', '"pitchAround":2']) {
    expect(known).not.toContain(text);
  }
  for (const text of hidden) expect(own).not.toContain(text);
});

test.each([{ intentionalWalk: true }, { guardLine: true }, { infield: "in" }] as const)(
  "the batting manager is told the same of a sealed %j as of the ordinary defence",
  async (defense) => {
    const told = async (declaration: object) => {
      const game = await startGame(server, SEALED);
      const before = game.visitor.packets.length;
      await game.home.reply({ type: "defend", ...declaration });
      await game.visitor.settled();
      const updates = game.visitor.packets.slice(before).filter((packet) => packet[0] === "update");
      const { hash } = ofType(game.visitor.view.events, "DeclarationSealed")[0];
      return { hash, text: JSON.stringify(updates).replace(hash, "").replace(game.gameId, "") };
    };
    const [ordinary, again, special] = [await told({}), await told({}), await told(defense)];
    expect(special.text).toBe(ordinary.text);
    expect(again.hash).not.toBe(ordinary.hash);
  },
);

test("a seal survives a crash, and cannot be changed", async () => {
  const game = await startGame(server, SEALED);
  const { id } = game.visitor.view.prompt!;
  await game.visitor.reply({ type: "bat", tactic: "buntForHit" });
  expect(await game.visitor.answer({ type: "bat", tactic: "swing" }, id)).toEqual(refusal("out_of_turn"));
  await server.restart();
  await game.home.reply();
  expect(ofType(await game.log(), "DeclarationsRevealed")[0].offense.declaration.tactic).toBe("buntForHit");
});

test("a seal that a pinch hitter voids is never shown", async () => {
  const game = await startGame(server, SEALED);
  await game.home.reply({ type: "defend", pitchAround: 2 });
  await game.visitor.reply({ type: "pinchHit", player: game.visitor.state.teams.visitor.bench[0] });
  await game.settled();
  await Promise.all([game.home.reply(), game.visitor.reply()]);
  ok(await game.home.resign());
  expect(ofType(await game.log(), "DeclarationsRevealed")).toHaveLength(1);
  expect(await knownToOthers(game)).not.toContain('"pitchAround":2');
});

test("standing orders seal last, so that a prompt seal does not betray the ordinary defence", async () => {
  const game = await startGame(server, { ...SEALED, orders: { home: MATTERS } });
  const { length } = await game.log();
  expect([game.home.view.prompt, ofType(await game.log(), "DeclarationSealed")]).toEqual([null, []]);
  await game.visitor.reply();
  const play = typesOf((await game.log()).slice(length, length + 3));
  expect(play).toEqual(["DeclarationSealed", "DeclarationSealed", "DeclarationsRevealed"]);
});

test("orders and a hold send nothing at all to anyone else", async () => {
  const game = await startGame(server, SEALED);
  await Promise.all(game.everyone.map((tab) => tab.until(({ table }) => table!.observers === 1)));
  const heard = [];
  for (const tab of [game.visitor, game.observer]) {
    tab.socket.onAny((name, body) => {
      // Word of who has joined may still be on its way.
      if (name !== "table" || body.orders) heard.push(name);
    });
  }
  ok(await game.home.setOrders(DEFAULT_ORDERS));
  ok(await game.home.hold());
  await game.settled();
  expect(game.home.view).toMatchObject({ hold: true, table: { orders: DEFAULT_ORDERS } });
  expect(heard).toEqual([]);
});

test("a manager alone is shown what he has sealed, and what a substitution voided, on any connection", async () => {
  const game = await startGame(server, SEALED);
  const bunt = { type: "bat", tactic: "buntForHit" } as const;
  await game.visitor.reply(bunt);
  expect(game.visitor.view).toMatchObject({ sealed: bunt, voided: null });
  await game.home.reply(game.home.cornersTraded());
  const again = await openTab(server, game.gameId, game.tokens.visitor);
  for (const view of [await game.visitor.settled(), again.view]) {
    expect(view).toMatchObject({ sealed: null, voided: bunt, prompt: { kind: "offense" } });
  }
  await again.reply();
  expect(again.view).toMatchObject({ sealed: { tactic: "swing" }, voided: null });
  await game.settled();
  expect(JSON.stringify([game.home.packets, game.observer.packets])).not.toContain('"tactic":"buntForHit"');
});
