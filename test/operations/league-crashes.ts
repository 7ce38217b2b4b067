import { LeagueApi } from "@hotcorner/protocol/league-api";
import { Api, type LeagueOrder } from "@hotcorner/protocol";
import { rebuildListings } from "@hotcorner/server";
import { expect } from "vitest";
import { NEVER, ok } from "../live/ballpark";
import { CLUBS, expectBooksToBalance } from "../live/league-steps";
import { ENVIRONMENT, withStore } from "../support/store";
import { eventually, Viewer } from "./viewer";

const [TEAMS, ROUNDS, GAMES] = [4, 14, 30];
const TERMS = {
  name: "Crashes",
  draft: { teams: TEAMS, rounds: ROUNDS, pool: CLUBS },
  gamesPerTeam: GAMES,
  playoffs: { teams: 2, bestOf: 3 },
};

export const KILLS_A_LEAGUE = 5;

/**
 * Runs a draft league to its champion, and sends each request until it is answered. `crash` is set off beside a pick,
 * the computer's picks, a game between managers, and twice beside the simulation.
 */
export async function playLeague(anyServer: () => string, crash: () => Promise<unknown>) {
  const sure = (ask, key?: string) => eventually(async () => ok(await ask(new Api(anyServer(), key))));
  const keys = [];
  for (const name of ["Ann", "Bob"]) keys.push((await sure((api) => api.createManager({ name }))).key);
  const { leagueId, teams } = await sure((api) => api.createLeague({ ...TERMS, requestId: "one" }), keys[0]);
  const ask = (question, key?: string) => sure((api) => question(new LeagueApi(api, leagueId)), key);
  const view = () => ask((league) => league.view());
  let commands = 0;
  const give = (command: LeagueOrder, key = keys[0], commandId = `command ${++commands}`) =>
    ask((league) => league.command(command, commandId), key);
  const despiteCrash = async <Result>(work: Promise<Result>) => (await Promise.all([work, crash()]))[0];

  for (const [index, key] of keys.entries()) {
    await ask((league) => league.takeTeam({ invite: teams[index].invite, claimId: "claim" }), key);
  }
  await give({ type: "start" });
  const picks = [];
  while (picks.length < 6) {
    const teamId = await eventually(async () => {
      const { onTheClock } = await view();
      expect(["t1", "t2"]).toContain(onTheClock);
      return onTheClock;
    });
    const { cardId } = (await ask((league) => league.pool())).players.find(({ barred }) => !barred);
    // Sent twice, as a double click would, and so to both servers of a cluster.
    const twice = [0, 1].map(() => give({ type: "pick", cardId }, keys[teamId === "t1" ? 0 : 1], cardId));
    const [first, second] = await (picks.length === 1 ? despiteCrash(Promise.all(twice)) : Promise.all(twice));
    expect(second).toEqual(first);
    picks.push({ teamId, cardId });
  }
  await despiteCrash(give({ type: "finishDraft" }));
  await eventually(async () => expect((await view()).status).toBe("season"));

  const game = (await view()).current.find(({ visitor, home }) => [visitor, home].includes("t1"));
  const { gameId } = await give({ type: "play", number: game.number });
  const playing = keys.filter((_, index) => [game.visitor, game.home].includes(`t${index + 1}`));
  const managers = playing.map((key) => new Viewer(anyServer, gameId, key, NEVER));
  await despiteCrash(Promise.all(managers.map((manager) => manager.play())));
  for (const manager of managers) manager.close();

  await despiteCrash(give({ type: "simulate" }));
  await eventually(async () => expect((await view()).games.played).toBeGreaterThan(10));
  await crash();
  await eventually(async () => expect((await view()).status).toBe("over"));
  const played = await eventually(() => expectBooksToBalance({ api: new Api(anyServer()) }, leagueId));
  expect(played).toContainEqual(expect.objectContaining({ gameId, simulated: false }));
  return { leagueId, picks, played };
}

function queryTables({ database }) {
  const rows = (table: string, ...order: string[]) =>
    database.read(order.reduce((query, column) => query.orderBy(column), database.sql.selectFrom(table).selectAll()));
  return Promise.all([
    rows("listings", "stream_id").then((all) => all.map((row) => ({ ...row, summary: JSON.parse(row.summary) }))),
    rows("views", "stream_id", "name", "season", "part"),
  ]);
}

/** No server may be running. */
export async function expectLeaguesWhole(place, leagues: Awaited<ReturnType<typeof playLeague>>[]) {
  const stored = await withStore(place, async (store) => {
    const [listings, views] = await queryTables(store);
    for (const { leagueId, picks, played } of leagues) {
      const { events } = await store.streams.load(leagueId);
      const made = events.filter(({ type }) => type === "PlayerPicked");
      expect(made.map(({ number }) => number)).toEqual(Array.from({ length: TEAMS * ROUNDS }, (_, n) => n + 1));
      expect(new Set(made.map(({ cardId }) => cardId)).size).toBe(made.length);
      expect(made.filter(({ by }) => by === "manager")).toMatchObject(picks);

      const counted = events.filter(({ type }) => type === "GameCounted").map(({ report }) => report.gameId);
      const games = listings.filter(({ summary }) => summary.series?.id === leagueId).map((row) => row.stream_id);
      const scheduled = played.map(({ gameId }) => gameId).sort();
      expect(played.filter(({ playoff }) => !playoff)).toHaveLength((TEAMS * GAMES) / 2);
      expect([counted.sort(), games.sort()]).toEqual([scheduled, scheduled]);
    }
    const emptied = ["listings", "views"].map((table) => ({ query: store.database.sql.deleteFrom(table).compile() }));
    await store.database.commit(emptied);
    return [listings, views];
  });
  expect(await rebuildListings(place, ENVIRONMENT)).toMatchObject({ damaged: [] });
  expect(await withStore(place, queryTables)).toEqual(stored);
}
