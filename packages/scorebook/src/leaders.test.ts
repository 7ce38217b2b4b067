import { expect, test } from "vitest";
import { leadersIn, type LeaderCategory, type StatLine } from "./leaders";

function leaders(category: LeaderCategory, lines: Record<string, StatLine>) {
  const players = Object.entries(lines).map(([name, line]) => ({ name, batting: line, pitching: line }));
  return leadersIn(category, players, 162).map(({ player }) => player.name);
}

test("502 plate appearances qualify for the batting title of a 162-game season, and 501 do not", () => {
  const lines = { steady: { PA: 700, AB: 600, H: 180 }, just: { PA: 502, AB: 450, H: 150 } };
  expect(leaders("AVG", { ...lines, short: { PA: 501, AB: 450, H: 170 } })).toEqual(["just", "steady"]);
});

test("the lowest earned run average leads, among pitchers with an inning for each game", () => {
  const lines = { horse: { outs: 750, ER: 90 }, ace: { outs: 486, ER: 40 }, closer: { outs: 200, ER: 5 } };
  expect(leaders("ERA", lines)).toEqual(["ace", "horse"]);
});

test("a count that was not kept is not ranked as zero", () => {
  expect(leaders("SV", { old: {}, none: { SV: 0 }, some: { SV: 3 } })).toEqual(["some", "none"]);
});
