import { readCardFiles, writeCardFiles, type ClubLibrary } from "@hotcorner/cards";
import { WOBA } from "@hotcorner/cards/math/rates";
import { playGame } from "@hotcorner/manager/play-game";
import { clubFaults, onlySwitches, pbShare, PRESETS, type Batter, type Club } from "@hotcorner/rules";
import { beforeAll, describe, expect, test } from "vitest";
import { hotcorner } from "../support/hotcorner";
import {
  averageBatter,
  averagePitcher,
  blended,
  cardOdds,
  halfInningRuns,
  matchup,
  workOf,
  type Odds,
} from "./exact-runs";
import { HAS_LAHMAN, importYears, YEARS } from "./real-seasons";

const GUARD = { guardLine: true };
const RUNS = {
  R: { plain: halfInningRuns("RN"), guarded: halfInningRuns("RN", GUARD) },
  L: { plain: halfInningRuns("LN"), guarded: halfInningRuns("LN", GUARD) },
};

const HANDS = (["R", "L", "S"] as const).flatMap((bats) =>
  (["R", "L"] as const).map((throws) => [bats, throws] as const),
);

function evenMatchup(bats: Batter["bats"], throws: "R" | "L", platoon: boolean): Odds {
  const odds = (whose: "batter" | "pitcher") => cardOdds(whose, { batter: { bats }, pitcher: { throws } }, {}, platoon);
  return matchup(0.5, odds("pitcher"), odds("batter"));
}

function hitsIn(odds: Odds) {
  return [...odds].reduce((sum, [result, chance]) => sum + (/^\d|HR/.test(result) ? chance : 0), 0);
}

test("left and right is worth about 20 points of wOBA to a right-handed batter, and 30 to a left-handed one", () => {
  const split = (bats: "R" | "L", other: "R" | "L") =>
    WOBA["1B"] * (hitsIn(evenMatchup(bats, other, true)) - hitsIn(evenMatchup(bats, bats, true)));
  expect(split("R", "L")).toBeCloseTo(0.02, 2);
  expect(split("L", "R")).toBeCloseTo(0.03, 2);
});

describe.runIf(HAS_LAHMAN)("cards made from real seasons", () => {
  let library: ClubLibrary;
  let data: string;
  beforeAll(async () => void ({ library, data } = await importYears(YEARS)));
  const majors = (year: number) => library.season(year)!.clubs.map(({ club }) => club);
  const battersOf = (clubs: readonly Club[]) => clubs.flatMap((club) => club.batters);

  describe.each(YEARS)("%i", (year) => {
    test("every club is valid, finishes a game, and reads back from its CSV files", async () => {
      const clubs = library.search(`${year}-`).map(({ id }) => library.club(id)!);
      expect(clubs.length).toBeGreaterThanOrEqual(16);
      for (const [at, home] of clubs.entries()) {
        expect(clubFaults(home), home.id).toEqual([]);
        const switches = onlySwitches(at % 2 ? [...PRESETS.advanced, "dh"] : PRESETS.advanced);
        const { state } = playGame({
          gameId: "",
          secret: home.id,
          clubs: { visitor: clubs.at(at - 1)!, home },
          switches,
        });
        expect(state.result?.winner, home.id).toBeTruthy();
        const { batters, pitchers } = writeCardFiles(home);
        const read = await readCardFiles(
          { name: "", bytes: Buffer.from(batters) },
          { name: "", bytes: Buffer.from(pitchers) },
        );
        expect(read.ok && read.club).toEqual({ ...home, custom: true });
      }
    });

    test("a lower PB range never helps a pitcher against his league's average batter", () => {
      for (const league of ["AL", "NL"]) {
        const clubs = majors(year).filter((club) => club.league === league);
        const hitting = clubs.flatMap((club) => (club.dh ? [] : club.pitchers));
        // Pitchers take about one turn in twelve where they bat, and weaken the average.
        const ninth = blended(
          hitting.map((pitcher) => [cardOdds("batter", { batter: pitcher.batting }), pitcher.starts]),
        );
        // prettier-ignore
        const batter = blended([[averageBatter(battersOf(clubs)), 11], [ninth, Math.min(1, hitting.length)]]);
        for (const pitcher of clubs.flatMap((club) => club.pitchers)) {
          const card = cardOdds("pitcher", { pitcher });
          // A card that retires nearly three batters in four is far better than any league's average batter's.
          if ((card.get("Out") ?? 0) + (card.get("K") ?? 0) > 0.72) continue;
          const runs = [2, 3, 5, 7, 9, 12].map((top) => RUNS.R.plain(matchup(pbShare(top), card, batter)));
          expect(runs, pitcher.name).toEqual(runs.toSorted((a, b) => b - a));
        }
      }
    });

    test.each(["R", "L"] as const)("guarding the line stops doubles and costs a few runs against %s", (hand) => {
      const { share, card } = averagePitcher(majors(year));
      const batters = battersOf(majors(year)).filter(({ bats }) => bats === hand);
      const [plain, guarded] = [averageBatter(batters), averageBatter(batters, GUARD)];
      expect(guarded.get("2B7")).toBeLessThan(0.7 * plain.get("2B7")!);
      const cost = RUNS[hand].guarded(matchup(share, card, guarded)) / RUNS[hand].plain(matchup(share, card, plain));
      expect(cost).toBeGreaterThan(1);
      expect(cost).toBeLessThan(1.15);
    });

    test("left and right moves the league's hits by less than one in a hundred", () => {
      const [batters, pitchers] = [battersOf(majors(year)), majors(year).flatMap((club) => club.pitchers)];
      const hits = (platoon: boolean) => {
        const matchups = HANDS.flatMap(([bats, throws]) => {
          const turns = batters.reduce((sum, batter) => sum + (batter.bats === bats ? batter.turnShare! : 0), 0);
          const work = pitchers.reduce((sum, pitcher) => sum + (pitcher.throws === throws ? workOf(pitcher) : 0), 0);
          return [[evenMatchup(bats, throws, platoon), turns * work] as const];
        });
        return hitsIn(blended(matchups));
      };
      expect(Math.abs(hits(true) / hits(false) - 1)).toBeLessThan(0.01);
    });
  });

  test("where the Negro Leagues did not record strikeouts, the cards say that they are estimated", () => {
    const gibson = (id: string) => library.club(id)!.batters.find(({ name }) => name === "Josh Gibson");
    expect(gibson("1943-HG")?.estimated).toContain("card");
    expect(library.club("1989-OAK")!.batters.flatMap(({ estimated }) => estimated ?? [])).toEqual([]);
  });

  // One replay is too few to hold to the ten-replay limits, so each has three standard errors of one replay added.
  test("one seeded replay of 1968 comes out as the season did", () => {
    const { stdout } = hotcorner("season", "1968", "--seed", "1", "--format", "json", "--data", data);
    const { perTeamGame, real, correlation } = JSON.parse(stdout);
    const limits = { R: 0.01, H: 0.02, HR: 0.03, BB: 0.03, SO: 0.03, GIDP: 0.1, SF: 0.1, E: 0.1, WP: 0.1 };
    for (const [count, limit] of Object.entries(limits)) {
      // Runs come in bunches, which makes them half as noisy again as a plain count.
      const error = (count === "R" ? 1.5 : 1) / Math.sqrt(3240 * real.perTeamGame[count]);
      expect(Math.abs(perTeamGame[count] / real.perTeamGame[count] - 1), count).toBeLessThan(limit + 3 * error);
    }
    expect(correlation).toBeGreaterThan(0.6);
  });
});
