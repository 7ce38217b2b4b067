import { Api } from "@hotcorner/protocol";
import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { BIN, hotcorner, scratch } from "../support/hotcorner";
import { startServer } from "../support/server";
import { needsPostgres, startPostgres } from "../support/services";
import { storeAt } from "../support/store";
import { expectEachCommandOnce } from "./receipts";
import { events, newGame } from "./sample-writes";
import { MATCH, openGame, post, storedLog, Viewer } from "./viewer";

const refused = (reason: RegExp) => ({ status: 2, stderr: expect.stringMatching(reason) });

test("a backup taken in mid-play restores, and its games can be finished with the same tokens", async () => {
  const server = await startServer();
  mkdirSync(join(server.data, "seasons"));
  writeFileSync(join(server.data, "seasons", "note"), "kept");
  const game = await openGame(server.url, { rules: { switches: { sealed: true } } });
  await game.playTo(30);
  const copy = join(scratch(), "last night's", "copy");
  let copied = false;
  const playing = game.play(
    () => copied || game.managers[0].log.length > 200,
    () => 20,
  );
  const { stdout } = await promisify(execFile)(process.execPath, [BIN, "backup", copy, "--data", server.data]);
  copied = true;
  await playing;
  expect(stdout).toContain("Copied 1 game");
  expect(readFileSync(join(copy, "seasons", "note"), "utf8")).toBe("kept");

  const restored = await startServer({ data: copy });
  const log = await storedLog(restored.url, game.gameId);
  expect(log.length).toBeGreaterThanOrEqual(30);
  expect(log).toEqual((await game.agree(server.url)).slice(0, log.length));
  const managers = game.secrets.slice(0, 2).map((token) => new Viewer(restored.url, game.gameId, token));
  await Promise.all(managers.map((manager) => manager.play()));
  await game.play();
  // The same deck and the same answers make the same game.
  const ending = (viewer: Viewer) => viewer.log.at(-2);
  expect(ending(managers[0])).toEqual({ ...ending(game.managers[0]), type: "GameEnded" });
});

test("a backup overwrites nothing, and needs a sound database", async () => {
  const [data, target] = [scratch(), scratch()];
  expect(hotcorner("backup", join(target, "copy"), "--data", data)).toMatchObject(refused(/no database/));
  writeFileSync(join(data, "hotcorner.db"), "A shopping list. ".repeat(99));
  expect(hotcorner("backup", data, "--data", data)).toMatchObject(refused(/already exists/));
  expect(hotcorner("backup", join(target, "copy"), "--data", data)).toMatchObject(refused(/not a database/));
  expect(readdirSync(target)).toEqual([]);
});

test.runIf(needsPostgres())(
  "an installation moves to PostgreSQL whole, and play goes on",
  async ({ onTestFinished }) => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.remove());
    const databaseUrl = await postgres.database();
    let server = await startServer();
    const { data } = server;
    const move = () => hotcorner("move-to-postgres", "--data", data, "--database-url", databaseUrl);
    const game = await openGame(() => server.url);
    await game.playTo(50);
    await game.managers[0].ask("chat", { text: "Good luck ⚾" });
    const { key } = await post(`${server.url}/api/managers`, { name: "Ann" });
    await post(
      `${server.url}/api/series`,
      { ...MATCH, opponent: "computer", length: { games: 2 } },
      { authorization: `Bearer ${key}` },
    );
    const me = await new Api(server.url, key).me();
    expect(move()).toMatchObject(refused(/Stop it first/));
    await server.stop();

    const before = await storeAt({ data });
    const ids = Array.from({ length: 600 }, (_, index) => `filler-${index}`);
    await Promise.all(ids.map((id) => before.streams.create(newGame(id, { events: events(1, 3), expiresAt: 4e12 }))));
    await before.streams.archive(ids[0], { version: 1, seq: 3 }, { events: events(1, 3), receipts: [] });
    await before.clubs.add({ id: "note", body: { text: "é\0" }, expiresAt: 4e12 });
    const contents = (store) =>
      Promise.all([
        store.secret,
        store.streams.load(game.gameId),
        store.streams.load(ids[0]),
        store.streams.versions(ids),
        store.chat.latest(game.gameId, "managers", 9),
        store.clubs.get("note"),
      ]);
    const expected = await contents(before);
    await before.database.close();

    expect(move()).toMatchObject({ status: 0, stdout: expect.stringContaining("Games: 602. Chat lines: 1.") });
    expect(move()).toMatchObject(refused(/already in use/));
    const after = await storeAt({ data, databaseUrl });
    onTestFinished(() => after.database.close());
    expect(await contents(after)).toEqual(expected);

    server = await startServer({ args: ["--database-url", databaseUrl] });
    expect(await new Api(server.url, key).me()).toEqual(me);
    await game.play();
    await game.agree(server.url);
    expect(await game.managers[0].ask("chat", { text: "Good game" })).toMatchObject({ ok: true });
    await expectEachCommandOnce(after, game);
  },
);
