import { numberAt, type GameEvent } from "@hotcorner/rules";
import { describe, expect, test } from "vitest";
import { game, type ScriptedGame } from "./testing/scripted-game";

describe("the batter's line", () => {
  test.each([
    ["a grand slam", "W W W HR", { AB: 1, H: 1, HR: 1, RBI: 4, R: 1 }],
    ["a walk with the bases loaded", "W W W W", { AB: 0, BB: 1, RBI: 1 }],
    ["a hit batter with the bases loaded", "W W W HBP", { AB: 0, HBP: 1, RBI: 1 }],
    ["a sacrifice fly", "3B8 FD8", { AB: 0, SF: 1, RBI: 1 }],
    ["a deep fly with two out", "K K 3B8 FD8", { AB: 1, SF: 0, RBI: 0 }],
    ["a run-scoring grounder", "3B8 G6A", { AB: 1, RBI: 1 }],
    ["a run-scoring force play", "3B8 W GX6", { AB: 1, H: 0, RBI: 1 }],
    ["a run-scoring double play", "3B8 W G6", { AB: 1, GIDP: 1, RBI: 0 }],
    ["an error on which he would have scored anyway", "3B8 E6", { AB: 1, H: 0, RBI: 1 }],
    ["an error with two out", "K K 3B8 E6", { AB: 1, RBI: 0 }],
    ["an error on which he would have held", "3B8 E1", { AB: 1, RBI: 0 }],
    ["a third out by force, with a runner on third", "K K 3B8 W GX6", { AB: 1, RBI: 0 }],
  ])("%s", (_name, plays, line) => {
    const played = game().bat(plays);
    expect(played.batter).toMatchObject({ PA: 1, ...line });
  });

  test("a dropped sacrifice fly is still one", () => {
    const played = game().bat("3B8").bat("FD8", { error: 1 });
    expect(played.batter).toMatchObject({ AB: 0, SF: 1, RBI: 1 });
    expect(played.box.home.E).toBe(1);
  });

  test("a run that only an outfielder's error brings in is not batted in", () => {
    const played = game().bat("2B8").bat("1B7", { error: 1 });
    expect(played.batter).toMatchObject({ H: 1, RBI: 0 });
  });

  test.each([
    ["a sacrifice", "W", "sacrifice", 41, { AB: 0, SH: 1 }],
    ["a squeeze", "3B8", "squeeze", 41, { AB: 0, SH: 1, RBI: 1 }],
    ["a sacrifice beaten out", "W", "sacrifice", 11, { AB: 1, H: 1, SH: 0 }],
    ["a sacrifice that ends in a double play", "W", "sacrifice", 88, { AB: 1, SH: 0, GIDP: 1 }],
    ["a bunt for a hit that only moves the runner", "W", "buntForHit", 41, { AB: 1, SH: 0 }],
  ] as const)("%s", (_name, before, tactic, bunt, line) => {
    const played = game().bat(before);
    played.play(tactic, { bunt });
    expect(played.batter).toMatchObject(line);
  });

  test("interference is a plate appearance, no time at bat, and the catcher's error", () => {
    const played = game(["dh", "clutch"]).bat("W W W");
    played.play("swing", { action: "Z", rare: 43 });
    expect(played.batter).toMatchObject({ PA: 1, AB: 0, CI: 1, RBI: 1 });
    expect(played.box.home.fielding[1]).toMatchObject({ position: "C", E: 1 });
  });
});

describe("running and fielding", () => {
  const credits = (played: ScriptedGame) =>
    played.box.home.fielding.flatMap(({ position, PO, A, DP, TP }) =>
      PO + A ? `${position} ${PO}-${A}-${DP + TP}` : [],
    );
  const steals = (played: ScriptedGame) => played.box.visitor.batting.slice(0, 2).map(({ SB, CS }) => [SB, CS]);

  test("a double play", () => {
    expect(credits(game().bat("W G6"))).toEqual(["1B 1-0-1", "2B 1-1-1", "SS 0-1-1"]);
  });

  test("a triple play is no double play", () => {
    const played = game(["dh", "clutch"]).bat("W W");
    played.play("swing", { action: "Z", rare: 88 });
    expect(credits(played)).toEqual(["1B 1-0-1", "2B 1-1-1", "3B 1-1-1"]);
    expect(played.box.home).toMatchObject({ DP: 0, TP: 1 });
    expect(played.batter?.GIDP).toBe(0);
  });

  test("a liner that doubles a runner off is not grounded into", () => {
    const played = game().bat("W").bat("L6", { doubledOff: 11 });
    expect([played.batter?.GIDP, played.box.home.DP]).toEqual([0, 1]);
  });

  test("a line-drive sacrifice fly stays one when the other runner is thrown out", () => {
    const played = game().bat("3B8 W");
    played.play("stealSecond", { jump: 11, steal: 11 });
    played.bat("L8");
    const { pitcher } = played.state.bases[2]!;
    const moves = [
      ...played.last.moves,
      { runner: "1B", from: 2, to: 3, out: "tag", fielders: [8, 5] },
      { runner: "C", from: 3, to: 4, pitcher },
    ];
    const at = played.log.findLastIndex(({ type }) => type === "PlayMade");
    played.log[at] = { ...played.log[at], moves } as GameEvent;
    expect(played.batter).toMatchObject({ AB: 0, SF: 1, RBI: 1, GIDP: 0 });
  });

  test("a pickoff is not caught stealing", () => {
    const played = game(["dh", "clutch"]).bat("W");
    played.play("swing", { action: "Z", rare: 11 });
    expect(steals(played)[0]).toEqual([0, 0]);
  });

  test.each([
    [11, [1, 0], [1, 0]],
    [88, [0, 1], [0, 0]],
  ])("a double steal on %i", (steal, lead, trailer) => {
    const played = game().bat("W W");
    played.play("doubleSteal", { jump: 11, steal });
    expect(steals(played)).toEqual([lead, trailer]);
  });

  test("a pitch that gets away with nobody on is not charged", () => {
    const { home } = game().bat("WP PB BK W WP PB BK").box;
    expect([home.pitching[0]?.WP, home.pitching[0]?.BK, home.fielding[1]?.PB]).toEqual([1, 1, 1]);
  });

  test("a run that crosses before a third out by tag counts, and is batted in", () => {
    const breaks = Array.from({ length: 64 }, (_, face) => numberAt(face));
    const played = breaks
      .map((read) => game().bat("K K 3B8 W").start("swing", { pb: 12, number: 12, read }))
      .find(({ state }) => state.open)!;
    played.send({ throw: 88 });
    expect(played.batter).toMatchObject({ H: 1, RBI: 1 });
    expect([played.box.visitor.R, played.box.visitor.LOB]).toEqual([1, 1]);
  });

  test("caught stealing ends the inning: that batter has no plate appearance, and leads off the next", () => {
    const played = game().bat("K K W");
    played.play("stealSecond", { jump: 11, steal: 88 });
    expect(played.box.visitor.LOB).toBe(0);
    expect(played.box.visitor.batting.slice(2, 4)).toMatchObject([{ CS: 1 }, { PA: 0 }]);
    expect(played.quiet(1).bat("HR").batter).toMatchObject({ slot: 3, PA: 1 });
  });

  test("unless he struck out on the play", () => {
    const played = game().bat("K W");
    played.play("hitAndRun", { pb: 12, number: 41, steal: 88 });
    expect(played.box.home.DP).toBe(1);
    expect(played.quiet(1).bat("HR").batter).toMatchObject({ slot: 3, PA: 1 });
  });
});

describe("walk-offs", () => {
  const downOne = () => game().bat("HR").quiet(17).bat("W W W");
  const tied = () => game().quiet(17);

  test("loaded, down one: a triple is two runs and a double", () => {
    const played = downOne().bat("3B8");
    expect(played.batter).toMatchObject({ H: 1, "2B": 1, "3B": 0, RBI: 2 });
    expect(played.box.home).toMatchObject({ R: 2, LOB: 2 });
  });

  test("loaded, down one: a home run is four", () => {
    const played = downOne().bat("HR");
    expect(played.batter).toMatchObject({ HR: 1, RBI: 4 });
    expect(played.box.home).toMatchObject({ R: 4, LOB: 0 });
  });

  test.each([
    ["a wild pitch", "3B8 WP", 0, 1],
    ["a balk", "3B8 BK", 0, 1],
    ["a passed ball", "3B8 PB", 0, 0],
    ["a walk", "W W W W", 1, 1],
    ["an error", "K K 3B8 E6", 0, 0],
  ])("the winning run scores on %s", (_name, plays, RBI, ER) => {
    const { final, home, visitor } = tied().bat(plays).box;
    expect([final, home.R, home.batting.reduce((total, line) => total + line.RBI, 0)]).toEqual([true, 1, RBI]);
    expect(visitor.pitching[0]).toMatchObject({ L: 1, R: 1, ER });
  });

  test("the winning run scores on a steal", () => {
    const played = tied().bat("3B8");
    played.play("stealHome", { jump: 11, steal: 11 });
    expect(played.box.winner).toBe("home");
    expect(played.box.home.batting.slice(6, 8)).toMatchObject([{ SB: 1, R: 1 }, { PA: 2 }]);
  });
});
