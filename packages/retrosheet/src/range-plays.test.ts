import { averageClub } from "@hotcorner/rules";
import { game } from "@hotcorner/scorebook/testing/scripted-game";
import { expect, test } from "vitest";
import { notationOf } from "./testing/records";

function behind(range: number) {
  const club = averageClub();
  const batters = club.batters.map((batter) => ({
    ...batter,
    fielding: Object.fromEntries(Object.entries(batter.fielding).map(([at, glove]) => [at, { ...glove, range }])),
  }));
  return game(["dh", "range"], { clubs: { home: { ...club, batters } } });
}

test.each([
  [1, "", "1B7", "63/G", { AB: 1, H: 0 }, /take a hit away/],
  [1, "3B8", "2B8", "8/SF/F.3-H", { AB: 0, H: 0, SF: 1, RBI: 1 }, /take a hit away/],
  [5, "", "G6", "S8/G", { AB: 1, H: 1 }, /singles.*just beyond the reach of/],
  [5, "", "G5A", "S/G", { AB: 1, H: 1 }, /singles.*just beyond the reach of/],
  [5, "3B8", "FD9", "D9/F.3-H", { AB: 1, H: 1, SF: 0, RBI: 1 }, /doubles.*just beyond the reach of/],
])("range %i, after %j: %s is scored %s", (range, before, drawn, notation, line, call) => {
  const played = (before ? behind(range).bat(before) : behind(range)).bat(drawn, { range: 1 });
  expect(notationOf(played)).toBe(notation);
  expect(played.batter).toMatchObject(line);
  expect(played.calls.findLast(({ kind }) => kind === "play")?.text).toMatch(call);
});
