import { expect, test } from "vitest";
import { cardsInPlay, cardTable, pitchAroundTable, spansOf, type Card } from "../index";
import { situation } from "../testing/situation";

const rules = ["pitchAround"] as const;
const card = { "1B8": "11-22", K: "23-35", W: "36-41", PB: "42", WP: "43", Out: "44-88" };

function walks(printed: Card, level: 1 | 2) {
  return spansOf(pitchAroundTable(cardTable(printed), level)).flatMap(({ value, range }) =>
    value === "W" ? [range] : [],
  );
}

test("Case 1 adds ten to the walks and Case 2 twenty, stopping at 88", () => {
  expect([walks(card, 1), walks(card, 2)]).toEqual([["36-51"], ["36-61"]]);
  expect(walks({ K: "11-78", W: "81-82", Out: "83-88" }, 2)).toEqual(["81-88"]);
});

test("within the added numbers only PB, WP and Out become walks", () => {
  expect(walks({ W: "11-12", K: "13-14", BK: "15", PB: "16", "1B7": "17", Out: "18-88" }, 1)).toEqual([
    "11-12",
    "16",
    "18-22",
  ]);
});

test("on a card with no walks, the added numbers start at its first PB, WP or Out", () => {
  expect(walks({ K: "11-24", WP: "25", Out: "26-88" }, 1)).toEqual(["25-34"]);
});

test("the PB range grows by one or two, to 2-12 at most, and the batter's card is unchanged", () => {
  const { state } = situation({ rules, pitcher: { pb: "2-11" } });
  expect(([0, 1, 2] as const).map((pitchAround) => cardsInPlay(state, { pitchAround }).top)).toEqual([11, 12, 12]);
  expect(cardsInPlay(state, { pitchAround: 2 }).batter).toEqual(cardsInPlay(state, {}).batter);
});

test("it is declared for each play", () => {
  const game = situation({ rules, pitcher: { pb: "2-7", card } });
  expect(game.defense({ pitchAround: 1 }).swing({ pb: 8, number: 42 })).toMatchObject({
    result: "W",
    twist: "pitchedAround",
  });
  expect(game.swing({ pb: 8, number: 11 }).reading?.card).toBe("batter");
  expect(game.swing({ pb: 7, number: 42 }).result).toBe("PB");
});

test("it is added after the floor of 2, and gives nothing back to a spent pitcher", () => {
  const shelled = situation({ rules: [...rules, "poe"], pitcher: { poe: 1 } });
  shelled.batters("HR HR HR");
  expect(cardsInPlay(shelled.state, { pitchAround: 2 }).top).toBe(4);
  const spent = situation({ rules: [...rules, "reduction"], pitcher: { sr: 0 } });
  expect(spent.defense({ pitchAround: 2 }).swing({ pb: 2, number: 11 }).reading?.card).toBe("batter");
});

test("it is refused when the switch is off", () => {
  expect(() => situation().defense({ pitchAround: 1 }).swing()).toThrow(/is off/);
});
