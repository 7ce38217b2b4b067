import { FIELD_POSITIONS } from "@hotcorner/rules";
import { situation } from "@hotcorner/rules/testing/situation";
import { expect, test } from "vitest";
import { corners } from "./action-card";

test("a bunt's card says who fielded it, not the number that chose him", () => {
  const play = situation({ bases: "1" }).play("sacrifice", { bunt: 31, fielder: 31 });
  expect(corners({ play, draws: play.draws })).toEqual([
    ["bunt", 31],
    ["To", FIELD_POSITIONS[play.fielder! - 1]],
  ]);
});

test("checks that changed nothing are left off the card", () => {
  const play = situation().batters("1B8");
  const draws = [...play.draws, { for: "range", value: 860 } as const];
  expect(draws.map((draw) => draw.for)).toContain("error");
  expect(corners({ play, draws }).map(([name]) => name)).toEqual(["PB", "No."]);
});
