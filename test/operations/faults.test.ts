import { spawnSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { CompiledQuery } from "kysely";
import { describe, expect, test } from "vitest";
import { hotcorner, scratch } from "../support/hotcorner";
import { findProgram, needs } from "../support/needs";
import { startServer } from "../support/server";
import { needsPostgres, startPostgres, startRelay } from "../support/services";
import { storeAt } from "../support/store";
import { expectEachCommandOnce } from "./receipts";
import { dial, eventually, type Game, MATCH, metric, openGame, post } from "./viewer";

const health = async (url: string) => (await fetch(`${url}/healthz`)).status;

/** Breaks the store in mid-game, mends it, and plays the game out. */
async function expectRefusalThenRecovery(server, game: Game, message: RegExp, breakIt, mendIt) {
  const { length } = await game.playTo(30);
  await breakIt();
  const manager = game.managers.find((each) => each.prompt)!;
  const refusal = { error: { code: "unavailable", message: expect.stringMatching(message) } };
  expect(await manager.ask("command", manager.nextCommand())).toMatchObject({ ok: false, ...refusal });
  expect(await Promise.all([post(`${server.url}/api/games`, MATCH), health(server.url)])).toMatchObject([
    { status: 503, ...refusal },
    503,
  ]);
  // A reply comes behind anything that was broadcast before it.
  for (const viewer of game.viewers) await viewer.ask("command");
  expect(game.viewers.map((viewer) => viewer.log.length)).toEqual([length, length, length]);

  await mendIt();
  await eventually(async () => expect(await health(server.url)).toBe(200));
  expect(await game.agree(server.url)).toHaveLength(length);
  await game.play();
  await game.agree(server.url);
  await server.stop();
}

const CLOCK_SECONDS = 6;

/** Breaks the store for longer than a clock runs, and than a manager may be away. Neither may count against him. */
async function expectNothingHeldAgainstHim(server, breakIt, mendIt) {
  const [timed, untimed] = [
    await openGame(server.url, { clockSeconds: CLOCK_SECONDS }),
    await openGame(server.url, { pace: "live" }),
  ];
  untimed.managers[0].close();
  await eventually(() => expect(untimed.managers[1].table.presence.home.graceMs).not.toBeNull());
  await Promise.all(timed.managers.map((manager) => manager.ask("command", manager.nextCommand())));
  await breakIt();
  await delay(1500 * CLOCK_SECONDS);
  await mendIt();
  expect(await untimed.managers[1].ask("claim")).toMatchObject({ ok: false });
  await eventually(async () => expect(await health(server.url)).toBe(200));
  const [late] = timed.managers;
  expect(await late.ask("command", { ...late.nextCommand(), commandId: "in time" })).toMatchObject({ ok: true });
  expect(late.log.map(({ type }) => type)).not.toContain("ClockRanOut");
  await eventually(async () => expect(await untimed.managers[1].ask("claim")).toMatchObject({ ok: true }));
}

const IMPATIENT = ["--absence-seconds", String(CLOCK_SECONDS)];

const PRLIMIT = findProgram(["prlimit"]);
test.runIf(needs(PRLIMIT, "install util-linux, for prlimit"))(
  "a full disk refuses a play, and play resumes",
  async () => {
    const server = await startServer();
    const game = await openGame(server.url);
    const limitFiles = (size: string) => () =>
      expect(spawnSync(PRLIMIT!, [`--pid=${server.pid}`, `--fsize=${size}:`]).status).toBe(0);
    await expectRefusalThenRecovery(server, game, /disk is full/, limitFiles("1"), limitFiles("unlimited"));
    const store = await storeAt({ data: server.data });
    await expectEachCommandOnce(store, game).finally(() => store.database.close());
  },
);

test.runIf(needs(PRLIMIT, "install util-linux, for prlimit"))(
  "a full disk stops clocks, and forgives absence",
  async () => {
    const server = await startServer({ args: IMPATIENT });
    const limitFiles = (size: string) => () => spawnSync(PRLIMIT!, [`--pid=${server.pid}`, `--fsize=${size}:`]);
    await expectNothingHeldAgainstHim(server, limitFiles("1"), limitFiles("unlimited"));
  },
);

test.runIf(needsPostgres())("so does an outage of PostgreSQL", async ({ onTestFinished }) => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  const server = await startServer({ args: [...IMPATIENT, "--database-url", await postgres.database()] });
  await expectNothingHeldAgainstHim(server, postgres.stop, postgres.start);
  await server.stop();
});

describe.runIf(needsPostgres())("an unreachable database refuses a play, and play resumes", () => {
  test.for(["stopped", "stalled"])("when it is %s", async (how, { onTestFinished }) => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.remove());
    const databaseUrl = await postgres.database();
    const relay = await startRelay(databaseUrl);
    onTestFinished(relay.close);
    const server = await startServer({ args: ["--database-url", relay.url] });
    const game = await openGame(server.url);
    const [breakIt, mendIt] = how === "stopped" ? [postgres.stop, postgres.start] : [relay.stall, relay.resume];
    await expectRefusalThenRecovery(server, game, /cannot be reached/, breakIt, mendIt);
    const store = await storeAt({ data: server.data, databaseUrl });
    await expectEachCommandOnce(store, game).finally(() => store.database.close());
  });
});

test("games that cannot be read say so, and the others play on", async () => {
  const damage = [
    "UPDATE commits SET events = substr(events, 1, 20) WHERE version = 4 AND stream_id = ?",
    "UPDATE commits SET events = replace(events, '\"clubs\"', '\"lost\"') WHERE stream_id = ?",
    "UPDATE commits SET events = replace(events, '\"format\":1', '\"format\":99') WHERE stream_id = ?",
    "UPDATE streams SET secrets = 'null', deadline = 1 WHERE id = ?",
    "UPDATE streams SET secrets = replace(secrets, '\"v\":2', '\"v\":99') WHERE id = ?",
  ];
  const server = await startServer();
  const [sound, ...broken] = await Promise.all([0, ...damage].map(() => openGame(server.url)));
  for (const game of [sound, ...broken]) await game.playTo(20);
  for (const viewer of broken.flatMap((game) => game.viewers)) viewer.close();
  await server.stop();
  const { database } = await storeAt(server);
  await database.commit(
    damage.map((sql, index) => ({ query: CompiledQuery.raw(sql, [broken[index].gameId]), mustChange: true })),
  );
  await database.commit([
    {
      query: CompiledQuery.raw("UPDATE listings SET summary = 'null', status = 'over' WHERE stream_id <> ?", [
        sound.gameId,
      ]),
    },
  ]);
  await database.close();

  await server.restart();
  const socket = await dial(server.url);
  for (const [index, { gameId }] of broken.entries()) {
    expect(await socket.emitWithAck("join", { gameId }), damage[index]).toMatchObject({
      error: { code: "unreadable" },
    });
  }
  await eventually(async () =>
    expect(await server.api.lobby()).toMatchObject({ live: [{ gameId: sound.gameId }], finished: [] }),
  );
  await sound.play();
  expect((await sound.agree(server.url)).at(-1).type).toBe("SecretRevealed");
});

test("SIGTERM in mid-play answers every command that it stored, and exits cleanly", async () => {
  const server = await startServer();
  const games = await Promise.all([1, 2, 3, 4, 5].map(() => openGame(server.url)));
  for (const game of games) void game.play(undefined, () => 1);
  await eventually(() => expect(games[0].viewers[2].log.length).toBeGreaterThan(20));
  expect(await server.stop()).toBe(0);
  await eventually(() => expect(games.flatMap((game) => game.viewers).filter((viewer) => viewer.socket)).toEqual([]));

  const store = await storeAt({ data: server.data });
  for (const { gameId, managers, viewers } of games) {
    const { events, receipts } = (await store.streams.load(gameId))!;
    expect(receipts.length).toBe(managers.flatMap((manager) => manager.acknowledged).length);
    for (const viewer of viewers) expect(viewer.log).toEqual(events);
  }
  await store.database.close();
});

describe("starting", () => {
  const serve = (...args: string[]) => hotcorner("serve", "--host", "127.0.0.1", "--port", "0", ...args);

  test("a second server on the same folder is refused, and the first is unharmed", async () => {
    const server = await startServer();
    expect(serve("--data", server.data)).toMatchObject({ status: 2, stderr: expect.stringMatching(/already using/) });
    expect(await post(`${server.url}/api/games`, MATCH)).toMatchObject({ status: 201 });
    expect(statSync(join(server.data, "hotcorner.db")).mode & 0o077).toBe(0);
  });

  test("a file that is no database is named", () => {
    const data = scratch();
    writeFileSync(join(data, "hotcorner.db"), "A shopping list. ".repeat(99));
    expect(serve("--data", data)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/hotcorner.db: .*not a database/),
    });
  });

  test("a bad database address is refused without repeating its password", () => {
    const { status, stderr } = serve("--database-url", "mysql://me:hush@127.0.0.1/games");
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(/must look like postgres:/) });
    expect(stderr).not.toContain("hush");
  });
});

test("metrics count a game, and the log is JSON that holds no token", async () => {
  const server = await startServer({ args: ["--log-level", "trace"] });
  const game = await openGame(server.url);
  await fetch(`${server.url}/api/games/${game.gameId}/seats`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: `{"invite":"${game.secrets[2]}",`,
  });
  await game.play();
  const { secret } = (await game.agree(server.url)).at(-1);
  const commands = game.managers.flatMap((manager) => manager.acknowledged).length;
  expect(await metric(server.url, 'hotcorner_commands_total{outcome="ok"}')).toBe(commands);
  expect(await metric(server.url, "hotcorner_sockets")).toBe(3);
  await server.stop();
  const lines = server.logs().trim().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ msg: "request", status: 400 }),
  );
  for (const text of [secret, ...game.secrets]) expect(server.logs()).not.toContain(text);
});
