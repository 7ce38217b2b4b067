import { averageClub, type Lineup, usualLineup } from "@hotcorner/rules";
import { expect, test } from "vitest";
import { doubleSwitch, putPitcher, putPlayer, putPosition } from "./lineup-edits";

// Each regular is named for his position, and they bat C, 1B, 2B, 3B, SS, LF, CF, RF, and then the pitcher or the DH.
const card = (dh: boolean): Lineup => usualLineup(averageClub(), dh, {}).lineup;

test("writing in a man who is already in the order makes the two trade places", () => {
  expect(putPlayer(card(false), 0, "1B").order.slice(0, 2)).toEqual([
    { player: "1B", position: "1B" },
    { player: "C", position: "C" },
  ]);
});

test("whoever is moved to the mound is the pitcher, and the pitcher takes his position", () => {
  const { order, pitcher } = putPosition(card(false), 7, "P");
  expect(pitcher).toBe("RF");
  expect(order[8]).toEqual({ player: "pitcher1", position: "RF" });
});

test("a new pitcher enters the order only where pitchers bat", () => {
  expect(putPitcher(card(false), "pitcher7").order[8]).toEqual({ player: "pitcher7", position: "P" });
  expect(putPitcher(card(true), "pitcher7")).toEqual({ order: card(true).order, pitcher: "pitcher7" });
});

test("in a double switch the new fielder bats ninth", () => {
  const { order } = doubleSwitch(putPitcher(card(false), "pitcher7"), 5, "bench4");
  expect([order[5], order[8]]).toEqual([
    { player: "pitcher7", position: "P" },
    { player: "bench4", position: "LF" },
  ]);
});
