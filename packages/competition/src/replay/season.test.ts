import { averageClub, SIDES, type Club } from "@hotcorner/rules";
import { describe, expect, test } from "vitest";
import { seededRandom } from "@hotcorner/manager";
import { replayLeague } from "./league";
import { balancedSchedule, seasonLength } from "./schedule";

test.each([
  [[154, 153, 151, 154], 154],
  [[162, 163, 163, 162], 162],
  [[136, 137, 133, 139], 140],
  [[144, 143, 144, 144], 144],
  [[60, 58, 60, 60], 60],
])("clubs with %j decisions were scheduled for %i games", (decisions, games) => {
  expect(seasonLength(decisions)).toBe(games);
});

test.each([
  [8, 154, 0],
  [10, 162, 0],
  [14, 162, 2],
  [15, 162, 1],
  [15, 60, 1],
])("%i clubs each play %i games, half at home, meeting all others within %i games as often", (clubs, games, gap) => {
  const schedule = balancedSchedule(clubs, games, seededRandom("schedule"));
  for (let club = 0; club < clubs; club++) {
    for (const side of SIDES) expect(schedule.filter((game) => game[side] === club)).toHaveLength(games / 2);
    const meetings = [...Array(clubs).keys()]
      .filter((other) => other !== club)
      .map(
        (other) =>
          schedule.filter(({ home, visitor }) => home + visitor === club + other && [home, visitor].includes(club))
            .length,
      );
    expect(meetings.reduce((sum, count) => sum + count)).toBe(games);
    expect(Math.max(...meetings) - Math.min(...meetings)).toBeLessThanOrEqual(gap);
  }
});

describe("over a season", () => {
  const STARTS = [38, 34, 32, 28, 20, 10];
  const RELIEF = [0, 0, 0, 0, 10, 20, 75, 65, 55, 45, 30];
  const average = averageClub();
  const TIME: Record<string, number> = { C: 0.7, bench1: 0.3, "3B": 1, "1B": 0.6, DH: 0.4, RF: 1 };
  const club: Club = {
    ...average,
    batters: average.batters.map((batter) => ({
      ...batter,
      playingTime: TIME[batter.id] ?? (batter.id.startsWith("bench") ? 0.15 : 0.85),
    })),
    pitchers: average.pitchers.map((pitcher, n) => ({ ...pitcher, starts: STARTS[n] ?? 0, reliefGames: RELIEF[n]! })),
  };
  const clubs = [club, { ...club, id: "other" }];
  const league = { name: "test", clubs, games: 162, rules: { switches: { dh: false } } };
  const days = [...replayLeague(league, "season")].map(({ log, state, teams }) => {
    const side = teams.home === club.id ? "home" : "visitor";
    const set = log.find((event) => event.type === "LineupSet" && event.side === side);
    return { order: set?.type === "LineupSet" ? set.lineup.order : [], pitched: state.teams[side].pitched };
  });

  test("pitchers start as often as they really did, never without rest", () => {
    STARTS.forEach((real, n) => {
      const starts = [...days.keys()].filter((day) => days[day]!.pitched[0] === `pitcher${n + 1}`);
      expect(Math.abs(starts.length - real)).toBeLessThanOrEqual(2);
      starts.slice(1).forEach((day, at) => expect(day - starts[at]!).toBeGreaterThan(1));
    });
  });

  test("relievers get their real shares of the work", () => {
    const calls = days.flatMap(({ pitched }) => pitched.slice(1));
    RELIEF.forEach((real, n) => {
      const share = calls.filter((id) => id === `pitcher${n + 1}`).length / calls.length;
      expect(Math.abs(share - real / 300)).toBeLessThan(0.04);
    });
  });

  test("batters start their real shares of the games", () => {
    for (const { id, playingTime } of club.batters) {
      const starts = days.filter(({ order }) => order.some(({ player }) => player === id)).length;
      expect(Math.abs(starts - 162 * playingTime), id).toBeLessThanOrEqual(3);
    }
  });
});
