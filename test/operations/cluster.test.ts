import { setTimeout as delay } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ok, openTab, refusal } from "../live/ballpark";
import { follow, followMe, newManager } from "../live/manager-steps";
import { startSeries } from "../live/series-steps";
import { startServer } from "../support/server";
import { needsPostgres, needsRedis, startPostgres, startRedis, startRelay } from "../support/services";
import { storeAt } from "../support/store";
import { expectEachCommandOnce } from "./receipts";
import { eventually, MATCH, metric, openGame, post, storedLog, Viewer } from "./viewer";

describe.runIf(needsPostgres() && needsRedis())("two servers", () => {
  let postgres, redis, store, a, b;

  const linked = (value: number) =>
    eventually(async () => {
      for (const { url } of [a, b]) expect(await metric(url, "hotcorner_cluster_connected")).toBe(value);
    });

  beforeAll(async () => {
    [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    const databaseUrl = await postgres.database();
    const args = ["--database-url", databaseUrl, "--redis-url", redis.url, "--absence-seconds", "2"];
    [a, b] = await Promise.all([startServer({ args }), startServer({ args })]);
    store = await storeAt({ data: a.data, databaseUrl });
    await linked(1);
  });
  afterAll(async () => {
    await Promise.all([a?.stop(), b?.stop(), store?.database.close()]);
    await Promise.all([postgres?.remove(), redis?.stop()]);
  });

  async function finish(game) {
    await game.play();
    await game.agree(b.url);
    await expectEachCommandOnce(store, game);
  }

  test.each([false, true])("managers on different servers play a whole game (sealed: %s)", async (sealed) => {
    const game = await openGame(a.url, { visitor: b.url, rules: { switches: { sealed } } });
    await finish(game);
  });

  test("presence, the count of observers and chat cross over, and observers' chat stays theirs", async () => {
    const { managers, viewers } = await openGame(a.url, { visitor: b.url, observer: b.url });
    const present = { present: true };
    await eventually(() => expect(managers[0].table).toMatchObject({ observers: 1, presence: { visitor: present } }));
    await viewers[2].ask("chat", { text: "He should bunt", name: "Fan" });
    await managers[1].ask("chat", { text: "Play ball" });
    await eventually(() => expect(managers[0].chat.map((line) => line.text)).toEqual(["Play ball"]));
    managers[1].close();
    await eventually(() => expect(managers[0].table.presence.visitor.present).toBe(false));
  });

  test("of two claims on one seat, one on each server, one wins", async () => {
    const { gameId, invite } = await post(`${a.url}/api/games`, MATCH);
    const claims = [a, b].map(({ url }) => post(`${url}/api/games/${gameId}/seats`, { invite, name: "Rival" }));
    expect((await Promise.all(claims)).map((claim) => claim.status).sort()).toEqual([201, 409]);
  });

  test("one command sent to both servers is one play", async () => {
    const game = await openGame(a.url, { visitor: b.url });
    const twin = await new Viewer(b.url, game.gameId, game.secrets[0]).ready();
    const message = twin.nextCommand();
    const [first, second] = await Promise.all([twin, game.managers[0]].map((tab) => tab.ask("command", message)));
    expect(first).toEqual({ ok: true, seq: 4 });
    expect(second).toEqual(first);
    expect(await game.agree(a.url)).toHaveLength(4);
  });

  test("a series that is read on one server, as its game ends on the other, counts it once", async () => {
    const series = await startSeries(a, { length: { games: 4 } });
    const feed = follow(b, (client, listener) => client.series(series.seriesId, listener));
    for (let played = 1; played <= 4; played++) {
      const [tab] = await series.sitDown();
      ok(await tab.resign());
      const view = ok(await b.api.series(series.seriesId));
      expect([view.wins.visitor, view.currentGameId]).toEqual([played, view.games[played]?.game!.gameId ?? null]);
    }
    await feed.shows({ status: "over", wins: { visitor: 4, home: 0 } });
  });

  test("a manager's turn, his countdown and the revoking of his key reach the other server", async () => {
    const ann = await newManager(a, "Ann");
    const phone = ok(await ann.api.addKey());
    const feed = followMe(b, phone.key);
    const { gameId } = ok(await ann.api.createGame({ ...MATCH, seat: "home", opponent: "anyone" }));
    await openTab(a, gameId, ok(await a.api.takeSeat(gameId, { name: "Bob" })).token);
    await feed.shows({ games: [{ myTurn: true }], awaited: { [gameId]: { claimableAt: expect.any(Number) } } });
    ok(await ann.api.revokeKey(phone.keyId));
    await feed.shows(refusal("bad_key"));
  });

  test("a manager whose server alone has lost Redis cannot be claimed against, until he has really gone", async ({
    onTestFinished,
  }) => {
    const relay = await startRelay(redis.url);
    onTestFinished(relay.close);
    const cut = await startServer({ args: a.args.with(3, relay.url) });
    const { managers } = await openGame(cut.url, { visitor: b.url, pace: "live" });
    await eventually(() => expect(managers[1].table.presence.home.present).toBe(true));
    relay.stall();
    await eventually(() => expect(managers[1].table.presence.home.present).toBe(false));
    await delay(3000);
    for (const message of ["claim", "standIn"])
      expect(await managers[1].ask(message)).toEqual(refusal("unavailable", /cannot tell/));
    await cut.kill();
    await eventually(async () => expect(await managers[1].ask("claim")).toMatchObject({ ok: true }));
  });

  test("a write that was stored but never announced still reaches everyone", async () => {
    const game = await openGame(a.url, { visitor: b.url });
    const silent = await startServer({ args: a.args.slice(0, 2) });
    const tab = await new Viewer(silent.url, game.gameId, game.secrets[0]).ready();
    await tab.ask("command", tab.nextCommand());
    await silent.kill();
    await eventually(() => expect(game.viewers.map((viewer) => viewer.log.length)).toEqual([4, 4, 4]));
  });

  test("standing orders and the computer act once, with both servers watching", async () => {
    const orders = { stop: "never", sendAbove: 0.6, pauseMs: 5 };
    const ordered = await openGame(a.url, { visitor: b.url, orders });
    const { gameId, token } = await post(`${a.url}/api/games`, { ...MATCH, opponent: "computer" });
    const manager = new Viewer(a.url, gameId, token, orders);
    const observer = new Viewer(b.url, gameId);
    await Promise.all([finish(ordered), manager.play(), observer.play()]);
    const viewers = [manager, observer];
    expect(viewers.flatMap((viewer) => viewer.faults)).toEqual([]);
    await expectEachCommandOnce(store, { gameId, viewers, managers: viewers });
  });

  test("a clock runs out once, and goes on running when the server that set it is lost", async () => {
    const game = await openGame(a.url, { visitor: b.url, observer: b.url, clockSeconds: 5 });
    const observer = game.viewers[2];
    await game.play(() => game.managers.some((manager) => manager.log.length >= 6));
    const { length } = await game.agree(b.url);
    const { deadline } = await store.streams.load(game.gameId);
    await eventually(() => expect(observer.log.length).toBeGreaterThan(length));
    const after = await store.streams.load(game.gameId);
    expect(after.events.slice(length).filter((event) => event.type.endsWith("Declared"))).toHaveLength(1);
    expect(after.deadline).toBeGreaterThanOrEqual(deadline + 5000);

    for (const viewer of game.viewers) viewer.close();
    await a.kill();
    await eventually(async () =>
      expect((await store.streams.load(game.gameId)).head.seq).toBeGreaterThan(after.head.seq),
    );
    await a.restart();
    await linked(1);
  });

  test("losing a server loses no play, and those who stay away are seen to be gone", async () => {
    let lost = false;
    const either = () => (lost ? b : a).url;
    const games = await Promise.all([1, 2, 3].map(() => openGame(either, { visitor: b.url })));
    const stranded = await openGame(a.url, { visitor: b.url });
    const present = () => stranded.managers[1].table.presence.home.present;
    await eventually(() => expect(present()).toBe(true));
    const finished = Promise.all(games.map(finish));
    await eventually(() => expect(games[0].viewers[2].log.length).toBeGreaterThan(40));
    await a.kill();
    lost = true;
    await finished;
    await eventually(() => expect(present()).toBe(false));
    await a.restart();
    await eventually(() => expect(present()).toBe(true));
  });

  test("play goes on while Redis is down, and chat crosses again when it is back", async () => {
    const game = await openGame(a.url, { visitor: b.url, observer: b.url });
    const finished = finish(game);
    await eventually(() => expect(game.viewers[2].log.length).toBeGreaterThan(20));
    await redis.stop();
    await linked(0);
    const { length } = await storedLog(a.url, game.gameId);
    await eventually(() => expect(game.viewers[2].log.length).toBeGreaterThan(length + 3));
    expect((await fetch(`${a.url}/healthz`)).status).toBe(200);
    await redis.start();
    await linked(1);
    await finished;
    await game.managers[0].ask("chat", { text: "Good game" });
    await eventually(() => expect(game.managers[1].chat.map((line) => line.text)).toEqual(["Good game"]));
  });

  test("a server that Redis turns away plays on, says so, and keeps the password out of its log", async () => {
    const refused = await startServer({ args: a.args.with(3, redis.url.replace("//", "//nobody:hush@")) });
    await (await openGame(refused.url)).playTo(20);
    await eventually(() => expect(refused.logs()).toContain("WRONGPASS"));
    expect(await (await fetch(`${refused.url}/healthz`)).json()).toEqual({ status: "redis_unreachable" });
    expect(await refused.stop()).toBe(0);
    expect(refused.logs()).not.toContain("hush");
  });

  test("a Redis that stalls without an error is noticed, and holds up no play", async ({ onTestFinished }) => {
    const relay = await startRelay(redis.url);
    onTestFinished(relay.close);
    const cut = await startServer({ args: a.args.with(3, relay.url) });
    const connected = (value: number) =>
      eventually(async () => expect(await metric(cut.url, "hotcorner_cluster_connected")).toBe(value));
    const game = await openGame(cut.url, { visitor: b.url });
    await connected(1);
    relay.stall();
    await Promise.all([game.playTo(8), connected(0)]);
    relay.resume();
    await Promise.all([game.playTo(40), connected(1)]);
    expect(await cut.stop()).toBe(0);
  });

  test("a server starts and drains while Redis is down", async () => {
    await redis.stop();
    expect(await a.stop()).toBe(0);
    await a.restart();
    expect(await post(`${a.url}/api/games`, MATCH)).toMatchObject({ status: 201 });
    expect(await a.stop()).toBe(0);
  });
});
