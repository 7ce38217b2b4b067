import { describe, expect, test } from "vitest";
import {
  averageClub,
  defaultAnswer,
  evolve,
  promptKind,
  refuseAnswer,
  whyNotChange,
  whyNotPinchHit,
  whyNotPinchRun,
  type Club,
  type LineupSpot,
} from "../index";
import { situation, type Situation } from "../testing/situation";

/** The DH bats ninth, and the left fielder sixth. */
const withDh = (clubs: { home?: Club; visitor?: Club } = {}) => situation({ rules: ["dh"], clubs });
const toTheDh = "W W W W W W W W";

function card(game: Situation, spots: Record<number, LineupSpot>, pitcher = "pitcher1") {
  return { order: game.state.teams.home.order.map((spot, slot) => spots[slot] ?? spot), pitcher };
}

describe("the starting DH", () => {
  test("cannot be hit for, or replaced from the field, before he has batted", () => {
    const game = withDh();
    game.batters(toTheDh);
    for (const player of ["bench1", "pitcher1"]) expect(whyNotPinchHit(game.state, player)).toMatch(/must bat once/);
    for (const spot of [
      { player: "bench1", position: "DH" },
      { player: "pitcher1", position: "P" },
    ] as const)
      expect(whyNotChange(game.state, "home", card(game, { 8: spot }))).toMatch(/must bat once/);
    game.batters(`W ${toTheDh}`);
    expect(whyNotPinchHit(game.state, "bench1")).toBeNull();
  });

  test("still owes his turn after he takes the field", () => {
    const game = withDh();
    const lineup = card(game, { 8: { player: "DH", position: "LF" }, 5: { player: "pitcher1", position: "P" } });
    game.answer("home", { type: "changeLineup", lineup });
    expect(whyNotChange(game.state, "home", card(game, { 8: { player: "bench4", position: "LF" } }))).toMatch(
      /must bat/,
    );
  });

  test("may be hit for once the other club has changed pitchers, but not when his own has", () => {
    const game = withDh();
    game.batters(toTheDh);
    game.answer("home", { type: "relieve", pitcher: "pitcher6" });
    expect(whyNotPinchHit(game.state, "bench1")).toBeNull();
    const replaced = card(game, { 8: { player: "bench1", position: "DH" } }, "pitcher6");
    expect(whyNotChange(game.state, "home", replaced)).toMatch(/must bat once/);
  });

  test("is replaced if he is ejected", () => {
    const game = withDh();
    game.batters(toTheDh);
    const removed = { side: "visitor", player: "DH", games: 0 } as const;
    const ejection = { type: "PlayMade", batter: "DH", draws: [], result: "ejection", moves: [], removed } as const;
    const state = evolve(game.state, { seq: game.state.seq + 1, ...ejection });
    expect(promptKind(state, "visitor")).toBe("realign");
    expect(refuseAnswer(state, "visitor", defaultAnswer(state, "visitor"))).toBeNull();
  });
});

describe("the pitcher", () => {
  test("moves to the outfield only if the DH ends", () => {
    const game = withDh();
    game.batters("K");
    const inLeft = { 5: { player: "pitcher1", position: "LF" } } as const;
    expect(whyNotChange(game.state, "home", card(game, inLeft, "pitcher6"))).toMatch(/gives up its designated hitter/);
    game.batters(`K K W ${toTheDh} K K K`);
    const ended = card(game, { ...inLeft, 8: { player: "pitcher6", position: "P" } }, "pitcher6");
    expect(whyNotChange(game.state, "home", ended)).toBeNull();
  });

  test("may hit for the DH and nobody else; he stays on the mound, and the DH ends", () => {
    const game = withDh();
    game.batters("W");
    expect(whyNotPinchHit(game.state, "pitcher1")).toMatch(/only for the designated hitter/);
    expect(whyNotPinchRun(game.state, 1, "pitcher1")).toMatch(/only for the designated hitter/);
    game.batters(`${toTheDh} ${toTheDh}`);
    game.answer("home", { type: "defend" });
    game.answer("visitor", { type: "pinchHit", player: "pitcher1" });
    game.batters("K K K");
    expect(game.state.teams.visitor.order[8]).toEqual({ player: "pitcher1", position: "P" });
    expect(promptKind(game.state, "visitor")).toBe("defense");
    game.batters("K");
    game.answer("visitor", { type: "relieve", pitcher: "pitcher6" });
    expect(game.state.teams.visitor.order[8]).toEqual({ player: "pitcher6", position: "P" });
  });

  test("may run for the DH", () => {
    const game = withDh();
    game.batters(`W ${toTheDh}`);
    game.answer("home", { type: "defend" });
    game.answer("visitor", { type: "pinchRun", base: 1, player: "pitcher1" });
    expect(game.state.bases[0]?.player).toBe("pitcher1");
    expect(game.state.teams.visitor).toMatchObject({
      pitcher: "pitcher1",
      fielded: expect.not.arrayContaining(["DH"]),
    });
  });

  test("who started as his own DH and was run for pitches on, and cannot bat again", () => {
    const club = averageClub();
    const home = { ...club, pitchers: [{ ...club.pitchers[0]!, id: "DH" }, ...club.pitchers], rotation: ["DH"] };
    const game = withDh({ home });
    game.batters(`K K K W ${toTheDh}`);
    game.answer("visitor", { type: "defend" });
    game.answer("home", { type: "pinchRun", base: 1, player: "bench1" });
    expect(whyNotPinchRun(game.state, 1, "DH")).toMatch(/cannot bat again/);
    game.batters("K K K");
    expect(game.state.teams.home.pitcher).toBe("DH");
    expect(whyNotChange(game.state, "home", card(game, { 8: { player: "DH", position: "P" } }, "DH"))).toMatch(
      /cannot bat again/,
    );
  });
});

test("a game goes on from changes that only version 1 of the rules allowed", () => {
  const game = withDh();
  game.batters("K");
  const changes = [
    { player: "pitcher1", position: "LF", slot: 5, replaces: "LF" },
    { player: "bench1", position: "DH", slot: 8, replaces: "DH" },
    { player: "pitcher6", position: "P", slot: null, replaces: "pitcher1" },
  ] as const;
  const entered = {
    ...game.log.find((event) => event.type === "PitcherEntered")!,
    pitcher: "pitcher6",
    starter: false,
  };
  game.state = evolve(game.state, { seq: game.state.seq + 1, type: "LineupChanged", side: "home", changes });
  game.state = evolve(game.state, { ...entered, seq: game.state.seq + 1 });
  game.batters("K");
  game.answer("home", { type: "relieve", pitcher: "pitcher7" });
  game.batters(`K HR ${"K ".repeat(48)}`);
  expect(game.state.result).toEqual({ reason: "played", winner: "home" });
});
