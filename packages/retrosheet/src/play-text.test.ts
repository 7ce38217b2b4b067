import { numberAt, type GameEvent } from "@hotcorner/rules";
import { game } from "@hotcorner/scorebook/testing/scripted-game";
import { expect, test } from "vitest";
import { notationOf } from "./testing/records";

test.each([
  ["a grand slam", "W W W HR", "HR.3-H;2-H;1-H"],
  ["a walk with the bases loaded", "W W W W", "W.3-H;2-3;1-2"],
  ["a hit batter with the bases loaded", "W W W HBP", "HP.3-H;2-3;1-2"],
  ["a sacrifice fly", "3B8 FD8", "8/SF/F.3-H"],
  ["a deep fly with two out", "K K 3B8 FD8", "8/F"],
  ["a run-scoring grounder", "3B8 G6A", "63/G.3-H"],
  ["a run-scoring force play", "3B8 W GX6", "64(1)/FO/G.3-H;B-1"],
  ["a run-scoring double play", "3B8 W G6", "64(1)3/GDP.3-H(NR)"],
  ["an error on which he would have scored anyway", "3B8 E6", "E6/G.3-H(RBI);B-1"],
  ["an error with two out", "K K 3B8 E6", "E6/G.3-H(NR)(UR);B-1"],
  ["an error on which he would have held", "3B8 E1", "E1/G.3-H(NR)(UR);B-1"],
  ["a third out by force, with a runner on third", "K K 3B8 W GX6", "64(1)/FO/G.B-1"],
  ["an infield fly", "W W F4", "4/P/IF"],
])("%s", (_name, plays, notation) => {
  expect(notationOf(game().bat(plays))).toBe(notation);
});

test.each([
  ["an outfielder's error on a single", "2B8", "swing", { pb: 12, number: 12, error: 1 }, "S7.2-H(E7)(NR)(UR);B-2"],
  ["interference", "W W W", "swing", { action: "Z", rare: 43 }, "C/E2.3-H(RBI)(UR);2-3;1-2;B-1"],
  ["a triple play", "W W", "swing", { action: "Z", rare: 88 }, "5(2)4(1)3/GTP"],
  ["a runner doubled off", "W", "swing", { pb: 12, number: 88, out: "L6", doubledOff: 11 }, "6(B)3(1)/LDP"],
  ["a pickoff", "W", "swing", { action: "Z", rare: 11 }, "PO1(13)"],
  ["a double steal", "W W", "doubleSteal", { jump: 11, steal: 11 }, "SB3;SB2"],
  ["a double steal that fails", "W W", "doubleSteal", { jump: 11, steal: 88 }, "CS3(25).1-2(TH)"],
  ["a steal of home", "3B8", "stealHome", { jump: 11, steal: 11 }, "SBH.3-H"],
  ["a strikeout and a runner thrown out", "K W", "hitAndRun", { pb: 12, number: 41, steal: 88 }, "K+CS2(26)/DP"],
] as const)("%s", (_name, before, tactic, script, notation) => {
  const played = game(["dh", "clutch"]).bat(before);
  played.play(tactic, script);
  expect(notationOf(played)).toBe(notation);
});

test("a run that is earned for the reliever and not for his club", () => {
  expect(notationOf(game().bat("K K E6").relieve().bat("HR"))).toBe("HR.1-H(UR);B-H(TUR)");
});

test("a run that crosses before a third out by tag", () => {
  const played = Array.from({ length: 64 }, (_, face) => numberAt(face))
    .map((read) => game().bat("K K 3B8 W").start("swing", { pb: 12, number: 12, read }))
    .find(({ state }) => state.open)!;
  played.send({ throw: 88 });
  expect(notationOf(played)).toBe("S7.3-H;1X3(75)");
});

test("a line-drive sacrifice fly on which the other runner is thrown out", () => {
  const played = game().bat("3B8 W");
  played.play("stealSecond", { jump: 11, steal: 11 });
  const { seq, moves } = played.bat("L8").last;
  const runs = [
    { runner: "1B", from: 2, to: 3, out: "tag", fielders: [8, 5] },
    { runner: "C", from: 3, to: 4, pitcher: "pitcher1" },
  ];
  played.log[seq - 1] = { ...played.log[seq - 1], moves: [...moves, ...runs] } as GameEvent;
  expect(notationOf(played)).toBe("8/SF/L/DP.3-H;2X3(85)");
});
