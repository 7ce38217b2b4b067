import {
  averageClub,
  committedDraws,
  DealtDeck,
  fold,
  onlySwitches,
  PRESETS,
  resolvePlay,
  type Defense,
  type GameState,
  type PlayResult,
  type Tactic,
} from "@hotcorner/rules";
import { situation, type Setting } from "@hotcorner/rules/testing/situation";
import { describe, expect, test } from "vitest";
import { playGame } from "../play-game";
import { winExpectancy } from "../win-expectancy";
import { Outlook } from "./outlook";
import { playOdds, valueOf } from "./play-odds";

const CARDS = {
  batter: { card: { "2B7": "11-14", HR: "15-18", K: "21-88" } },
  pitcher: { pb: "2-6", card: { W: "11-18", K: "21-28", Out: "31-88" } },
} as const;

function chanceOf(result: PlayResult, setting: Setting, defense: Defense = {}) {
  const odds = playOdds(situation(setting).state, defense, "swing");
  return odds.reduce((sum, { play, chance }) => sum + (play.result === result ? chance : 0), 0);
}

describe("exact odds", () => {
  test("a 2-6 pitcher's card is read 15 times in 36", () => {
    expect(chanceOf("HR", CARDS)).toBeCloseTo((21 / 36) * (4 / 64), 12);
    expect(chanceOf("W", CARDS)).toBeCloseTo((15 / 36) * (8 / 64), 12);
  });

  test("Case 2 raises the range by two, and walks him on the Out numbers among the added twenty", () => {
    const setting = { ...CARDS, rules: ["pitchAround"] } as const;
    expect(chanceOf("W", setting, { pitchAround: 2 })).toBeCloseTo((26 / 36) * (16 / 64), 12);
    expect(chanceOf("HR", setting, { pitchAround: 2 })).toBeCloseTo((10 / 36) * (4 / 64), 12);
  });

  test("guarding the line takes the odd doubles and gives up the drawn GX5", () => {
    const setting = { ...CARDS, rules: ["guardLine"] } as const;
    expect(chanceOf("2B", setting, { guardLine: true })).toBeCloseTo((21 / 36) * (2 / 64), 12);
    expect(chanceOf("1B", setting)).toBe(0);
    expect(chanceOf("1B", setting, { guardLine: true })).toBeGreaterThan(0.005);
  });

  test("left against left costs the batter singles", () => {
    const lefties = { batter: { bats: "L" }, pitcher: { throws: "L" } } as const;
    expect(chanceOf("1B", lefties) - chanceOf("1B", { ...lefties, rules: ["platoon"] })).toBeGreaterThan(0.01);
  });

  test("under clutch a batter with no extra-base hits can clear the bases, but only with men on", () => {
    const setting = { batter: { card: { K: "11-88" }, bd: 2 }, rules: ["clutch"] } as const;
    expect(chanceOf("HR", setting)).toBe(0);
    expect(chanceOf("HR", { ...setting, bases: "1--" })).toBeGreaterThan(0);
  });

  test.each<[Tactic, Defense]>([
    ["swing", { infield: "in", pitchAround: 1 }],
    ["hitAndRun", { guardLine: true }],
    ["squeeze", { infield: "corners" }],
    ["doubleSteal", {}],
  ])("dealing 20,000 plays of %s against %o agrees with its odds", (tactic, defense) => {
    const { state } = situation({ rules: [...PRESETS.advanced, "clutch", "platoon"], bases: "1-3", outs: 1 });
    const odds = playOdds(state, defense, tactic);
    expect(odds.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
    // The batter's own result is settled before any choice, except that a play at the plate makes an out an FC.
    const kind = (result: PlayResult) => (result === "FC" ? "out" : result);
    const gap = new Map<PlayResult, number>();
    const add = (result: PlayResult, share: number) => gap.set(kind(result), (gap.get(kind(result)) ?? 0) + share);
    for (const { play, chance } of odds) add(play.result, chance);
    const deck = new DealtDeck(committedDraws("odds", tactic, { visitor: "", home: "" }), 0);
    for (let n = 0; n < 20_000; n++) add(resolvePlay(state, defense, tactic, deck).play.result, -1 / 20_000);
    for (const [result, difference] of gap) expect(Math.abs(difference), result).toBeLessThan(0.012);
  });
});

describe("range", () => {
  function behind(range: number, rules: Setting["rules"] = ["dh", "range"]) {
    const club = averageClub();
    const batters = club.batters.map((batter) => ({
      ...batter,
      fielding: Object.fromEntries(Object.entries(batter.fielding).map(([at, glove]) => [at, { ...glove, range }])),
    }));
    return situation({ rules, bases: "1--", clubs: { home: { ...club, batters } } }).state;
  }

  test.each([1, 5])("the quick tables agree with the exact odds behind fielders of range %i", (range) => {
    const [outlook, average] = [new Outlook(behind(range), 2), new Outlook(behind(3), 2)];
    const exact = (state: GameState, from: Outlook) => valueOf(from, playOdds(state, {}, "swing", from));
    const miss = outlook.swingingAgainst({}) - exact(behind(range), outlook);
    expect(miss).toBeCloseTo(average.swingingAgainst({}) - exact(behind(3), average), 3);
  });

  test("good fielders raise their club's chance, and only under the switch", () => {
    expect(winExpectancy(behind(1))).toBeGreaterThan(winExpectancy(behind(3)) + 0.03);
    expect(winExpectancy(behind(1, ["dh"]))).toBe(winExpectancy(behind(3, ["dh"])));
  });
});

describe("win expectancy", () => {
  const at = (setting: Setting) => winExpectancy(situation({ rules: ["dh"], ...setting }).state);

  test("like clubs start even", () => {
    expect(at({})).toBeCloseTo(0.5, 2);
  });

  test("a lead is worth more late, and runners are worth more with fewer out", () => {
    const score = { visitor: 0, home: 1 };
    expect(at({ score, inning: 8 })).toBeGreaterThan(at({ score, inning: 2 }) + 0.1);
    expect(at({ bases: "123" })).toBeLessThan(at({ bases: "123", outs: 2 }) - 0.1);
  });

  test("tied in the ninth with the bases loaded and none out, the home club nearly always wins", () => {
    const chance = at({ bases: "123", inning: 9, half: "bottom" });
    expect(chance).toBeGreaterThan(0.9);
    expect(chance).toBeLessThan(0.97);
  });

  test("favourites after five innings win as often as it says", () => {
    const club = averageClub();
    const switches = onlySwitches([...PRESETS.advanced, "dh"]);
    const games = 400;
    let surplus = 0;
    for (let n = 0; n < games; n++) {
      const { log, state } = playGame({
        gameId: `${n}`,
        secret: "odds",
        clubs: { visitor: club, home: club },
        switches,
      });
      const sixth = log.findIndex((event) => event.type === "HalfInningStarted" && event.inning === 6);
      const home = winExpectancy(fold(log.slice(0, sixth + 1)));
      const homeWon = winExpectancy(state);
      surplus += home > 0.5 ? homeWon - home : home - homeWon;
    }
    expect(Math.abs(surplus / games)).toBeLessThan(0.06);
  });
});
