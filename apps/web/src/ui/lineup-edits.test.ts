import { averageClub, type Lineup, usualLineup } from "@hotcorner/rules";
import { expect, test } from "vitest";
import { putPitcher, putPlayer, putPosition, settleDh } from "./lineup-edits";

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

test("when the DH takes the field, the pitcher bats for the fielder who leaves", () => {
  const dh = card(true).order[8]!.player;
  const { order } = settleDh(card(true), putPosition(card(true), 8, "LF"));
  expect([order[5], order[8]]).toEqual([
    { player: "pitcher1", position: "P" },
    { player: dh, position: "LF" },
  ]);
});

test.each([
  ["by his position", putPosition(card(true), 7, "P")],
  ["as the pitcher", putPitcher(card(true), "RF")],
])("when a fielder is sent to the mound %s, the DH takes his position", (_how, edited) => {
  const { order, pitcher } = settleDh(card(true), edited);
  expect([pitcher, order[7]?.position, order[8]?.position]).toEqual(["RF", "P", "RF"]);
});

test("when the pitcher goes to the outfield, his reliever bats for the DH", () => {
  const { order } = settleDh(card(true), putPitcher(putPlayer(card(true), 5, "pitcher1"), "pitcher7"));
  expect([order[5], order[8]]).toEqual([
    { player: "pitcher1", position: "LF" },
    { player: "pitcher7", position: "P" },
  ]);
});

test("a DH who comes in to pitch bats as the pitcher", () => {
  expect(settleDh(card(true), putPitcher(card(true), "DH")).order[8]).toEqual({ player: "DH", position: "P" });
});

test("a plain change of pitchers or fielders keeps the DH", () => {
  const edited = putPlayer(putPitcher(card(true), "pitcher7"), 5, "bench4");
  expect(settleDh(card(true), edited)).toEqual(edited);
});
