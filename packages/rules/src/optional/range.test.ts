import { describe, expect, test } from "vitest";
import { averageClub, FIELD_POSITIONS, isHit, resolvePlay, type Club, type FieldPosition } from "../index";
import { everyDraw } from "../odds/every-draw";
import { situation, Situation } from "../testing/situation";

/** The regulars are named for their positions. */
function withRanges(ranges: Partial<Record<FieldPosition, number>>): Club {
  const club = averageClub();
  const batters = club.batters.map((batter) => {
    const range = ranges[batter.id as FieldPosition];
    return range ? { ...batter, fielding: { [batter.id]: { ...batter.fielding[batter.id as "C"], range } } } : batter;
  });
  const pitchers = club.pitchers.map((pitcher) => ({ ...pitcher, fielding: { P: { e: 4, range: ranges.P } } }));
  return { ...club, batters, pitchers };
}

function behind(ranges: Partial<Record<FieldPosition, number>>, moment: Parameters<typeof situation>[0] = {}) {
  return situation({ rules: ["range", "infield", "guardLine", "dh"], clubs: { home: withRanges(ranges) }, ...moment });
}

const single = (range: number) => ({ ...Situation.reading("1B7"), range });

test("a range 1 shortstop takes twice the singles that a range 2 does", () => {
  const results = (range: number) =>
    [11, 12, 22, 23].map((serial) => behind({ SS: range }).swing(single(serial)).result);
  expect(results(1)).toEqual(["out", "out", "out", "1B"]);
  expect(results(2)).toEqual(["out", "1B", "1B", "1B"]);
});

test("a single that is run down in the hole is one out, and never two", () => {
  const play = behind({ SS: 1 }, { bases: "1--" }).swing(single(1));
  expect(play).toMatchObject({ result: "FC", twist: "runDown", code: "GX6", fielder: 6, outs: 1, bases: "1--" });
});

test("a double that is run down is a deep fly, which scores a man from third", () => {
  const play = behind({ CF: 1 }, { bases: "--3" }).swing({ ...Situation.reading("2B8"), range: 1 });
  expect(play).toMatchObject({ result: "out", twist: "runDown", code: "FD8", runs: 1 });
});

test.each([
  ["G6", { result: "1B", fielder: 8 }],
  ["G6A", { result: "1B", bases: "1--" }],
  ["F8", { result: "1B", fielder: 8 }],
  ["FD8", { result: "2B", fielder: 8 }],
] as const)("%s out of a poor fielder's reach is a hit, and no error", (out, hit) => {
  const play = behind({ SS: 5, CF: 5 }).swing({ out, range: 1 });
  expect(play).toMatchObject({ ...hit, twist: "outOfReach", code: out });
  expect(play.error).toBeUndefined();
});

test("anybody reaches a pop-up", () => {
  expect(behind({ SS: 5 }).swing({ out: "F6", range: 1 }).result).toBe("out");
});

test("it is the range of the man now in position, and out of position is 5", () => {
  const game = behind({ SS: 1 });
  const { order, pitcher } = game.state.teams.home;
  const changed = order.map((spot) => (spot.position === "SS" ? { ...spot, player: "bench1" } : spot));
  game.answer("home", { type: "changeLineup", lineup: { order: changed, pitcher: pitcher! } });
  expect(game.swing({ out: "G6", range: 40 }).twist).toBe("outOfReach");
  expect(game.swing(single(1)).result).toBe("1B");
});

test("nothing is drawn with the switch off, or for a fielder of range 3", () => {
  const off = () => behind({ SS: 1, CF: 5 }, { rules: ["dh"] });
  const plays = [off().swing(single(1)), off().swing({ out: "F8", range: 1 }), behind({}).swing(single(1))];
  expect(plays.map(({ result }) => result)).toEqual(["1B", "out", "1B"]);
  expect(plays.flatMap(({ draws }) => draws).filter((draw) => draw.for === "range")).toEqual([]);
});

describe("range never undoes a declaration", () => {
  const all = (range: number) => Object.fromEntries(FIELD_POSITIONS.map((position) => [position, range]));

  test.each([1, 5])("with every fielder at range %i", (range) => {
    const through = behind(all(range)).defense({ infield: "in" }).swing({ out: "G6A", range: 1 });
    expect(through).toMatchObject({ result: "1B", twist: "throughInfield" });
    const hole = behind(all(range)).defense({ guardLine: true }).swing({ out: "GX5", range: 1 });
    expect(hole).toMatchObject({ result: "1B", twist: "holeOpened" });
    const batter = { card: { "2B7": "11", Out: "12-88" } };
    const line = behind(all(range), { batter }).defense({ guardLine: true }).swing({ number: 11, range: 1 });
    expect(line).toMatchObject({ result: "out", twist: "lineGuarded" });
  });
});

test.each(FIELD_POSITIONS)("at %s, range 5 gives about the hits that range 1 takes", (position) => {
  const hits = (range: number) => {
    const hands = (["RN", "RP", "RN", "LN", "LP"] as const).map((cht) => {
      const { state } = behind({ [position]: range }, { batter: { cht } });
      let chance = 0;
      everyDraw(
        (deck) => resolvePlay(state, {}, "swing", deck).play,
        (play, share) => (chance += isHit(play.result) ? share : 0),
      );
      return chance;
    });
    return hands.reduce((sum, chance) => sum + chance);
  };
  const [taken, given] = [hits(3) - hits(1), hits(5) - hits(3)];
  expect(taken).toBeGreaterThan(0);
  expect(given / taken).toBeGreaterThan(0.8);
  expect(given / taken).toBeLessThan(1.25);
});
