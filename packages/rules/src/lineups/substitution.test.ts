import { describe, expect, test } from "vitest";
import {
  averageClub,
  changesTo,
  clubFaults,
  currentLineup,
  defaultAnswer,
  isDoubleSwitch,
  promptKind,
  usualLineup,
  whyNotChange,
  whyNotLineup,
  whyNotPinchHit,
  whyNotRelieve,
  withReliever,
  type LineupSpot,
} from "../index";
import { situation, type Situation } from "../testing/situation";

function withSpots(game: Situation, spots: Record<number, LineupSpot>, pitcher = "pitcher1") {
  return { order: game.state.teams.home.order.map((spot, slot) => spots[slot] ?? spot), pitcher };
}

/** The home pitcher has worked an inning and is hit for; his club is about to take the field. */
function pitcherHitFor(game: Situation) {
  game.batters("K K K W W W W W W K K");
  game.answer("visitor", { type: "defend" });
  game.answer("home", { type: "pinchHit", player: "bench1" });
  game.batters("K");
  return game;
}

describe("pinch hitting", () => {
  test("the defence declares again, and may answer with a reliever", () => {
    const game = situation();
    game.batters("K");
    game.answer("home", { type: "defend", infield: "back" });
    game.answer("visitor", { type: "pinchHit", player: "bench1" });
    expect(promptKind(game.state, "home")).toBe("defense");
    expect(whyNotRelieve(game.state, "home", "pitcher6")).toBeNull();
    expect(whyNotPinchHit(game.state, "1B")).toMatch(/left the game/);
  });

  test("no pitch is thrown until a pitcher who was hit for is replaced, in the same slot", () => {
    const game = pitcherHitFor(situation());
    expect(() => game.answer("home", { type: "defend" })).toThrow(/substitution/);
    expect(promptKind(game.state, "visitor")).toBeNull();
    game.answer("home", { type: "relieve", pitcher: "pitcher7" });
    expect(game.state.teams.home.order[8]).toEqual({ player: "pitcher7", position: "P" });
    expect(promptKind(game.state, "home")).toBe("defense");
  });

  test("the pinch hitter stays in on the usual double switch", () => {
    const game = pitcherHitFor(situation());
    const spots = { 5: { player: "pitcher6", position: "P" }, 8: { player: "bench1", position: "LF" } } as const;
    const answer = { type: "changeLineup", lineup: withSpots(game, spots, "pitcher6") } as const;
    const isDouble = (lineup) => isDoubleSwitch(game.state.teams.home, changesTo(game.state, "home", lineup));
    expect(changesTo(game.state, "home", answer.lineup)).toEqual([
      { ...spots[5], slot: 5, replaces: "LF" },
      { ...spots[8], slot: 8 },
    ]);
    expect([answer.lineup, withReliever(game.state, "home", "pitcher6")].map(isDouble)).toEqual([true, false]);
    game.answer("home", answer);
    expect(promptKind(game.state, "home")).toBe("defense");
  });

  test("a reliever after a pinch hitter for the catcher brings a catcher with him, and says so beforehand", () => {
    const game = situation();
    game.batters("K K K");
    game.answer("visitor", { type: "defend" });
    game.answer("home", { type: "pinchHit", player: "bench4" });
    game.batters("K K K");
    const answer = { type: "relieve", pitcher: "pitcher6" } as const;
    const changes = changesTo(game.state, "home", withReliever(game.state, "home", answer.pitcher));
    expect(changes).toMatchObject([
      { player: "bench1", position: "C", replaces: "bench4" },
      { player: "pitcher6", position: "P", replaces: "pitcher1" },
    ]);
    game.answer("home", answer);
    expect(game.log.find((event) => event.type === "LineupChanged")?.changes).toEqual(changes);
  });

  test("with nobody left in the bullpen, the pinch hitter pitches", () => {
    const club = averageClub();
    const home = { ...club, roster: club.roster.filter((id) => !/^pitcher(?!1$)/.test(id)) };
    const game = pitcherHitFor(situation({ clubs: { home } }));
    game.answer("home", defaultAnswer(game.state, "home"));
    expect(game.pitcher).toMatchObject({ pitcher: "bench1", top: 4 });
    expect(game.swing({ pb: 2, number: 11 }).reading?.card).toBe("pitcher");
  });

  test("a pinch runner is still the earlier pitcher's runner", () => {
    const game = situation();
    game.batters("W");
    game.answer("home", { type: "relieve", pitcher: "pitcher6" });
    game.answer("home", { type: "defend" });
    game.answer("visitor", { type: "pinchRun", base: 1, player: "bench2" });
    expect(game.state.bases[0]).toEqual({ player: "bench2", pitcher: "pitcher1" });
  });
});

describe("changes in the field", () => {
  test("a double switch puts the new pitcher in the fielder's slot", () => {
    const game = situation();
    game.batters("K");
    const spots = { 5: { player: "pitcher6", position: "P" }, 8: { player: "bench4", position: "LF" } } as const;
    game.answer("home", { type: "changeLineup", lineup: withSpots(game, spots, "pitcher6") });
    expect(game.log.find((event) => event.type === "LineupChanged")?.changes).toEqual([
      { ...spots[5], slot: 5, replaces: "LF" },
      { ...spots[8], slot: 8, replaces: "pitcher1" },
    ]);
    expect(game.pitcher).toMatchObject({ pitcher: "pitcher6", starter: false });
  });

  test("when the DH takes the field the pitcher bats, and there is no going back", () => {
    const game = situation({ rules: ["dh"] });
    const takesFirst = { 8: { player: "DH", position: "1B" } } as const;
    expect(whyNotChange(game.state, "home", withSpots(game, takesFirst))).toMatch(/Two players are at 1B/);
    const lineup = withSpots(game, { ...takesFirst, 1: { player: "pitcher1", position: "P" } });
    game.answer("home", { type: "changeLineup", lineup });
    expect(game.state.teams.home).toMatchObject({ order: lineup.order, pitched: ["pitcher1"] });
    expect(whyNotChange(game.state, "home", withSpots(game, { 1: { player: "bench1", position: "DH" } }))).toMatch(
      /no designated/,
    );
  });

  test("nobody changes his place in the order, and a pitcher must face a batter and cannot return", () => {
    const game = situation();
    const { order } = currentLineup(game.state.teams.home);
    expect(whyNotChange(game.state, "home", withSpots(game, { 0: order[1]!, 1: order[0]! }))).toMatch(
      /keeps his place/,
    );
    expect(whyNotRelieve(game.state, "home", "pitcher6")).toMatch(/one batter/);
    game.batters("W");
    game.answer("home", { type: "relieve", pitcher: "pitcher6" });
    game.batters("W");
    expect(whyNotRelieve(game.state, "home", "pitcher1")).toMatch(/cannot pitch again|left the game/);
  });

  test("a two-way starter stays on as DH after he is relieved", () => {
    const club = averageClub();
    const home = { ...club, pitchers: [{ ...club.pitchers[0]!, id: "DH" }, ...club.pitchers], rotation: ["DH"] };
    const game = situation({ rules: ["dh"], clubs: { home } });
    game.batters("K");
    game.answer("home", { type: "relieve", pitcher: "pitcher6" });
    expect(game.state.teams.home).toMatchObject({ pitcher: "pitcher6", pitched: ["DH", "pitcher6"] });
    expect(game.state.teams.home.order[8]).toEqual({ player: "DH", position: "DH" });
  });
});

describe("starting lineups", () => {
  const club = averageClub();

  test("a fault is named", () => {
    const { state } = situation();
    const { lineup } = usualLineup(club, false);
    const faults = {
      "nine places": { ...lineup, order: lineup.order.slice(1) },
      "no designated hitter": usualLineup(club, true).lineup,
      twice: { ...lineup, order: lineup.order.with(0, { player: "SS", position: "C" }) },
      "not on the Average Club": { ...lineup, pitcher: "ruth" },
      "listed at P": { ...lineup, pitcher: "pitcher2" },
    };
    expect(whyNotLineup(state, "home", lineup)).toBeNull();
    for (const [cause, faulty] of Object.entries(faults)) expect(whyNotLineup(state, "home", faulty)).toContain(cause);
  });

  test("the usual lineup finds a replacement for a player who is out, and a rested starter", () => {
    const { lineup, roster } = usualLineup(club, true, { SS: { out: "injured" }, pitcher1: { weary: 2 } });
    expect(lineup.order[4]).toEqual({ player: "bench3", position: "SS" });
    expect(lineup.pitcher).toBe("pitcher2");
    expect(roster).not.toContain("SS");
  });

  test("a club that cannot take the field says why", () => {
    expect(clubFaults(club)).toEqual([]);
    expect(clubFaults({ ...club, pitchers: [] })).toContain("a club needs a pitcher");
  });
});
