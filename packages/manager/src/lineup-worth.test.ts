import { averageClub, PRESETS, type Answer, type Club, type LineupSpot } from "@hotcorner/rules";
import { situation, type Situation } from "@hotcorner/rules/testing/situation";
import { expect, test } from "vitest";
import { appraise } from "./appraise";
import { reviewGame } from "./review";

const average = averageClub();
const SLUGGER = { "1B8": "11-18", "2B8": "21-26", HR: "27-44", W: "45-68", Out: "71-88" };

/** Its left fielder, who bats sixth, is Ruth. bench1 is a catcher, and bench4 an outfielder. */
const withRuth: Club = {
  ...average,
  batters: average.batters.map((batter) => (batter.id === "LF" ? { ...batter, card: SLUGGER } : batter)),
};

function started(home: Club, inning = 1) {
  const game = situation({ rules: PRESETS.advanced, inning, clubs: { home } });
  game.batters("K");
  return game;
}

function changed(game: Situation, spots: Record<number, LineupSpot>, pitcher = "pitcher1"): Answer {
  const order = game.state.teams.home.order.map((spot, slot) => spots[slot] ?? spot);
  return { type: "changeLineup", lineup: { order, pitcher } };
}

const gain = (game: Situation, answer: Answer) => appraise(game.state, "home", answer)!.change;
const inLeft = (game: Situation, player: string) => gain(game, changed(game, { 5: { player, position: "LF" } }));

test("double-switching a backup catcher in for Ruth in the first is costly, and the review says so", () => {
  const game = started(withRuth);
  const spots = { 5: { player: "pitcher6", position: "P" }, 8: { player: "bench1", position: "LF" } } as const;
  const answer = changed(game, spots, "pitcher6");
  expect(gain(game, answer)).toBeLessThan(-0.05);
  game.answer("home", answer);
  expect(reviewGame(game.log).managers.home.costliest[0]?.chosen).toEqual(answer);
});

test("a bat counts for the turns that it has left", () => {
  const [first, eighth] = [1, 8].map((inning) => inLeft(started(withRuth, inning), "bench4"));
  expect(first).toBeLessThan(-0.05);
  expect(Math.abs(inLeft(started(average), "bench4"))).toBeLessThan(0.002);
  expect(eighth).toBeLessThan(0);
  expect(eighth).toBeGreaterThan(first!);
});

test("a glove out of position counts, and most in the infield", () => {
  const game = started(average);
  const atShort = gain(game, changed(game, { 4: { player: "bench1", position: "SS" } }));
  expect(inLeft(game, "bench1")).toBeLessThan(inLeft(game, "bench4") - 0.003);
  expect(atShort).toBeLessThan(-0.03);
});

test("an ace who is taken out in the first is missed", () => {
  const relief = (pb: "2-9" | "2-7") =>
    gain(started({ ...average, pitchers: average.pitchers.with(0, { ...average.pitchers[0]!, pb }) }), {
      type: "relieve",
      pitcher: "pitcher6",
    });
  expect(relief("2-9")).toBeLessThan(relief("2-7") - 0.04);
});

test("hitting for Ruth in the first costs his later turns too", () => {
  const game = situation({ clubs: { visitor: withRuth } });
  game.batters("K K W W W");
  game.state = { ...game.state, bases: [null, null, null] };
  game.answer("home", { type: "defend" });
  expect(appraise(game.state, "visitor", { type: "pinchHit", player: "bench4" })?.change).toBeLessThan(-0.05);
});
