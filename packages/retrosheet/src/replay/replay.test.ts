import { ClubLibrary } from "@hotcorner/cards";
import {
  batterUp,
  bySide,
  defaultAnswer,
  commitmentOf,
  createGame,
  decide,
  fold,
  playerOf,
  SIDES,
  type Answer,
  type GameState,
  type Side,
} from "@hotcorner/rules";
import { randomGame } from "@hotcorner/rules/testing/random-game";
import { boxScore, playByPlay, scoreGame } from "@hotcorner/scorebook";
import { readLog } from "@hotcorner/scorebook/reading/read-log";
import { recapOf } from "@hotcorner/scorebook/sharing/recap";
import { verifyLog } from "@hotcorner/scorebook/verify/verify";
import { describe, expect, test } from "vitest";
import { scratch } from "../../../../test/support/hotcorner";
import { entriesOf } from "../reading/real-game";
import { gamesIn, inventedGame, quiet, type GameOptions } from "../testing/invented-history";
import type { GameDay } from "./game-day";
import { replayOf } from "./replay";
import { takeOver, type TakeOverChoice } from "./take-over";

const library = new ClubLibrary(scratch());
const RELIEVER = 'sub,h10,"Relief Man",1,9,1';

function dayOf(halves: string[][], options?: GameOptions): GameDay {
  const [game] = gamesIn(inventedGame(halves, options));
  const sides = bySide((side) => {
    const played = entriesOf(game).filter((entry) => entry.side === side);
    const men = new Map(
      played.map(({ player: id, name, position }) => [id, { id, name, positions: position === "P" ? [position] : [] }]),
    );
    const reserves = side === "home" ? [{ id: "wyatw101", name: "Whit Wyatt", positions: [] }] : [];
    return { code: game.clubs[side], name: game.clubs[side], men: [...men.values(), ...reserves] };
  });
  return { game, sides, postSeason: false };
}

function replay(halves: string[][], options?: GameOptions) {
  const replayed = replayOf(library, dayOf(halves, options));
  if (!replayed.ok) throw new Error(replayed.error.message);
  expect(readLog(replayed.events.map((event) => JSON.stringify(event)).join("\n"))).toMatchObject({ ok: true });
  return replayed.events;
}

/** Takes over the game's last play. */
function attempt(halves: string[][], options?: GameOptions & Partial<TakeOverChoice>) {
  const day = dayOf(halves, options);
  return takeOver(library, day, { play: day.game.plays.length, ...options });
}

function matchupOf(...args: Parameters<typeof attempt>) {
  const taken = attempt(...args);
  if (!taken.ok) throw new Error(taken.error.message);
  return taken.matchup;
}

/** The game once both managers have sat down, with every die showing this face, from 0. */
function seated(matchup: ReturnType<typeof matchupOf>, face = 0) {
  let state: GameState = createGame({ ...matchup, gameId: "g", commitment: commitmentOf("s") }).state;
  for (const side of SIDES) {
    const decision = decide(state, { type: "sit", side, name: side, nonce: side }, () => face);
    if (!decision.ok) throw new Error(decision.error.message);
    state = decision.state;
  }
  return state;
}

const lastCall = (...plays: string[]) => playByPlay(replay([plays])).findLast(({ kind }) => kind === "play")?.text;

describe("the replay of a real game", () => {
  test.each([
    [["S8", "64(1)3/GDP"], "Player v2 grounds into a 6-4-3 double play."],
    [["D7", "8(B)84(2)/LDP"], "Player v2 lines out to center. Player v1 is doubled off second, 8-4. Double play."],
    [["W", "SB2.1X3(85)"], "Player v1 steals second, and is out at third, 8-5."],
    [["K+PB.B-1"], "Player v1 strikes out, but reaches base. Passed ball by Player h1."],
    [["99"], "Player v1 is out."],
  ])("calls %j", (plays, call) => expect(lastCall(...plays)).toBe(call));

  test("keeps the official scorer's runs batted in, earned runs, errors and decisions", () => {
    const first = ["E6/G", "D9.1-H(UR)", "S8.2-H(E8)(NR)", "K", "K", "K"];
    const box = boxScore(replay([first, ...quiet(17)], { info: ["wp,v9", "lp,h9"] }));
    expect(box.visitor.batting.slice(0, 3).map(({ RBI }) => RBI)).toEqual([0, 1, 0]);
    expect(box.home).toMatchObject({ E: 2, pitching: [{ R: 2, ER: 1, L: 1 }] });
    expect(box.visitor.pitching).toMatchObject([{ W: 1, SHO: 1 }]);
  });

  test("ends a tie, and a game of seven innings, as they ended", () => {
    expect(playByPlay(replay(quiet(20))).at(-1)?.text).toMatch(/called in the 10th. It ends in a tie/);
    const seven = boxScore(replay([...quiet(13), ["HR"]], { info: ["innings,7"] }));
    expect(seven).toMatchObject({ innings: 7, winner: "home" });
  });

  test("tells the sixth of seven innings as late, and the eighth as extra", () => {
    const events = replay([["HR", "K", "K", "K"], ...quiet(10), ["W", "T9.1-H", "K", "K", "K"], ...quiet(3), ["HR"]], {
      info: ["innings,7"],
    });
    expect(playByPlay(events).map(({ text }) => text)).toContainEqual(
      expect.stringMatching(/The tying run is on first/),
    );
    expect(recapOf(events, []).headline).toMatch(/, 2-1 in 8$/);
  });

  test("lets a man come back after a courtesy runner, and a fielder who was named early bat", () => {
    const top = ["S8", 'sub,v10,"Courtesy",0,1,12', 'sub,v11,"Early",0,3,4', "K", "K", "K"];
    const events = replay([top, ['sub,v1,"Player v1",0,1,2', "K"]]);
    expect(fold(events).teams.visitor.order.slice(0, 3)).toEqual([
      { player: "v1", position: "C" },
      { player: "v2", position: "1B" },
      { player: "v11", position: "2B" },
    ]);
  });

  test("needs no cards, though taking over does", () => {
    const options = { id: "BRO195506010" };
    expect(replayOf(library, dayOf(quiet(2), options))).toMatchObject({
      ok: true,
      unplayable: expect.stringMatching(/no cards for the 1955.*Lahman/),
    });
    expect(attempt(quiet(2), options)).toMatchObject({
      ok: false,
      error: { message: expect.stringMatching(/no cards/) },
    });
  });
});

describe("taking over", () => {
  const RALLY = [["W", 'sub,v10,"Legs",0,1,12', "D7.1-3", RELIEVER, 'sub,v11,"Bat",0,3,11', "K"]];

  test("finds the real runners, their pitchers, the men used and the bench", () => {
    const state = seated(matchupOf(RALLY));
    expect(state.bases).toEqual([null, { player: "v2", pitcher: "h9" }, { player: "v10", pitcher: "h9" }]);
    expect(batterUp(state)).toBe("v11");
    expect(state.teams.home).toMatchObject({ pitcher: "h10", pitched: ["h9", "h10"], bench: ["wyattwh01"] });
    expect(state.teams.visitor.bench).toEqual([]);
  });

  test("can take back the changes that were made for the play", () => {
    const state = seated(matchupOf(RALLY, { beforeChanges: true }));
    expect([batterUp(state), state.teams.home.pitcher, state.teams.visitor.bench]).toEqual(["v3", "h9", ["v11"]]);
  });

  test("gives a man with no card an estimated one, and a man with a card his own", () => {
    const { home } = matchupOf(RALLY).clubs;
    expect(playerOf(home, "h10")).toMatchObject({
      name: "Relief Man",
      pb: expect.any(String),
      estimated: expect.arrayContaining(["card"]),
    });
    expect(playerOf(home, "wyattwh01").estimated ?? []).not.toContain("card");
  });

  test("leaves the pitcher his points, batters and runs, or under the Basic rules his reserve", () => {
    const inning = [["W", "D7.1-3", "K", "HR.3-H;2-H", "K"]];
    expect(seated(matchupOf(inning)).outings.home).toMatchObject({ points: 8, battersFaced: 4, runs: 3 });
    expect(seated(matchupOf(inning, { rules: { preset: "basic" } })).outings.home).toMatchObject({ reserve: 12 - 6 });
  });

  test("rolls the Early Hook that was due from the new deck", () => {
    const shelled = [[...Array<string>(6).fill("HR"), "K", "K", "K"], ["K"]];
    const outcomes = [0, 5].map((face) => seated(matchupOf(shelled), face));
    expect(outcomes.map((state) => [state.outings.home?.hook, state.drawCount])).toEqual([
      ["failed", 1],
      ["recovered", 1],
    ]);
    const { log } = randomGame(1, matchupOf(shelled));
    expect(log.filter(({ type }) => type === "EarlyHookSettled")[0].seq).toBe(4);
    expect(verifyLog(log)).toMatchObject({ status: "verified", inheritedPlays: 9 });
  });

  test("a run after a real error that should have ended the inning is unearned", () => {
    const matchup = matchupOf([["K", "K", "E6/G", "K"]]);
    const manager = (state: GameState, side: Side): Answer =>
      state.score.visitor < 2 ? { type: "defend", intentionalWalk: true } : defaultAnswer(state, side);
    const [, run] = scoreGame(randomGame(1, { ...matchup, manager }).log).plays.flatMap(({ runs }) => runs);
    expect(run).toMatchObject({ move: { runner: "v4" }, pitcher: "h9", earned: false });
  });

  test("a game of seven innings ends after seven, and has its extra runner in the eighth", () => {
    const options = { info: ["innings,7", "tiebreaker,2"] };
    const ahead = matchupOf([[...Array<string>(20).fill("HR"), "K", "K", "K"], ...quiet(13)], options);
    expect(randomGame(1, ahead).state).toMatchObject({ inning: 7, result: { winner: "visitor" } });
    const state = seated(matchupOf([...quiet(14), ["radj,v3,2", "K"]], options));
    expect([state.bases[1]?.player, state.fixture.switches.autoRunner]).toEqual(["v3", true]);
  });

  test("a home club that batted first takes the visitor's side, in its own park", () => {
    const { clubs, real, setting } = matchupOf([["HR", "K"]], { homeFirst: true });
    expect([clubs.visitor.id, setting?.park?.id]).toEqual(["1941-BRO", "1941-BRO"]);
    expect(real).toMatchObject({ homeBattedFirst: true, score: { visitor: 1, home: 0 } });
  });

  test.each([
    [[["S8", 'sub,v7,"Player v7",0,1,12', "K"]], {}, /Player v7 has two places in the order/],
    [[["v2:S8", "v1:S8.1-2", "v3:K"]], { beforeChanges: true }, /out of turn, and Player v2 could come up/],
    [[...quiet(17), ["HR", "K"]], {}, /already over/],
    [quiet(1), { play: 4 }, /no play 4: game BRO194106010 has 3 plays/],
  ])("says why a moment cannot be played (%#)", (halves, choice, reason) => {
    expect(attempt(halves, choice)).toMatchObject({ ok: false, error: { message: expect.stringMatching(reason) } });
  });
});
