import { expect, test } from "vitest";
import { situation } from "../testing/situation";

const card = { "1B7": "11-23", "2B7": "24-25", "2B9": "26-27", Out: "28-88" };
const guarded = (bases = "---") =>
  situation({ rules: ["guardLine", "infield"], bases, batter: { card } }).defense({ guardLine: true });

test("only an odd 2B7 becomes GX5, and that GX5 stays an out", () => {
  expect([24, 25, 27, 23].map((number) => guarded().swing({ number }).result)).toEqual(["2B", "out", "2B", "1B"]);
  expect(guarded("1--").swing({ number: 25 })).toMatchObject({ code: "GX5", twist: "lineGuarded", result: "FC" });
});

test("a GX5 drawn as an out code is a single to left, with runners up one", () => {
  expect(guarded("12-").swing({ out: "GX5", read: 11 })).toMatchObject({
    result: "1B",
    fielder: 7,
    bases: "123",
    runs: 0,
  });
  expect(guarded().swing({ out: "G5" }).result).toBe("out");
});

test("on a hit and run, the single through the hole is worth the extra base", () => {
  expect(guarded("12-").play("hitAndRun", { pb: 12, number: 88, out: "GX5" })).toMatchObject({
    result: "1B",
    twist: "holeOpened",
    bases: "1-3",
    runs: 1,
  });
});

test("it lasts one play", () => {
  const game = guarded();
  game.swing({ number: 25 });
  expect(game.swing({ number: 25 }).result).toBe("2B");
});

test.each(["in", "corners"] as const)("the line cannot be guarded with the infield %s", (infield) => {
  expect(() => guarded().defense({ guardLine: true, infield }).swing()).toThrow(/plays back/);
});
