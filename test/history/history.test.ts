import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ClubLibrary } from "@hotcorner/cards";
import { writeLahman } from "@hotcorner/cards/testing/invented-league";
import { winProbabilities } from "@hotcorner/manager/win-probabilities";
import { History, replayOf, takeOver } from "@hotcorner/retrosheet/history";
import { inventedGame, quiet, writeFiles, writeInventedSeason } from "@hotcorner/retrosheet/testing/invented-history";
import { fold, statesOf } from "@hotcorner/rules";
import { RETROSHEET_NOTICE } from "@hotcorner/scorebook";
import { verifyLog } from "@hotcorner/scorebook/verify/verify";
import { beforeAll, describe, expect, test } from "vitest";
import { NEVER, ofType, ok, openTab, refusal } from "../live/ballpark";
import { hotcorner, scratch } from "../support/hotcorner";
import { startServer, type TestServer } from "../support/server";
import { faultsOfReplay, faultsOfTakeOver } from "./checks";

const GAME = "BRO194110040";
const SEAT = { seat: "home", name: "Me" } as const;
let server: TestServer;

beforeAll(async () => {
  server = await startServer();
  expect(await server.api.history()).toMatchObject({ seasons: [], moments: [] });
  expect(await server.api.realGame(GAME)).toEqual(refusal("unknown_game", /1941eve\.zip.*allpost\.zip/));
  const { stdout } = hotcorner("import", writeInventedSeason(scratch()), "--data", server.data);
  expect(stdout).toMatch(/^Imported 8 games of 1941/);
  expect(stdout).toContain(RETROSHEET_NOTICE);
});

describe("the command", () => {
  test("history prints a line a game, with each play as it stood beforehand", () => {
    const data = scratch();
    hotcorner(
      "import",
      writeFiles(scratch(), [["1941BRO.EVN", inventedGame([["D7", "S8.2-H", "K"]])]]),
      "--data",
      data,
    );
    const { stdout, stderr } = hotcorner("history", "1941", "--format", "json", "--data", data);
    const { gameId, score, plays } = JSON.parse(stdout);
    expect([gameId, score, stderr.trim()]).toEqual(["BRO194106010", { visitor: 1, home: 0 }, RETROSHEET_NOTICE]);
    expect(plays[1]).toMatchObject({
      ...{ n: 2, inning: 1, half: "top", batting: "visitor", outs: 0, bases: [null, "v1", null] },
      ...{ score: { visitor: 0, home: 0 }, batter: "v2", pitcher: "h9" },
    });
  });

  test("history lists the years, or one club's games, and says what is missing", () => {
    const history = (...args: string[]) => hotcorner("history", ...args, "--data", server.data);
    expect(history().stdout).toBe("1941  regular season and post-season\n");
    expect(history("1941", "--club", "bos").stdout.trim().split("\n")).toHaveLength(3);
    expect(history("1986")).toMatchObject({ status: 2, stderr: expect.stringContaining("1986eve.zip") });
  });

  test("import takes a folder of both kinds, and names a faulty file's line", () => {
    const folder = writeFiles(writeLahman(scratch()), [["1941BRO.EVN", inventedGame([["K"]])]]);
    expect(hotcorner("import", folder, "--data", scratch()).stdout).toMatch(/Imported 4 clubs[^]*Imported 1 game/);
    const faulty = writeFiles(scratch(), [["1941BRO.EVN", inventedGame([["K"]]).replace(",K", ",K.1-2")]]);
    expect(hotcorner("import", faulty, "--data", scratch())).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("1941BRO.EVN, line 22:"),
    });
  });

  test("a backup holds the real games", () => {
    const copy = join(scratch(), "copy");
    hotcorner("backup", copy, "--data", server.data);
    expect(new History(copy).games(1941)).toHaveLength(8);
  });
});

describe("the routes", () => {
  test("a season is browsed by date, club and series", async () => {
    const ids = async (query = {}) => ok(await server.api.realSeason(1941, query)).games.map(({ gameId }) => gameId);
    expect(await ids()).toEqual(["BRO194104150", "NYA194104150"]);
    expect(await ids({ club: "NYA" })).toEqual(["NYA194104150", "NYA194104160", "NYA194104180", GAME, "BRO194110050"]);
    expect(await ids({ club: "SLN", date: "1941-04-18" })).toEqual(["BRO194104180"]);
    expect(await server.api.realSeason(1941)).toMatchObject({
      series: [{ name: "World Series", games: [{ gameId: GAME }, {}] }],
      notice: RETROSHEET_NOTICE,
    });
    expect(await server.api.realSeason(1942)).toEqual(refusal("not_found", /1942eve\.zip/));
    expect(await server.api.realSeason(1941, { date: "June" })).toEqual(refusal("malformed", /date/));
  });

  test("friends take over a real game before an observer, and it scores whole, verifies and forks again", async () => {
    const real = ok(await server.api.realGame(GAME));
    const { inning, half, outs, bases, score } = [...statesOf(real.events)].filter(
      ({ event }) => event.type === "PlayMade",
    )[59].before!;
    const { gameId, token, invite } = ok(await server.api.takeOver(GAME, { ...SEAT, play: 60 }));
    const friend = ok(await server.api.takeSeat(gameId, { invite: invite!, name: "You" }));
    const tabs = await Promise.all([token, friend.token].map((each) => openTab(server, gameId, each, NEVER)));
    expect(tabs[0].state).toMatchObject({ inning, half, outs, bases, score });
    expect(await server.api.game(gameId)).toMatchObject({ origin: { gameId: GAME, play: 60 } });
    const [log] = await Promise.all([await openTab(server, gameId), ...tabs].map((tab) => tab.playOut()));
    expect(verifyLog(log)).toMatchObject({ status: "verified", inheritedPlays: 59 });

    const file = join(scratch(), "game.jsonl");
    writeFileSync(file, await (await fetch(`${server.url}/api/games/${gameId}/log.jsonl`)).text());
    expect(hotcorner("box", file)).toMatchObject({
      stdout: expect.stringContaining("What really happened: On October 4, 1941"),
      stderr: `${RETROSHEET_NOTICE}\n`,
    });
    const out = scratch();
    hotcorner("export", file, "--format", "csv", "--out", out);
    expect(readFileSync(join(out, "NOTICE.txt"), "utf8")).toContain(RETROSHEET_NOTICE);

    const again = ok(
      await server.api.fork(gameId, { ...SEAT, opponent: "computer", seq: ofType(log, "PlayMade")[0].seq }),
    );
    const replayed = await (await openTab(server, again.gameId, again.token, NEVER)).playOut();
    expect(verifyLog(replayed)).toMatchObject({ status: "verified", inheritedPlays: 59 });
  });

  test("a die that was due is rolled from the committed deck, when the computer sits down", async () => {
    const shelled = inventedGame([[...Array(6).fill("HR"), "K", "K", "K"], ["K"]], { id: "BRO194107040" });
    const own = await startServer();
    hotcorner("import", writeFiles(scratch(), [["1941BRO.EVN", shelled]]), "--data", own.data);
    const { gameId, token } = ok(await own.api.takeOver("BRO194107040", { ...SEAT, opponent: "computer", play: 10 }));
    const log = await (await openTab(own, gameId, token, NEVER)).playOut();
    expect(log[3]).toMatchObject({ type: "EarlyHookSettled", draws: [{ for: "die" }] });
    expect(verifyLog(log).status).toBe("verified");
    expect(fold(log).score.visitor).toBeGreaterThanOrEqual(6);
  });

  test("a play or a game that is not there is refused with its reason", async () => {
    expect(await server.api.takeOver(GAME, { ...SEAT, play: 999 })).toEqual(refusal("illegal", /no play 999/));
    expect(await server.api.takeOver(GAME, { ...SEAT, play: 0 })).toEqual(refusal("malformed", /play/));
    expect(await server.api.takeOver("../seasons", { ...SEAT, play: 1 })).toEqual(
      refusal("unknown_game", /not a real game's id/),
    );
  });
});

test("games of random managers replay as they were played, and can be finished from any play", () => {
  const library = new ClubLibrary(server.data);
  for (const [at, imported] of new History(server.data).games(1941).entries()) {
    const day = imported.open();
    expect(faultsOfReplay(day.game, ok(replayOf(library, day)).events)).toEqual([]);
    for (let play = 1 + at; play <= day.game.plays.length; play += 24) {
      const choice = { play, beforeChanges: at % 2 === 1 };
      expect(faultsOfTakeOver(day.game, ok(takeOver(library, day, choice)).matchup, choice)).toEqual([]);
    }
  }
});

test("a game of a season with no cards has the odds of two ordinary clubs", () => {
  const data = scratch();
  const game = inventedGame([["HR", "K", "K", "K"], ...quiet(17)], { id: "BRO195506010" });
  hotcorner("import", writeFiles(scratch(), [["1955BRO.EVN", game]]), "--data", data);
  const { events, unplayable } = ok(replayOf(new ClubLibrary(data), new History(data).games(1955)[0].open()));
  expect(unplayable).toMatch(/no cards/);
  const chances = winProbabilities(events).map(({ home }) => home);
  expect(chances.filter(Number.isNaN)).toEqual([]);
  expect(chances[0]).toBeCloseTo(0.5, 1);
  // One run down with the top of the ninth to come, a real home club wins about one game in seven.
  expect(chances.at(-7)).toBeGreaterThan(0.1);
  expect(chances.at(-7)).toBeLessThan(0.2);
});
