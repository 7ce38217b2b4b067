import { averageClub, type Club } from "@hotcorner/rules";
import { expect, test } from "vitest";
import { statusOn } from "./availability";
import type { ClubReport } from "./report";
import { NO_WORKLOAD, workloadAfter } from "./workload";

const club = averageClub();

/** As much of a club's game as availability depends on. `faced` has each pitcher's batters, the starter's first. */
function game(faced: Record<string, number>, more: Partial<ClubReport> = {}) {
  const outings = Object.entries(faced).map(([pitcher, batters], place) => ({
    pitcher,
    batters,
    starter: place === 0,
  }));
  return { outings, batting: [], injuries: [], ...more };
}

const DAY_OFF = null;

function after(days: (ReturnType<typeof game> | null)[], who: Club = club, limitOver?: number) {
  const workload = days.reduce((sum, each, day) => (each ? workloadAfter(sum, day, each) : sum), NO_WORKLOAD);
  return statusOn(days.length, who, workload, limitOver);
}

const starts = (count: number) => Array.from({ length: count }, (_, n) => game({ [`pitcher${n + 1}`]: 27 }));
const inEra = (completeGameShare: number) => ({ ...club, style: { ...club.style, completeGameShare } });

test("a starter needs three days off, and a travel day is one", () => {
  expect(after(starts(3)).pitcher1).toEqual({ out: "afterStart" });
  expect(after(starts(4)).pitcher1).toBeUndefined();
  expect(after([...starts(3), DAY_OFF]).pitcher1).toBeUndefined();
});

test("he is weary on three days' rest in the era of five-man rotations, and needed only two in the dead-ball era", () => {
  expect(after(starts(4), inEra(0.02)).pitcher1).toEqual({ weary: 1 });
  expect(after(starts(5), inEra(0.02)).pitcher1).toBeUndefined();
  expect(after(starts(3), inEra(0.7)).pitcher1).toBeUndefined();
});

test("a reliever is weary after two days in a row, and out after three or after long relief", () => {
  const day = (batters: number) => game({ pitcher1: 20, pitcher7: batters });
  expect(after([day(3)]).pitcher7).toBeUndefined();
  expect(after([day(3), day(3)]).pitcher7).toEqual({ weary: 1 });
  expect(after([day(3), day(3), day(3)]).pitcher7).toEqual({ out: "afterThreeDays" });
  expect(after([day(15)]).pitcher7).toEqual({ out: "afterLongRelief" });
});

test("an injury lasts its number of games, whatever the days off", () => {
  const hurt = game({ pitcher1: 27 }, { injuries: [{ player: "SS", games: 2 }] });
  expect(after([hurt, DAY_OFF, game({}), DAY_OFF]).SS).toEqual({ out: "injured" });
  expect(after([hurt, game({}), game({})]).SS).toBeUndefined();
});

test("with limits on, a part-timer gets only his share, and a regular plays on", () => {
  const games = [game({}, { batting: ["bench1", "SS"].map((id) => ({ id, PA: 8 })) })];
  expect(after(games, club, 7)).toEqual({ bench1: { out: "shareUsed" } });
  expect(after(games)).toEqual({});
});

test("a reliever who has used his share sits out, even on a day when he would only be weary", () => {
  const pitchers = club.pitchers.map((each, n) => ({ ...each, starts: n < 4 ? 40 : 0, reliefGames: n < 4 ? 0 : 5 }));
  const outing = game({ pitcher1: 27, pitcher7: 8 });
  expect(after([outing], { ...club, pitchers }).pitcher7).toEqual({ weary: 1 });
  expect(after([outing], { ...club, pitchers }, 7).pitcher7).toEqual({ out: "shareUsed" });
});

test("however hard a staff was used, three can pitch", () => {
  const status = after([game(Object.fromEntries(club.pitchers.map(({ id }) => [id, 25])))]);
  expect(club.pitchers.filter(({ id }) => !status[id]?.out)).toHaveLength(3);
});
