// What the first schema could hold, beyond what its release happened to record.
import { fold } from "@hotcorner/rules";
import Sqlite from "libsql";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { migrate, MIGRATIONS } from "../../apps/server/src/storage/migrate";
import { PostgresDatabase } from "../../apps/server/src/store/postgres-database";
import { NEVER, ofType, ok, openTab, refusal } from "../live/ballpark";
import { newManager } from "../live/manager-steps";
import { serveInStillTime } from "../live/still-time";
import { eventually } from "../operations/viewer";
import { needsPostgres, startPostgres } from "../support/services";
import { ENVIRONMENT, withStore } from "../support/store";
import { unpack, type Expected } from "./release";

/** The release's data folder, with means to change its rows as that release might have left them. */
function stored() {
  const folder = unpack("1.0.0");
  const expected: Expected = JSON.parse(readFileSync(join(folder, "expected.json"), "utf8"));
  const data = join(folder, "data");
  const db = new Sqlite(join(data, "hotcorner.db"));
  const change = (table: string, column: string) => (id: string, edit) => {
    const record = JSON.parse(db.prepare(`SELECT ${column} FROM ${table} WHERE id = ?`).pluck().all([id])[0]);
    edit(record);
    db.prepare(`UPDATE ${table} SET ${column} = ? WHERE id = ?`).run([JSON.stringify(record), id]);
  };
  const serve = (settings = {}) => (db.close(), serveInStillTime({ data, ...settings }));
  const unfinished = expected.games.unfinished.gameId;
  return {
    ...expected,
    tokens: expected.unfinished,
    unfinished,
    data,
    db,
    serve,
    game: change("games", "secrets"),
    document: change("documents", "body"),
  };
}

test("untimed games and series become slow, even an open challenge, and a short clock stays live", async () => {
  const old = stored();
  old.game(old.unfinished, ({ options }) => (options.opponent = "anyone"));
  old.game(old.games.resigned.gameId, ({ options }) => (options.clockSeconds = 60));
  const server = await old.serve();
  const paces = [old.unfinished, old.games.resigned.gameId].map(
    async (id) => ok(await server.api.game(id)).options.pace,
  );
  expect([...(await Promise.all(paces)), ok(await server.api.series(old.series.seriesId)).options.pace]).toEqual([
    "slow",
    "live",
    "slow",
  ]);
  const home = await openTab(server, old.unfinished, old.tokens.home);
  server.pass(60 * 60 * 1000);
  expect(await home.claim()).toEqual(refusal("not_absent", /slow/));
});

test("a clock that ran while the old server was down is given back whole", async () => {
  const old = stored();
  const rows = old.db.prepare("SELECT events FROM log WHERE game_id = ?").pluck().all([old.unfinished]);
  const { promptSeq } = fold(rows.flatMap((row) => JSON.parse(row)));
  old.game(old.unfinished, (secrets) =>
    Object.assign(secrets, { options: { ...secrets.options, clockSeconds: 60 }, clock: { promptSeq, endsAt: 1e12 } }),
  );
  const server = await old.serve();
  const tab = await openTab(server, old.unfinished, old.tokens.visitor);
  expect(await tab.send("join", { token: old.tokens.visitor, after: 999 })).toMatchObject({ clockMs: 60_000 });
  server.pass(60_000);
  await tab.until(({ events }) => ofType(events, "ClockRanOut").length);
});

test("a stand-in keeps his seat, and the log says so from then on", async () => {
  const old = stored();
  old.game(old.unfinished, ({ seats }) => (seats.home.standIn = true));
  const server = await old.serve();
  const log = await (await openTab(server, old.unfinished, old.tokens.visitor, NEVER)).playOut();
  expect(ofType(log, "StandInTookOver")).toMatchObject([{ side: "home" }]);
});

test("a series whose next game nobody had asked for gets it, under the rules that it began with", async () => {
  const old = stored();
  old.document(old.series.seriesId, ({ gameIds }) =>
    old.db.prepare("DELETE FROM games WHERE id = ?").run([gameIds.pop()]),
  );
  const server = await old.serve();
  const view = ok(await server.api.series(old.series.seriesId));
  expect(view).toMatchObject({
    ...old.series.view,
    games: [{}, { game: { switches: { era: false, parks: false, range: false } } }, {}],
  });
  expect((await openTab(server, view.currentGameId!, old.series.token)).view).toMatchObject({
    seat: "visitor",
    table: { orders: NEVER },
  });
});

test("an offer of a rematch that is gone is dropped, and a damaged game or series holds up no other", async () => {
  const old = stored();
  const { infield, poe } = old.games;
  old.game(infield.gameId, (secrets) => (secrets.rematch = { gameId: "expired", offeredBy: "home" }));
  old.game(poe.gameId, (secrets) => delete secrets.seats);
  old.db.exec("INSERT INTO documents VALUES ('series', 'torn', 1, '{\"v\":1,')");
  const server = await old.serve();
  expect((await openTab(server, infield.gameId)).view.table!.rematch).toBeNull();
  expect([await server.api.game(poe.gameId), await server.api.series("torn")]).toEqual(
    Array(2).fill(refusal("unreadable")),
  );
  expect(server.errors.splice(0)).toHaveLength(2);
});

async function expectSeatsAdoptedAndGamesArchived(server, old) {
  const ann = await newManager(server, "Ann");
  const seats = [
    { id: old.unfinished, token: old.tokens.visitor },
    { id: old.series.seriesId, token: old.series.token },
  ];
  expect(ok(await ann.api.adopt(seats)).seats).toEqual(["mine", "mine"]);
  const { games, series } = ok(await ann.api.me());
  expect(games.map(({ myTurn }) => myTurn)).toEqual([true, true, false]);
  expect(series).toMatchObject([{ seriesId: old.series.seriesId, wins: old.series.view.wins }]);
  expect(ok(await server.api.club(old.uploaded.id)).club).toMatchObject(old.uploaded);
  const { gameId } = old.games.everything;
  const { events } = ok(await server.api.events(gameId));
  const commits = ({ database }) =>
    database.read(database.sql.selectFrom("commits").select("archive").where("stream_id", "=", gameId));
  await eventually(async () => {
    let rows;
    await delay(200);
    await server.restart(0, async () => void (rows = await withStore(server, commits)));
    expect(rows).toEqual([{ archive: expect.anything() }]);
  });
  expect(ok(await server.api.events(gameId)).events).toEqual(events);
}

test("an uploaded club never expires, since only a browser knows whether it is listed", async () => {
  const old = stored();
  old.db.close();
  await withStore({ data: old.data }, async ({ clubs }) => {
    await clubs.add({ ...(await clubs.get(old.uploaded.id)), expiresAt: 1 });
    await clubs.unlist("anyone", old.uploaded.id, 1);
    await clubs.expire(4e12, 5e12);
    expect(await clubs.get(old.uploaded.id)).toMatchObject({ expiresAt: null });
  });
});

test("its seats can be adopted, and its finished games are archived", async () => {
  const old = stored();
  await expectSeatsAdoptedAndGamesArchived(await old.serve(), old);
});

test.runIf(needsPostgres())("the same holds in PostgreSQL", async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  const databaseUrl = await postgres.database();
  const database = new PostgresDatabase(databaseUrl, 60_000);
  await migrate(database, ENVIRONMENT, MIGRATIONS.slice(0, 1));
  const old = stored();
  for (const table of ["games", "log", "documents"]) {
    await database.sql
      .insertInto(table)
      .values(old.db.prepare(`SELECT * FROM ${table}`).all())
      .execute();
  }
  await database.close();
  await expectSeatsAdoptedAndGamesArchived(await old.serve({ databaseUrl }), old);
});
