import { averageClub, currentLineup, defaultAnswer } from "@hotcorner/rules";
import { situation, type Situation } from "@hotcorner/rules/testing/situation";
import { expect, test } from "vitest";
import { changesBy } from "./changes";
import { doubleSwitch, doubleSwitches } from "./double-switch";
import { putPlayer, putPosition, settleDh } from "../../../ui/lineup-edits";

// Regulars are named for their positions, and bat C, 1B, 2B, 3B, SS, LF, CF, RF. bench1 catches, and bench4 plays left.

/** The home club has used this pinch hitter in this slot in the first inning, and is about to take the field. */
function afterPinchHitter(slot: number, player: string): Situation {
  const game = situation();
  game.batters(`K K K ${"W ".repeat(slot)}`);
  game.answer("visitor", { type: "defend" });
  game.answer("home", { type: "pinchHit", player });
  game.batters("K K K");
  return game;
}

test("a reliever after a pinch hitter for the catcher shows the new catcher too", () => {
  const { state } = afterPinchHitter(0, "bench4");
  expect(changesBy(state, "home", { type: "relieve", pitcher: "pitcher7" })).toEqual({
    moves: [
      "Average bench1 comes in at C, batting 1st.",
      "Average Pitcher7 comes in to pitch, batting 9th.",
      "Average bench4 leaves the game.",
      "Average Pitcher1 leaves the game.",
    ],
    warnings: [],
  });
});

test("the suggested lineup says who leaves as well as who enters", () => {
  const { state } = afterPinchHitter(8, "bench4");
  expect(changesBy(state, "home", defaultAnswer(state, "home"))?.moves).toContain("Average bench4 leaves the game.");
});

test("the man who hit for the pitcher stays in, and the reliever bats for the fielder whom he replaces", () => {
  const { state } = afterPinchHitter(8, "bench4");
  const switches = doubleSwitches(state, "home", "pitcher7")!;
  expect(switches.fielders(5)[0]).toBe("bench4");
  expect(changesBy(state, "home", { type: "changeLineup", lineup: doubleSwitch(switches, 5, "bench4") })).toEqual({
    moves: [
      "Average Pitcher7 comes in to pitch, batting 6th.",
      "Average bench4 stays in at LF.",
      "Average LF leaves the game.",
    ],
    warnings: [],
  });
});

test("he can stay in though the bench has no batter left", () => {
  const club = averageClub();
  const game = situation({
    clubs: { home: { ...club, roster: club.roster.filter((id) => !/DH|bench[^4]/.test(id)) } },
  });
  game.batters(`K K K ${"W ".repeat(8)}`);
  game.answer("visitor", { type: "defend" });
  game.answer("home", { type: "pinchHit", player: "bench4" });
  game.batters("K K K");
  expect(doubleSwitches(game.state, "home", "pitcher7")?.fielders(5)).toEqual(["bench4"]);
});

test("every double switch that is offered is legal, after a pinch hitter in any slot", () => {
  for (let pinched = 0; pinched < 9; pinched++) {
    const { state } = afterPinchHitter(pinched, "bench2");
    const switches = doubleSwitches(state, "home", "pitcher7")!;
    expect(switches.slots).toHaveLength(8);
    for (const slot of switches.slots) {
      for (const fielder of switches.fielders(slot)) {
        const lineup = doubleSwitch(switches, slot, fielder);
        expect(changesBy(state, "home", { type: "changeLineup", lineup }), JSON.stringify(lineup)).not.toBeNull();
      }
    }
  }
});

test("there is no double switch with a designated hitter", () => {
  expect(doubleSwitches(situation({ rules: ["dh"] }).state, "home", "pitcher7")).toBeNull();
});

test("a catcher in right field is E10", () => {
  const { state } = situation();
  const lineup = putPlayer(currentLineup(state.teams.home), 7, "bench1");
  expect(changesBy(state, "home", { type: "changeLineup", lineup })?.warnings).toEqual([
    "Average bench1 is out of position at RF: E10 T2.",
  ]);
});

test("a move that ends the designated hitter says so", () => {
  const game = situation({ rules: ["dh"] });
  game.batters(`K K K ${"W ".repeat(9)} K K K`);
  const standing = currentLineup(game.state.teams.home);
  const lineup = settleDh(standing, putPosition(standing, 8, "1B"));
  expect(changesBy(game.state, "home", { type: "changeLineup", lineup })).toEqual({
    moves: [
      "Average Pitcher1 stays in at P, batting 2nd.",
      "Average DH moves from DH to 1B.",
      "Average 1B leaves the game.",
    ],
    warnings: ["The club gives up its designated hitter for the rest of the game."],
  });
});

test("a pinch hitter for the pitcher takes the pitcher out of the game", () => {
  const game = situation();
  game.batters(`K K K ${"W ".repeat(8)}`);
  game.answer("visitor", { type: "defend" });
  expect(changesBy(game.state, "home", { type: "pinchHit", player: "bench4" })?.moves).toEqual([
    "Average bench4 comes in to hit, batting 9th.",
    "Average Pitcher1 leaves the game.",
  ]);
});
