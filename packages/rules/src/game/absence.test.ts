import { describe, expect, test } from "vitest";
import {
  averageClub,
  createGame,
  decide,
  declaredSide,
  evolve,
  onlySwitches,
  originAt,
  promptFor,
  SIDES,
  type GameEvent,
  type GameState,
  type HostCommand,
} from "../index";
import { situation } from "../testing/situation";

const noDraws = () => expect.fail("A draw was used.");
const prompts = (state: GameState) => SIDES.map((side) => promptFor(state, side));

test.each(["RainDelayed", "constructor"])("an event of the unknown type %s changes only seq", (type) => {
  const { state } = situation();
  const unknown = { seq: state.seq + 1, type, side: "home", draws: [1] } as unknown as GameEvent;
  expect(evolve(state, unknown)).toEqual({ ...state, seq: state.seq + 1 });
});

test("the clock and a stand-in leave the prompts and a seal as they were", () => {
  const game = situation({ rules: ["sealed"] });
  game.answer("home", { type: "defend" });
  const [asked, { seals }] = [prompts(game.state), game.state];
  for (const type of ["standIn", "clockRanOut", "managerReturns"] as const) {
    game.issue({ type, side: "visitor" });
    expect([prompts(game.state), game.state.seals]).toEqual([asked, seals]);
    expect(game.state.standIns).toEqual({ visitor: type !== "managerReturns", home: false });
  }
  expect(game.log.slice(-3).map(({ type }) => type)).toEqual(["StandInTookOver", "ClockRanOut", "ManagerReturned"]);
});

test("a stand-in may take a seat before its manager has sat down, and only once", () => {
  const clubs = { visitor: averageClub(), home: averageClub() };
  let { state } = createGame({ gameId: "g", clubs, switches: onlySwitches([]), commitment: "" });
  const issue = (command: HostCommand) => {
    const decision = decide(state, command, noDraws);
    if (decision.ok) state = decision.state;
    return decision.ok ? decision.events.length : decision.error.code;
  };
  expect(issue({ type: "managerReturns", side: "home" })).toBe(0);
  expect(issue({ type: "standIn", side: "home" })).toBe(1);
  expect(issue({ type: "standIn", side: "home" })).toBe(0);
  expect(issue({ type: "clockRanOut", side: "home" })).toBe("out_of_turn");
  expect(issue({ type: "sit", side: "home", name: "Miller", nonce: "" })).toBe(1);
  expect(state.standIns.home).toBe(true);
});

describe("calling time", () => {
  test("after the third out lets the club change pitchers before the leadoff man, whatever was logged since", () => {
    const game = situation({ rules: ["dh", "poe"] });
    game.batters("K K K K K K");
    game.answer("home", { type: "defend" });
    game.issue({ type: "standIn", side: "visitor" });
    expect(declaredSide(game.state)).toBe("home");
    game.issue({ type: "callTime" });
    expect(game.state.timeCalled).toBe(true);
    game.answer("home", { type: "relieve", pitcher: "pitcher2" });
    expect(game.state).toMatchObject({ timeCalled: false, teams: { home: { pitcher: "pitcher2" } } });
  });

  test("takes back a sealed declaration, and is refused when none stands", () => {
    const game = situation({ rules: ["sealed"], bases: "1--" });
    expect(decide(game.state, { type: "callTime" }, noDraws).ok).toBe(false);
    game.answer("visitor", { type: "bat", tactic: "sacrifice" });
    expect(declaredSide(game.state)).toBe("visitor");
    game.issue({ type: "callTime" });
    expect(promptFor(game.state, "visitor")?.kind).toBe("offense");
    expect(game.batters("K").bunt).toBeUndefined();
  });
});

test("a what-if takes over the plays, and nothing of who managed them", () => {
  const game = situation();
  game.issue({ type: "standIn", side: "visitor" });
  game.batters("K");
  game.issue({ type: "clockRanOut", side: "home" });
  const branch = originAt(game.log, game.batters("K").seq);
  const types = branch.ok ? branch.origin.history.map(({ type }) => type) : [];
  expect(types.at(-1)).toBe("PlayMade");
  expect(types).not.toContain("StandInTookOver");
});
