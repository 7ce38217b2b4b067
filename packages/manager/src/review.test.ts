import {
  averageClub,
  awaiting,
  battingSide,
  defaultAnswer,
  onlySwitches,
  PRESETS,
  promptKind,
  refuseAnswer,
  statesOf,
  type Answer,
  type Switch,
} from "@hotcorner/rules";
import { randomAnswer, randomGame, seeded } from "@hotcorner/rules/testing/random-game";
import { situation } from "@hotcorner/rules/testing/situation";
import { describe, expect, test } from "vitest";
import { appraise } from "./appraise";
import { computerAnswer } from "./computer/computer";
import { playGame, type Manager } from "./play-game";
import { reviewGame } from "./review";
import { winExpectancy } from "./win-expectancy";
import { winProbabilities } from "./win-probabilities";

describe("appraising an answer", () => {
  test("walking in the winning run loses the game", () => {
    const { state } = situation({ inning: 9, half: "bottom", bases: "123" });
    const walk = appraise(state, "visitor", { type: "defend", intentionalWalk: true });
    expect(walk).toMatchObject({ odds: [{ result: "IW", chance: 1 }], scoring: 1, out: 0, winExpectancy: 0 });
    expect(walk?.change).toBeLessThan(0);
    expect(appraise(state, "visitor", { type: "defend" })?.change).toBe(0);
  });

  test("a bunt is appraised against the defence that was declared", () => {
    const against = (infield: "back" | "corners") => {
      const game = situation({ rules: ["infield"], bases: "1--" });
      game.answer("home", { type: "defend", infield });
      return appraise(game.state, "visitor", { type: "bat", tactic: "sacrifice" })!.winExpectancy;
    };
    expect(against("corners")).toBeLessThan(against("back"));
  });

  test("every legal answer has odds, and one out of turn has none", () => {
    const pick = seeded("appraise");
    const kinds = new Set<string | null>();
    for (const [seed, extras] of ([[], ["sealed", "clutch"], ["dh", "platoon"]] as Switch[][]).entries()) {
      randomGame(seed, {
        switches: onlySwitches([...PRESETS.advanced, ...extras]),
        afterStep(state) {
          for (const side of awaiting(state)) {
            const routine = /fense/.test(promptKind(state, side)!);
            if (routine && pick(8) > 0) continue;
            const answer = pick(2) ? randomAnswer(state, side, pick) : computerAnswer(state, side);
            const { odds, winExpectancy, change } = appraise(state, side, answer)!;
            kinds.add(promptKind(state, side));
            if (odds.length > 0) expect(odds.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
            expect(winExpectancy + Math.abs(change)).toBeLessThan(2);
            const other = side === "home" ? "visitor" : "home";
            if (refuseAnswer(state, other, answer)) expect(appraise(state, other, answer)).toBeNull();
          }
        },
      });
    }
    expect([...kinds]).toEqual(expect.arrayContaining(["lineup", "defense", "offense", "realign", "run"]));
  });
});

describe.each([false, true])("the review, with sealed %s", (sealed) => {
  const STEAL_HOME: Answer = { type: "bat", tactic: "stealHome" };
  const BUNT: Answer = { type: "bat", tactic: "buntForHit" };
  const reckless: Manager = (state, side) =>
    [STEAL_HOME, BUNT].find((answer) => refuseAnswer(state, side, answer) === null) ?? defaultAnswer(state, side);
  const club = averageClub();
  const { log, state } = playGame({
    gameId: "review",
    secret: "review",
    clubs: { visitor: club, home: club },
    switches: { ...onlySwitches([...PRESETS.advanced, "dh"]), sealed },
    managers: { visitor: reckless, home: computerAnswer },
  });

  test("blames the manager who always bunts, and its parts add up to the result", () => {
    const { managers, start, managing, luck, result } = reviewGame(log);
    const worst = managers.visitor.costliest.find(({ chosen }) => chosen.type === "bat");
    expect(managers.visitor.cost).toBeGreaterThan(managers.home.cost + 0.05);
    expect([STEAL_HOME, BUNT]).toContainEqual(worst?.chosen);
    expect(worst?.alternative).not.toEqual(worst?.chosen);
    expect(worst?.margin).toBeLessThan(0);
    expect(result).toBe(Number(state.result?.winner === "home"));
    expect(start + managing + luck).toBeCloseTo(result, 12);
  });

  test("has a win probability for the start and for every play", () => {
    expect(winProbabilities(log)).toHaveLength(1 + log.filter(({ type }) => type === "PlayMade").length);
  });
});

test("the graph counts what a play cost the pitcher, as the scoreboard does", () => {
  const game = situation({ rules: PRESETS.advanced });
  game.batters("K W W W W W");
  expect(game.pitcher.penalty).toBeGreaterThan(0);
  expect(winProbabilities(game.log).at(-1)?.home).toBe(winExpectancy(game.state));
});

test("after a third out the graph has the chance that the next half-inning begins with", () => {
  const game = situation({ rules: PRESETS.advanced });
  for (let half = 0; half < 6; half++) {
    game.batters("W K K K");
    expect(game.state.outs).toBe(0);
    expect(winProbabilities(game.log).at(-1)?.home).toBe(winExpectancy(game.state));
  }
});

test("sending and holding are measured against whichever is the ordinary choice", () => {
  const closePlays = [1, 2, 3]
    .flatMap((seed) => [...statesOf(randomGame(seed).log)])
    .filter(({ after }) => after.phase === "run");
  const ordinary = closePlays.map(({ after: state }) => {
    const side = battingSide(state);
    const { send } = defaultAnswer(state, side) as Answer & { send: boolean };
    expect(appraise(state, side, { type: "run", send })?.change).toBe(0);
    return send;
  });
  expect(new Set(ordinary)).toEqual(new Set([false, true]));
});

test("a reliever who was not brought in is charged once in an inning", () => {
  const game = situation({ rules: [...PRESETS.advanced, "dh"] });
  game.batters("K K K HR HR HR HR HR HR HR HR K K K W W HR W W HR W W HR W HR", { die: 6 });
  const missed = reviewGame(game.log).managers.home.costliest.filter(
    ({ alternative }) => alternative.type === "relieve",
  );
  expect(missed).toHaveLength(1);
});

test("a declaration that a pinch hitter voided is not judged", () => {
  const game = situation({ rules: ["dh"] });
  game.answer("home", { type: "defend" });
  game.answer("visitor", { type: "pinchHit", player: "bench1" });
  game.batters("K");
  expect(reviewGame(game.log).managers.home.decisions).toBe(1);
});

describe.each([false, true])("with sealed %s, the review leaves out", (sealed) => {
  const start = () => situation({ rules: sealed ? ["dh", "sealed"] : ["dh"] });
  const counts = ({ log }: ReturnType<typeof start>) =>
    Object.values(reviewGame(log).managers).map(({ decisions, madeForHim }) => `${decisions}+${madeForHim}`);

  test("the one answer that the clock gave", () => {
    const game = start();
    game.issue({ type: "clockRanOut", side: "home" });
    game.batters("K K");
    expect(counts(game)).toEqual(["2+0", "1+1"]);
  });

  test("what a stand-in did, but not what the manager declared before he left", () => {
    const game = start();
    game.answer("home", { type: "defend" });
    game.issue({ type: "standIn", side: "home" });
    game.answer("visitor", { type: "bat", tactic: "swing" }, { pb: 12, number: 88, out: "G6" });
    game.defense({ intentionalWalk: true }).swing();
    game.issue({ type: "managerReturns", side: "home" });
    game.batters("K");
    expect(counts(game)[1]).toBe("2+1");
    expect(reviewGame(game.log).managers.home.costliest).toEqual([]);
  });
});

test("the graph of a game that was called off ends where it stood", () => {
  const game = situation();
  game.batters("HR HR");
  const stood = winExpectancy(game.state);
  game.issue({ type: "end", reason: "abandoned", winner: null });
  expect(reviewGame(game.log).result).toBe(stood);
});
