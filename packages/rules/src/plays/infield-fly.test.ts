import { expect, test } from "vitest";
import { situation } from "../testing/situation";

test.each(["F1", "F2", "F3", "F4", "F5", "F6"] as const)("%s is an infield fly, which no drop can undo", (out) => {
  for (const [bases, outs] of [
    ["12-", 0],
    ["123", 1],
  ] as const) {
    const play = situation({ bases, outs }).swing({ out, error: 1 });
    expect(play).toMatchObject({ result: "out", infieldFly: true, bases, outs: 1, runs: 0 });
    expect(play.error).toBeUndefined();
  }
});

test("runners who were going with the pitch get back", () => {
  const play = situation({ bases: "12-" }).play("hitAndRun", { pb: 12, number: 88, out: "F6", error: 1 });
  expect(play).toMatchObject({ infieldFly: true, bases: "12-", outs: 1 });
});

test.each([
  ["with two out", { bases: "12-", outs: 2 }, "F4"],
  ["with first open", { bases: "-23" }, "F4"],
  ["with second open", { bases: "1-3" }, "F4"],
  ["in the outfield", { bases: "12-" }, "F8"],
] as const)("a fly can be dropped %s", (_name, moment, out) => {
  expect(situation(moment).swing({ out, error: 1 }).result).toBe("E");
});

test("a liner or a bunt is not one", () => {
  expect(situation({ bases: "12-" }).swing({ out: "L4", doubledOff: 11 })).toMatchObject({ outs: 2 });
  expect(situation({ bases: "12-" }).swing({ out: "L4" }).infieldFly).toBeUndefined();
  for (const bunt of [71, 75, 78, 81, 85, 88])
    expect(situation({ bases: "12-" }).play("sacrifice", { bunt }).infieldFly).toBeUndefined();
});
