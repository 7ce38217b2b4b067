import { describe, expect, test } from "vitest";
import { game } from "./testing/scripted-game";

describe("reconstructing the inning", () => {
  test.each([
    ["a home run", "W HR", "2/2"],
    ["a runner who reached on an error", "E6 HR", "2/1"],
    ["everything after what should have been the third out", "K K E6 W HR HR", "4/0"],
    ["an early error that would have made the later out the third", "E6 K K HR", "2/0"],
    ["runs before the inning should have ended", "E6 K HR K HR K", "3/1"],
    ["a dropped fly", "K K E8 HR", "2/0"],
    ["a wild pitch, which is the pitcher's own fault", "3B8 WP K K K", "1/1"],
    ["a balk", "3B8 BK K K K", "1/1"],
    ["a passed ball with no hit to follow", "3B8 PB K K K", "1/0"],
    ["a passed ball when a single would have scored him anyway", "3B8 PB 1B8 K K K", "1/1"],
    ["a passed ball that put him in reach of a double", "W PB 2B8 K K K", "1/0"],
    ["a passed ball before a home run", "W PB HR", "2/2"],
    ["the pitcher's own error, like any other", "K K E1 HR", "2/0"],
    ["a run forced in because an error filled a base", "W W E6 W K K K", "1/0"],
    ["a runner who should have been out, forced by a batter who scores", "E6 GX6 HR", "2/1"],
    ["a sacrifice fly that should have been the third out", "K E1 3B8 FD8 K", "2/0"],
  ])("%s", (_name, plays, charged) => {
    expect(game().bat(plays).charged).toBe(charged);
  });

  test("a base taken on an outfielder's error is taken back", () => {
    const inning = game().bat("2B8", { error: 1 }).bat("FD8");
    expect(inning.bat("K K").charged).toBe("1/0");
  });

  test("a run that is unearned so far becomes earned when a hit would have brought it in", () => {
    const inning = game().bat("3B8 PB");
    expect(inning.charged).toBe("1/0");
    expect(inning.bat("2B7").charged).toBe("1/1");
  });

  test("interference makes that batter's run unearned, and is not a missed out", () => {
    const inning = game(["dh", "clutch"]).bat("K K");
    inning.play("swing", { action: "Z", rare: 43 });
    expect(inning.last.result).toBe("CI");
    expect(inning.bat("HR").charged).toBe("2/1");
  });

  test("a batter who reaches on a wild third strike scores an earned run", () => {
    const inning = game(["dh", "clutch"]).bat("K K");
    inning.play("swing", { action: "Z", rare: 45 });
    expect(inning.bat("HR").box.home.pitching[0]).toMatchObject({ R: 2, ER: 2, SO: 3, WP: 1, outs: 2 });
  });
});

describe("relievers", () => {
  test("a reliever's first batter forces an inherited runner, then scores: the run is the earlier pitcher's", () => {
    const inning = game().bat("W").relieve().bat("GX6 3B8");
    expect(inning.charged).toBe("1/1 0/0");
    expect(inning.box.home.pitching[1]).toMatchObject({ IR: 1, IRS: 0 });
  });

  test("the debt passes down a chain of force plays", () => {
    expect(game().bat("W").relieve().bat("GX6 GX4 HR").charged).toBe("1/1 1/1");
  });

  test("each of three pitchers answers for as many runners as he put on", () => {
    expect(game().bat("W").relieve().bat("W").relieve().bat("GX5 HR").charged).toBe("1/1 1/1 1/1");
  });

  test("an inherited runner who is caught stealing clears the debt", () => {
    const inning = game().bat("W").relieve();
    inning.play("stealSecond", { jump: 11, steal: 88 });
    expect(inning.bat("W HR").charged).toBe("0/0 2/2");
  });

  test("two-out error, new pitcher, home run: the batter's run is earned for the reliever, not the team", () => {
    const inning = game().bat("K K E6").relieve().bat("HR");
    expect(inning.charged).toBe("1/0 1/1");
    expect(inning.box.home.ER).toBe(0);
    expect(inning.box.home.pitching[1]).toMatchObject({ IR: 1, IRS: 1 });
  });

  test("a reliever has the benefit of errors made behind him", () => {
    expect(game().bat("K K W").relieve().bat("E6 HR").charged).toBe("1/0 2/0");
  });

  test("a pinch runner is the same pitcher's, and as unearned as the man he ran for", () => {
    expect(game().bat("E6").relieve().pinch(1).bat("HR").charged).toBe("1/0 1/1");
  });
});

describe("the extra-innings runner", () => {
  const tenth = () => game(["dh", "autoRunner"]).quiet(18);

  test("his run is unearned, and no error is charged", () => {
    const inning = tenth().bat("HR");
    expect(inning.charged).toBe("2/1");
    expect(inning.box.home.E).toBe(0);
  });

  test("he is not a missed out", () => {
    expect(tenth().bat("K K W HR").charged).toBe("3/2");
  });

  test("a batter who replaces him by a force play is unearned in his place", () => {
    expect(tenth().bat("W GX5 HR").charged).toBe("3/2");
  });

  test("he belongs to the reliever who starts the inning, and is not inherited", () => {
    const inning = tenth().relieve().bat("2B8");
    expect(inning.charged).toBe("0/0 1/0");
    expect(inning.box.home.pitching[1]?.IR).toBe(0);
  });

  test("he is left on base, with no plate appearance", () => {
    const { visitor } = tenth().quiet(1).box;
    expect([visitor.LOB, visitor.batting.reduce((total, { PA }) => total + PA, 0)]).toEqual([1, 30]);
  });
});
