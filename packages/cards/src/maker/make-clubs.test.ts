import { BATTER_RESULTS, clubFaults, PITCHER_RESULTS, topOf, type Club } from "@hotcorner/rules";
import { describe, expect, test } from "vitest";
import { cardFit } from "./card-fit";
import { inventedLeague, seasonOf, type Row, type Tables } from "../testing/invented-league";
import { makeClubs } from "./make-clubs";
import { Scout } from "../scouting/scout";
import { surveySeason } from "../scouting/season-survey";
import { poolNameOf } from "../statistics/records";
import { poolOf } from "./pool";
import { cardRates, numbersOn, woba } from "../math/rates";

function poolFrom(tables: Tables) {
  const season = seasonOf(tables);
  return poolOf(season, poolNameOf(season.clubs[0]!));
}

function clubsFrom(tables: Tables) {
  const season = seasonOf(tables);
  return makeClubs(poolOf(season, poolNameOf(season.clubs[0]!)), new Scout(season.year, [surveySeason(season)]));
}

/** The clubs, with these cells changed for one player, or for all. */
function clubsWith(table: keyof Tables, playerID: string | null, cells: Row, tables = inventedLeague()): Club[] {
  const rows = tables[table].map((row) =>
    playerID === null || row.playerID === playerID ? { ...row, ...cells } : row,
  );
  // A club with far fewer runs than Teams gives it is taken to be missing some of its rows.
  const Teams = tables.Teams.map((row) => ({ ...row, R: 0, RA: 0 }));
  return clubsFrom({ ...tables, Teams, [table]: rows });
}

const batter = ([club]: Club[], id: string) => club!.batters.find((each) => each.id === id)!;
const pitcher = ([club]: Club[], id: string) => club!.pitchers.find((each) => each.id === id)!;
const [CATCHER, SHORTSTOP, RESERVE, ACE, CLOSER] = ["avn0", "avn4", "avn10", "avn15", "avn21"];

const pool = poolFrom(inventedLeague());
const clubs = clubsFrom(inventedLeague());

test("every club is valid, with its cards in the printed order and its regulars in its lineup", () => {
  for (const club of clubs) {
    expect(clubFaults(club)).toEqual([]);
    for (const { card } of club.batters) expect(Object.keys(card)).toEqual(BATTER_RESULTS.filter((r) => r in card));
    for (const { card } of club.pitchers) expect(Object.keys(card)).toEqual(PITCHER_RESULTS.filter((r) => r in card));
  }
  expect(clubs[0]?.orders.withDh).toContainEqual({ player: SHORTSTOP, position: "SS" });
  expect(clubs[0]?.orders.withDh).toContainEqual({ player: "avn8", position: "DH" });
  expect(clubs[0]?.rotation.toSorted()).toEqual(["avn15", "avn16", "avn17", "avn18", "avn19"]);
});

test("regulars' cards give their real wOBA", () => {
  const { batters } = cardFit(pool, new Map(clubs.map((club) => [club.id, club])));
  expect(batters.players).toBe(36);
  expect(batters.rms).toBeLessThan(0.005);
});

test("one home run in one at bat does not make a slugger", () => {
  const line = { G: 1, AB: 1, H: 1, "2B": 0, "3B": 0, HR: 1, BB: 0, IBB: 0, SO: 0, HBP: 0, SH: 0, SF: 0 };
  const { card } = batter(clubsWith("Batting", RESERVE, line), RESERVE);
  expect(numbersOn(card, "HR")).toBeLessThan(6);
});

test("more errors give a worse E", () => {
  const rating = (E: number) => batter(clubsWith("Fielding", SHORTSTOP, { E }), SHORTSTOP).fielding.SS!.e;
  expect(rating(45)).toBeGreaterThan(rating(8) + 2);
});

test("a shortstop who reaches fewer balls has less range, no better an E, and gives his pitchers less support", () => {
  const shortstop = (share: number) => {
    const made = clubsWith("Fielding", SHORTSTOP, { PO: 300 * share, A: 200 * share, E: 20 * share });
    return { ...batter(made, SHORTSTOP).fielding.SS!, support: pitcher(made, ACE).support! };
  };
  const [busy, idle] = [shortstop(1), shortstop(0.4)];
  expect(busy.range).toBe(1);
  expect(idle.range).toBe(5);
  expect(idle.e).toBeGreaterThanOrEqual(busy.e);
  expect(idle.support).toBeLessThan(busy.support);
});

test("a regular with no row in Appearances still plays", () => {
  const tables = inventedLeague();
  const made = clubsFrom({ ...tables, Appearances: tables.Appearances.filter(({ playerID }) => playerID !== "avn8") });
  expect(batter(made, "avn8").playingTime).toBeGreaterThan(0.9);
  expect(made[0]?.orders.withDh).toContainEqual({ player: "avn8", position: "DH" });
});

describe("a pitcher's ratings", () => {
  const line = { G: 35, GS: 35, IPouts: 756, H: 240, BB: 75, ER: 84, R: 92, BFP: 1050 };
  const ace = (cells: Row) => pitcher(clubsWith("Pitching", ACE, { ...line, ...cells }), ACE);

  test("SR is 1.75 times his ERA plus his hits and walks in a start, and RR about half of that", () => {
    const { era, sr, rr } = ace({});
    expect({ era, sr }).toEqual({ era: 3, sr: Math.round(1.75 * 3 + 315 / 35) });
    expect(Math.abs(rr - sr / 2)).toBeLessThan(2);
  });

  test("his Point of Effectiveness is higher the better he was, and the longer he lasted", () => {
    const ordinary = ace({ ER: 120, R: 130 }).poe;
    expect(ace({ ER: 50, R: 55 }).poe).toBeGreaterThan(ordinary);
    expect(ace({ IPouts: 504, H: 160, BB: 50, ER: 80, R: 87, BFP: 700 }).poe).toBeLessThan(ordinary);
  });

  test("the large S follows his shutouts", () => {
    expect(ace({ CG: 12, SHO: 6 }).s).toBeGreaterThan(ace({ CG: 12, SHO: 0 }).s + 3);
  });

  test("BF follows his workload, and CG the share of starts that he finished", () => {
    expect(ace({}).bf).toBe(1050 / 35 + 1);
    expect([30, 12, 0].map((CG) => ace({ CG }).cg)).toEqual([1, 3, null]);
    expect(pitcher(clubs, CLOSER)).toMatchObject({ cg: null, starts: 0 });
    expect(pitcher(clubs, CLOSER).bfRelief).toBeLessThan(10);
  });

  test("short starts for his quality earn an early hook", () => {
    expect([ace({}).eh, ace({ IPouts: 420, H: 133, BB: 42, ER: 47, R: 51, BFP: 583 }).eh]).toEqual([0, 3]);
  });

  test("with the same hits and walks, fewer runs make a better pitcher", () => {
    const [stingy, generous] = [ace({ R: 55, ER: 50 }), ace({ R: 150, ER: 140 })];
    expect(topOf(stingy.pb)).toBeGreaterThan(topOf(generous.pb));
  });

  test("a pitcher who got nobody out still has a card, and one better than a batter's", () => {
    const hopeless = ace({ G: 1, GS: 0, CG: 0, IPouts: 0, H: 5, HR: 2, BB: 4, IBB: 0, SO: 0, R: 9, ER: 9, BFP: 9 });
    expect(hopeless.era).toBeLessThan(30);
    expect(woba(cardRates(hopeless.card))).toBeLessThan(0.4);
  });
});

test("a shortstop who mopped up is no pitcher, and a two-way player has both cards", () => {
  const tables = inventedLeague();
  const pitching = (work: Row) => [...tables.Pitching, { ...tables.Pitching[0], playerID: SHORTSTOP, ...work }];
  const made = (work: Row) => clubsFrom({ ...tables, Pitching: pitching(work) });
  expect(pitcher(made({ G: 1, GS: 0, CG: 0, IPouts: 3 }), SHORTSTOP)).toBeUndefined();
  const twoWay = made({});
  expect(pitcher(twoWay, SHORTSTOP).batting.card).toEqual(batter(twoWay, SHORTSTOP).card);
});

test("counts that a league did not record are estimated, and marked", () => {
  const unrecorded = batter(clubsWith("Batting", null, { SO: "", CS: 0 }, inventedLeague(1935, "NN2")), CATCHER);
  expect(unrecorded.estimated).toEqual(expect.arrayContaining(["card", "sp"]));
  expect(numbersOn(unrecorded.card, "K")).toBeGreaterThan(2);
  expect(batter(clubs, SHORTSTOP).estimated).toBeUndefined();
});

test("batters faced left as zero are worked out from the rest of the line", () => {
  const federal = clubsWith("Pitching", null, { BFP: 0 }, inventedLeague(1914, "FL"));
  expect(pitcher(federal, ACE).bf).toBeGreaterThan(26);
  expect(federal[0]).toMatchObject({ league: "FL", dh: false, autoRunner: false });
});

test("a league that grounded into more double plays gets more double-play balls", () => {
  const share = (times: number) => {
    const tables = inventedLeague();
    const Batting = tables.Batting.map((row) => ({ ...row, GIDP: Math.round(times * Number(row.GIDP)) }));
    return clubsFrom({ ...tables, Batting })[0]!.conditions.doublePlayShare;
  };
  expect(share(1.2)).toBeGreaterThan(share(0.8) + 0.15);
});
