import { Api } from "@hotcorner/protocol";
import { SWITCHES } from "@hotcorner/rules";
import { boxScore } from "@hotcorner/scorebook";
import { readLog } from "@hotcorner/scorebook/reading/read-log";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { NEVER, ofType, ok, openTab } from "../live/ballpark";
import { hotcorner } from "../support/hotcorner";
import { startServer, type TestServer } from "../support/server";
import { expectLeaguesToGoOn } from "./league";
import { printed, RELEASED, unpack, type Expected } from "./release";

const versions = readdirSync(RELEASED).filter((name) => /^\d/.test(name));

test("every rule switch has a stored game in some release", () => {
  const logs = versions.flatMap((version) => readdirSync(join(RELEASED, version, "logs")));
  expect(logs).toEqual(expect.arrayContaining(SWITCHES.map((name) => `${name}.jsonl.gz`)));
});

describe.each(versions)("what release %s stored", (version) => {
  const folder = unpack(version);
  const expected: Expected = JSON.parse(readFileSync(join(folder, "expected.json"), "utf8"));
  const logOf = (name: string) => join(folder, "logs", `${name}.jsonl`);
  let server: TestServer;
  beforeAll(async () => void (server = await startServer({ data: join(folder, "data"), args: ["--no-rate-limit"] })));

  test.each(Object.entries(expected.games))(
    "the game '%s' opens whole, with the same box score",
    async (name, game) => {
      const lines = readFileSync(logOf(name), "utf8").trim().split("\n");
      expect(ok(await server.api.events(game.gameId)).events).toEqual(lines.map((line) => JSON.parse(line)));
      const read = readLog(readFileSync(logOf(name)));
      expect(read.ok && boxScore(read.log)).toMatchObject(game.box);
    },
  );

  test("its finished logs still verify", () => {
    const finished = Object.keys(expected.games).filter((name) => name !== "unfinished");
    expect(hotcorner("verify", ...finished.map(logOf))).toMatchObject({ status: 0 });
    expect(hotcorner("verify", logOf("unfinished")).status).toBe(3);
  });

  test("an unfinished game plays on from its sealed declaration", async () => {
    const { gameId } = expected.games.unfinished;
    const tabs = await Promise.all(
      Object.values(expected.unfinished).map((token) => openTab(server, gameId, token, NEVER)),
    );
    const [log] = await Promise.all(tabs.map((tab) => tab.playOut()));
    expect(ofType(log, "DeclarationsRevealed")[0].defense.declaration.infield).toBe("corners");
    expect(ofType(log, "GameEnded")[0].reason).toBe("played");
  });

  test("a series keeps its results and goes on", async () => {
    const { seriesId, token, view } = expected.series;
    const before = ok(await server.api.series(seriesId));
    expect(before).toMatchObject(view);
    await (await openTab(server, before.currentGameId!, token, NEVER)).playOut();
    const { wins } = ok(await server.api.series(seriesId));
    expect(wins.home + wins.visitor).toBe(2);
  });

  test.each(expected.manager?.keys ?? [])("a manager's key %# brings his name, games and record", async (key) => {
    expect(await new Api(server.url, key).me()).toMatchObject(expected.manager!.view);
  });
  // Not a skipped test where a release had no leagues, since CI allows none.
  if (expected.leagues)
    test("its leagues show what they showed, and go on", () => expectLeaguesToGoOn(server, expected.leagues));

  test.each(expected.history ? [expected.history] : [])(
    "imported real games have the same plays (%#)",
    async (lines) => {
      const games = (text: string) =>
        text
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line));
      const { stdout } = hotcorner("history", "1941", "--format", "json", "--data", join(folder, "data"));
      expect(games(stdout)).toMatchObject(games(lines));
      expect(await server.api.realGame(games(lines)[0].gameId)).toMatchObject({ ok: true, unplayable: null });
    },
  );

  test("an uploaded club, an imported season and card files are as they were", async () => {
    expect(ok(await server.api.club(expected.uploaded.id)).club).toMatchObject(expected.uploaded);
    expect(expected.statistics).not.toBeNull();
    expect(await server.api.club("1990-BRY")).toMatchObject({ statistics: expected.statistics });
    expect(printed("club", join(folder, "cards/batters.csv"), join(folder, "cards/pitchers.csv"))).toMatchObject(
      expected.cards,
    );
  });
});
