import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { CompiledQuery } from "kysely";
import { expect, test } from "vitest";
import { ok } from "../live/ballpark";
import { newManager } from "../live/manager-steps";
import { startSeries } from "../live/series-steps";
import { serveInStillTime } from "../live/still-time";
import { hotcorner } from "../support/hotcorner";
import { withStore } from "../support/store";
import { eventually, MATCH, openGame } from "./viewer";

const GAMES = 12;

const bytesIn = (folder: string) =>
  readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);

test("a finished game comes to take 20 KB of disk at most, and is served as it was", async () => {
  const server = await serveInStillTime();
  await server.restart();
  const empty = statSync(join(server.data, "hotcorner.db")).size;
  const games = await Promise.all(Array.from({ length: GAMES }, () => openGame(server.url)));
  await Promise.all(games.map((game) => game.play()));
  await eventually(() => expect((bytesIn(server.data) - empty) / GAMES).toBeLessThanOrEqual(20_000));
  await server.restart();
  for (const game of games) {
    await game.agree(server.url);
    const [{ message, seq }] = game.managers[0].acknowledged;
    await eventually(async () => expect(await game.managers[0].ask("command", message)).toEqual({ ok: true, seq }));
  }
});

test("reads write nothing, and the lists that are rebuilt from the logs are those that were stored", async () => {
  const server = await serveInStillTime();
  const ann = await newManager(server, "Ann");
  const series = await startSeries({ ...server, api: ann.api }, { opponent: "computer" });
  await series.playGame();
  const { gameId } = ok(await ann.api.createGame({ ...MATCH, seat: "home", opponent: "anyone" }));
  const read = () => Promise.all([series.view(), ann.api.me(), ann.api.lobby(), ann.api.game(gameId)]);
  const query = (sql: string) =>
    withStore(server, async ({ database }) => (await database.sql.executeQuery(CompiledQuery.raw(sql))).rows);
  const tables = async () => [
    await query("SELECT * FROM listings ORDER BY stream_id"),
    await query("SELECT stream_id, MAX(version) FROM commits GROUP BY 1"),
  ];
  await series.view();
  let stored;
  await server.restart(0, async () => void (stored = await tables()));
  const replies = await read();
  await server.restart(0, async () => {
    expect(await tables()).toEqual(stored);
    await query("DELETE FROM listings");
    expect(hotcorner("rebuild", "--data", server.data)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(": 4."),
    });
    expect(await tables()).toEqual(stored);
  });
  expect(await read()).toEqual(replies);
});
