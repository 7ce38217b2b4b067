import type { Answer, ReviewedDecision } from "@hotcorner/rules";
import { expect, test } from "vitest";
import { tellChoices, tellManaging } from "./review-wording";
import { game } from "./testing/scripted-game";

test("a substitution is set against making none", () => {
  const told = (chosen: Answer, alternative: Answer) =>
    Object.values(tellChoices({ side: "home", chosen, alternative } as ReviewedDecision, game().state));
  expect(told({ type: "defend" }, { type: "relieve", pitcher: "pitcher2" })).toEqual([
    "No substitution",
    "Bring in Average Pitcher2",
  ]);
  expect(told({ type: "defend" }, { type: "defend", infield: "in" })).toEqual(["Infield Back", "Infield In"]);
});

test("choices made for an absent manager are counted apart", () => {
  const own = { decisions: 1, cost: 0.02, madeForHim: 0, costliest: [], best: [] };
  expect(tellManaging(own)).toBe("Gave up 2.0 points over 1 decision.");
  expect(tellManaging({ ...own, madeForHim: 3 })).toContain("The clock or a stand-in made 3 more");
});
