import { averageClub, awaiting, PRESETS, type GameState } from "@hotcorner/rules";
import { situation, type Setting } from "@hotcorner/rules/testing/situation";
import { expect, test } from "vitest";
import { chooseReliever } from "./bullpen";
import { computerAnswer } from "./computer";
import { Dugout } from "./dugout";
import type { Instructions } from "./instructions";

const rules = [...PRESETS.advanced, "dh"] as const;
const SEEDS = Array.from({ length: 200 }, (_, n) => `seed ${n}`);
const STEPS = [-2, 0, 2] as const;

function times(state: GameState, instructions: Instructions, expected: RegExp) {
  const answers = SEEDS.map((seed) => computerAnswer(state, awaiting(state)[0]!, seed, instructions));
  return answers.filter((answer) => expected.test(JSON.stringify(answer))).length;
}

test.each([
  ["steal", /steal/],
  ["bunt", /sacrifice/],
] as const)("a %s is tried as readily as the owner says, or never", (tactic, played) => {
  const club = averageClub();
  const clubs = { visitor: { ...club, style: { ...club.style, sacrifices: 0.8 } } };
  const game = situation({ rules, bases: "1--", clubs });
  game.answer("home", { type: "defend" });
  const [never, usual, most] = STEPS.map((step) => times(game.state, { [tactic]: step }, played));
  expect([never, usual > 0, most > 1.5 * usual]).toEqual([0, true, true]);
});

test("a quick hook takes out a starter whom a slow one leaves in", () => {
  const game = situation({ rules });
  game.batters("W W HR W HR W");
  const [slow, usual, quick] = STEPS.map((hook) => times(game.state, { hook }, /relieve/));
  expect([slow < usual, usual < quick]).toEqual([true, true]);
});

test.each<[Setting, string]>([
  [{ inning: 9, score: { visitor: 0, home: 2 } }, "pitcher6"],
  [{ inning: 8, score: { visitor: 0, home: 2 } }, "pitcher9"],
  [{ inning: 3, score: { visitor: 4, home: 0 } }, "pitcher11"],
  [{ inning: 8, score: { visitor: 9, home: 0 } }, "pitcher11"],
])("the bullpen's roles are kept: at %j it is %s", (setting, expected) => {
  const bullpen = { closer: "pitcher6", setup: ["pitcher9", "pitcher7"], long: ["pitcher11"] };
  const { state } = situation({ rules, ...setting });
  const chosen = SEEDS.map((seed) => chooseReliever(new Dugout(state, "home", seed, undefined, { bullpen }))?.id);
  expect(new Set(chosen)).toEqual(new Set([expected]));
});
