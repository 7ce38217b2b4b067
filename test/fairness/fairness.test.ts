// Quick, seeded versions of test/fairness/report.ts. Each limit allows for the few games played.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { starterClubs } from "@hotcorner/cards";
import { exhibitionGame } from "@hotcorner/manager/exhibition";
import { playGame, wholeLog } from "@hotcorner/manager/play-game";
import { clubFaults, printedClub, type Club } from "@hotcorner/rules";
import { verifyLog } from "@hotcorner/scorebook/verify/verify";
import { beforeAll, describe, expect, test } from "vitest";
import { leagueOf } from "../../packages/cards/src/dealing/leagues";
import { cardRates, meanRates } from "../../packages/cards/src/math/rates";
import { HAS_LAHMAN, importYears } from "../accuracy/real-seasons";
import { ROOT } from "../support/hotcorner";
import { dealt, log5, parkEffect, rangeGap, winningShare } from "./measures";

const starter = (id: string) => starterClubs().get(id)!;

test.each([1930, 2019])("in %i a range 1 shortstop saves 25 to 50 runs against a range 5", (season) => {
  expect(rangeGap("SS", season)).toBeGreaterThan(25);
  expect(rangeGap("SS", season)).toBeLessThan(50);
});

test.each(["1B", "3B", "LF", "RF"] as const)("range is worth less at %s", (position) => {
  expect(rangeGap(position, 1989)).toBeGreaterThan(10);
  expect(rangeGap(position, 1989)).toBeLessThan(25);
});

test("Coors Field gives the runs that its rating says", () => {
  const clubs = { visitor: starter("1998-NYA"), home: starter("1995-ATL") };
  expect(Math.abs(parkEffect(clubs, "1999-COL", 400, "coors") / 1.54 - 1)).toBeLessThan(0.1);
});

test("a game with range plays, dealt across a century, verifies from its log", () => {
  const deal = dealt({ visitor: starter("1906-CHN"), home: starter("2019-HOU") });
  const logs = [1, 2, 3, 4, 5, 6].map((number) => {
    const game = exhibitionGame({ name: "verify", seed: "verify", ...deal }, number);
    return JSON.parse(JSON.stringify(wholeLog(playGame(game), game.secret)));
  });
  expect(logs.flat().some(({ twist }) => twist === "runDown")).toBe(true);
  for (const log of logs) expect(verifyLog(log)).toMatchObject({ status: "verified" });
});

test("the clubs in a log of 1.0.0, which have no range or source, can be dealt for a rematch", () => {
  const log = gunzipSync(readFileSync(join(ROOT, "test/released/1.0.0/logs/series.jsonl.gz"))).toString();
  const { clubs } = JSON.parse(log.split("\n")[0]!);
  const deal = dealt(clubs, { season: 1908, park: "1999-COL" });
  expect(deal.clubs.home.batters.every(({ shift }) => shift)).toBe(true);
  expect(printedClub(deal.clubs.home)).toEqual(clubs.home);
  expect(playGame(exhibitionGame({ name: "old", seed: "old", ...deal }, 1)).state.result?.reason).toBe("played");
});

describe.runIf(HAS_LAHMAN)("imported seasons", () => {
  let imported: Awaited<ReturnType<typeof importYears>>;
  beforeAll(async () => void (imported = await importYears([1908, 1914, 1943, 2019])), 120_000);
  const library = () => imported.library;
  const real = (id: string) =>
    library()
      .season(parseInt(id))!
      .clubs.find(({ club }) => club.id === id)!;

  test("the 1908 Cubs beat the 2019 Tigers about as log5 says", () => {
    const [cubs, tigers] = [real("1908-CHN"), real("2019-DET")];
    const won = winningShare(cubs.club, tigers.club, {}, 1000, "cubs");
    expect(Math.abs(won - log5(cubs.real, tigers.real, 1.83))).toBeLessThan(0.1);
  });

  test("every club can be dealt into either end of history, and gives back its printed cards", () => {
    const clubs = ["1908", "1914", "1943", "2019"].flatMap((year) => library().search(year));
    for (const club of clubs.map(({ id }) => library().club(id) as Club)) {
      for (const choice of [
        { season: 1908, park: "1965-LAN" },
        { season: 2019, park: "1995-COL" },
      ]) {
        const { home } = dealt({ visitor: club, home: club }, choice).clubs;
        expect(clubFaults(home), club.id).toEqual([]);
        expect(printedClub(home), club.id).toEqual(club);
      }
    }
  });

  test.each([1908, 2019])("the shipped baseline of %i is that of today's cards", (year) => {
    const clubs = library()
      .season(year)!
      .clubs.filter(({ club }) => club.league === "NL");
    const average = meanRates(
      clubs.flatMap(({ club }) => club.batters),
      ({ card }) => cardRates(card),
      ({ turnShare }) => turnShare!,
    );
    const advice = "Write the baselines again: see docs/contributing.md.";
    for (const [outcome, rate] of Object.entries(leagueOf(year, "NL").batter)) {
      expect(Math.abs(average[outcome as "K"] - rate), advice).toBeLessThan(0.002);
    }
  });
});
