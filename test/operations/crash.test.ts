// HOTCORNER_KILLS=200 makes this a long run. HOTCORNER_SEED picks other moments.
import { setTimeout as delay } from "node:timers/promises";
import { Api } from "@hotcorner/protocol";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { ok } from "../live/ballpark";
import { startServer, type TestServer } from "../support/server";
import { needsPostgres, needsRedis, startPostgres, startRedis } from "../support/services";
import { storeAt } from "../support/store";
import { expectLeaguesWhole, KILLS_A_LEAGUE, playLeague } from "./league-crashes";
import { expectEachCommandOnce } from "./receipts";
import { eventually, type Game, MATCH, openGame, Viewer } from "./viewer";

const KILLS = Number(process.env.HOTCORNER_KILLS ?? 3);
const SEED = Number(process.env.HOTCORNER_SEED ?? 1927);
const GAMES = 20;

const PATIENCE = { timeout: 180_000 + KILLS * 30_000 };
const NEVER = { stop: "never", sendAbove: 0.6, pauseMs: 0 };
const anyViewer = fc.record({ game: fc.nat(GAMES - 1), viewer: fc.nat(2) });
const moment = fc.record({
  commands: fc.integer({ min: 1, max: 400 }),
  ms: fc.nat(15),
  drops: fc.array(anyViewer),
  victim: fc.nat(),
});

/** Plays one series after another, by standing orders, until told to stop. Resolves to their ids. */
async function playSeries(anyServer: () => string, enough: () => boolean) {
  const sure = (ask) => eventually(async () => ok(await ask(new Api(anyServer()))));
  const played = [];
  do {
    const request = {
      ...MATCH,
      opponent: "computer",
      length: { games: 3 },
      requestId: `a series, number ${played.length}`,
    };
    const { seriesId, token } = await sure((api) => api.createSeries(request));
    const endings = [];
    let view;
    while ((view = await sure((api) => api.series(seriesId))).currentGameId) {
      expect(view.wins.home + view.wins.visitor).toBe(endings.length);
      const manager = new Viewer(anyServer, view.currentGameId, token, NEVER);
      await manager.play();
      manager.close();
      endings.push(manager.log.at(-2));
    }
    expect(view.games.map(({ game }) => game.score)).toEqual(endings.map(({ score }) => score));
    played.push(seriesId);
  } while (!enough());
  return played;
}

/** Each `restart` begins with a kill. A viewer who reconnects tries each server in turn. */
async function playThroughCrashes(servers: TestServer[], others = [], databaseUrl?: string) {
  const all: Game[] = [];
  const tables: Game[] = [];
  const playing: Promise<unknown>[] = [];
  const [{ url, data }] = servers;
  let turn = 0;
  const anyServer = () => servers[turn++ % servers.length].url;
  const acknowledged = () =>
    all.flatMap((game) => game.managers).reduce((sum, each) => sum + each.acknowledged.length, 0);

  /** Keeps twenty in play. A third are sealed, and in a third standing orders answer for the home manager. */
  async function fillTables() {
    for (let table = 0; table < GAMES; table++) {
      if (tables[table] && !tables[table].managers[0].over) continue;
      if (tables[table]) await tables[table].agree(url);
      tables[table]?.viewers.forEach((viewer) => viewer.close());
      const game = await openGame(anyServer, { rules: { switches: { sealed: table % 3 === 1 } } });
      if (table % 3 === 2) await game.managers[0].ask("orders", { orders: NEVER });
      all.push((tables[table] = game));
    }
    // Started together, or the first games would be over before the last had begun.
    playing.push(...all.slice(playing.length).map((game) => game.play()));
  }

  let killing = true;
  const series = playSeries(anyServer, () => !killing);
  const victims = [...servers, ...others];
  for (const { commands, ms, drops, victim } of fc.sample(fc.noBias(moment), { seed: SEED, numRuns: KILLS })) {
    await fillTables();
    const target = acknowledged() + commands;
    for (const { game, viewer } of drops) tables[game].viewers[viewer].drop();
    await eventually(() =>
      expect(acknowledged() >= target || tables.every((game) => game.managers[0].over)).toBe(true),
    );
    await delay(ms);
    await victims[victim % victims.length].restart();
  }

  killing = false;
  const [seriesIds] = await Promise.all([series, ...playing]);
  for (const game of tables) await game.agree(url);
  await Promise.all(servers.map((server) => server.stop()));
  const store = await storeAt({ data, databaseUrl });
  onTestFinished(() => store.database.close());
  for (const game of all) await expectEachCommandOnce(store, game);
  for (const id of seriesIds) {
    const { events } = await store.streams.load(id);
    const numbers = (type: string) => events.filter((event) => event.type === type).map(({ number }) => number);
    expect([numbers("GameOpened"), numbers("GameRecorded")]).toEqual([
      [1, 2, 3],
      [1, 2, 3],
    ]);
  }
  console.log(
    `${KILLS} kills, ${all.length} games, ${seriesIds.length} series, ${acknowledged()} acknowledged commands`,
  );
}

async function playLeaguesThroughCrashes(servers: TestServer[], others = [], databaseUrl?: string) {
  const count = Math.ceil(KILLS / KILLS_A_LEAGUE);
  const moments = fc.sample(fc.noBias(moment), { seed: SEED, numRuns: count * KILLS_A_LEAGUE });
  const victims = [...servers, ...others];
  let turn = 0;
  const anyServer = () => servers[turn++ % servers.length].url;
  async function crash() {
    const { ms, victim } = moments.pop();
    await delay(5 * ms);
    await victims[victim % victims.length].restart();
  }
  const leagues = [];
  while (leagues.length < count) leagues.push(await playLeague(anyServer, crash));
  await Promise.all(servers.map((server) => server.stop()));
  await expectLeaguesWhole({ data: servers[0].data, databaseUrl }, leagues);
}

async function startCluster() {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  onTestFinished(() => Promise.all([postgres.remove(), redis.stop()]));
  const databaseUrl = await postgres.database();
  const args = ["--no-rate-limit", "--database-url", databaseUrl, "--redis-url", redis.url];
  const servers = await Promise.all([startServer({ args }), startServer({ args })]);
  const services = [postgres, redis].map((each) => ({ restart: () => each.stop().then(each.start) }));
  return [servers, services, databaseUrl] as const;
}

test(`one server: ${KILLS} kills and dropped sockets lose and double nothing`, PATIENCE, async () => {
  await playThroughCrashes([await startServer({ args: ["--no-rate-limit"] })]);
});

const onCluster = test.runIf(needsPostgres() && needsRedis());
onCluster(`a cluster: nor do ${KILLS} kills of either server, Redis or PostgreSQL`, PATIENCE, async () => {
  await playThroughCrashes(...(await startCluster()));
});

test("one server: through kills, a league makes each pick and counts each game once", PATIENCE, async () => {
  await playLeaguesThroughCrashes([await startServer({ args: ["--no-rate-limit"] })]);
});

onCluster("a cluster: so does a league that both servers run", PATIENCE, async () => {
  await playLeaguesThroughCrashes(...(await startCluster()));
});
