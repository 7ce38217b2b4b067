// These limits take too long to reach at their real size, so the server runs in this process with small ones.
import { expect, test } from "vitest";
import { LIMITS, RATES } from "../../apps/server/src/runtime/limits";
import { serveInStillTime } from "../live/still-time";
import { dial, eventually, MATCH, metric, openGame, post, storedLog } from "./viewer";

async function serve(limits = {}, rates = {}) {
  return (await serveInStillTime({ limits, rateLimit: true, rates: { ...RATES, ...rates } })).url;
}

test("a full room turns away an observer, but never a manager", async () => {
  const url = await serve({ observersPerRoom: 1 });
  const { gameId, secrets, viewers } = await openGame(url);
  const socket = await dial(url);
  expect(await socket.emitWithAck("join", { gameId })).toMatchObject({ error: { code: "room_full" } });
  expect(await (await dial(url)).emitWithAck("join", { gameId, token: secrets[0] })).toMatchObject({ seat: "home" });
  viewers[2].close();
  await eventually(async () => expect(await socket.emitWithAck("join", { gameId })).toMatchObject({ ok: true }));
});

test("one socket can be at only so many games", async () => {
  const url = await serve({ roomsPerSocket: 2 });
  const socket = await dial(url);
  const join = async () => socket.emitWithAck("join", { gameId: (await post(`${url}/api/games`, MATCH)).gameId });
  expect([await join(), await join(), await join()].map((reply) => reply.error?.code)).toEqual([
    undefined,
    undefined,
    "rate_limited",
  ]);
});

test("an address can make only so many requests", async () => {
  const url = await serve({}, { requests: { points: 2, seconds: 60 } });
  const status = async (path: string) => (await fetch(url + path)).status;
  for (const expected of [200, 200, 429]) expect(await status("/api/lobby")).toBe(expected);
  expect(await status("/healthz")).toBe(200);
});

test("a log stops growing at its limit, and the game can still be resigned", async () => {
  const game = await openGame(await serve({ eventsPerGame: 20 }));
  await expect(game.play()).rejects.toThrow("at most 20 events");
  expect(await game.managers[0].ask("resign")).toMatchObject({ ok: true });
});

test("a finished game leaves memory with its last viewer, and can still be read", async () => {
  const url = await serve();
  const game = await openGame(url);
  await game.managers[0].ask("resign");
  const log = await game.agree(url);
  for (const manager of game.managers) await manager.ask("leave");
  expect(await metric(url, "hotcorner_games_in_memory")).toBe(1);
  game.viewers[2].close();
  await eventually(async () => expect(await metric(url, "hotcorner_games_in_memory")).toBe(0));
  expect(await storedLog(url, game.gameId)).toEqual(log);
});

test("an idle game leaves memory and loads again; an unclaimed one expires", async () => {
  const { url, pass } = await serveInStillTime({ limits: { sweepMs: 20 } });
  const unclaimed = await post(`${url}/api/games`, MATCH);
  const { gameId, invite } = await post(`${url}/api/games`, MATCH);
  await post(`${url}/api/games/${gameId}/seats`, { invite, name: "Visitor" });
  const log = await storedLog(url, gameId);
  const after = async (ms: number, check) => {
    pass(ms);
    await eventually(check);
  };
  expect(await metric(url, "hotcorner_games_in_memory")).toBe(2);
  await after(LIMITS.idleStreamMs, async () => expect(await metric(url, "hotcorner_games_in_memory")).toBe(0));
  expect(await storedLog(url, unclaimed.gameId)).toHaveLength(2);
  await after(LIMITS.openInviteMs, async () => expect(await storedLog(url, unclaimed.gameId)).toBeUndefined());
  expect(await storedLog(url, gameId)).toEqual(log);
});

test("only so many games that nobody is at stay in memory, and none that someone is at leaves", async () => {
  const url = await serve({ idleStreams: 3 });
  const game = await openGame(url);
  for (let count = 0; count < 10; count++) await storedLog(url, (await post(`${url}/api/games`, MATCH)).gameId);
  expect(await metric(url, "hotcorner_games_in_memory")).toBe(4);
  await game.playTo(10);
});
