import {
  averageClub,
  AVERAGE_BATTING,
  awaiting,
  battingSide,
  onlySwitches,
  PRESETS,
  type Answer,
  type Batter,
  type Club,
  type EraStyle,
  type GameState,
  type Pitcher,
  type Switch,
} from "@hotcorner/rules";
import { randomAnswer, randomGame } from "@hotcorner/rules/testing/random-game";
import { situation, type Setting } from "@hotcorner/rules/testing/situation";
import { describe, expect, test } from "vitest";
import { playGame } from "../play-game";
import { chooseReliever } from "./bullpen";
import { computerAnswer } from "./computer";
import { Dugout } from "./dugout";

const RULES = [...PRESETS.advanced, "dh"] as const;
const SEEDS = Array.from({ length: 60 }, (_, n) => `seed ${n}`);
const SLUGGER = { HR: "11-48", K: "51-88" } as const;

function clubWith(changes: Record<string, Partial<Batter & Pitcher>>, style: Partial<EraStyle> = {}): Club {
  const club = averageClub();
  return {
    ...club,
    batters: club.batters.map((batter) => ({ ...batter, ...changes[batter.id] })),
    pitchers: club.pitchers.map((pitcher) => ({ ...pitcher, ...changes[pitcher.id] })),
    style: { ...club.style, ...style },
  };
}

function answers(state: GameState): Answer[] {
  return SEEDS.map((seed) => computerAnswer(state, awaiting(state)[0]!, seed));
}

function battingAnswers(setting: Setting): Answer[] {
  const game = situation({ rules: RULES, ...setting });
  game.answer(battingSide(game.state) === "home" ? "visitor" : "home", { type: "defend" });
  return answers(game.state);
}

describe("in the field", () => {
  test.each([0, 1, 2])(
    "tied in the bottom of the ninth, loaded, %i out: it does not walk in the winning run",
    (outs) => {
      const home = clubWith({ C: { card: SLUGGER } });
      const visitor = clubWith({}, { intentionalWalks: 9 });
      const { state } = situation({
        rules: RULES,
        inning: 9,
        half: "bottom",
        bases: "123",
        outs,
        clubs: { visitor, home },
      });
      for (const answer of answers(state)) {
        expect(answer).toMatchObject({ type: "defend" });
        expect(answer).not.toHaveProperty("intentionalWalk");
        expect(answer).not.toHaveProperty("pitchAround");
      }
    },
  );

  test("with first base open and the game on the line, it gives a slugger nothing to hit", () => {
    const clubs = { home: clubWith({ C: { card: SLUGGER } }) };
    const { state } = situation({ rules: RULES, inning: 9, half: "bottom", bases: "-2-", outs: 2, clubs });
    for (const answer of answers(state)) expect(answer).toEqual({ type: "defend", intentionalWalk: true });
  });

  test("the infield comes in for the winning run, and stays back with a big lead", () => {
    const late = { rules: RULES, inning: 9, half: "bottom", bases: "1-3", outs: 0 } as const;
    expect(answers(situation(late).state)[0]).toEqual({ type: "defend", infield: "in" });
    expect(answers(situation({ ...late, score: { visitor: 6, home: 0 } }).state)[0]).toEqual({ type: "defend" });
  });

  test("it guards the line late against a batter who doubles down it", () => {
    const batter = { card: { "2B7": "11-28", K: "31-88" } };
    const { state } = situation({ rules: RULES, inning: 9, outs: 2, score: { visitor: 0, home: 1 }, batter });
    expect(answers(state)[0]).toEqual({ type: "defend", guardLine: true });
  });

  test("a starter who is being shelled comes out", () => {
    const game = situation({ rules: RULES });
    game.batters("W W HR W W HR W W HR W HR W");
    for (const answer of answers(game.state)) expect(answer.type).toBe("relieve");
  });

  const relievers = (setting: Setting) =>
    SEEDS.map((seed) => chooseReliever(new Dugout(situation(setting).state, "home", seed))?.id);
  const save = { inning: 9, score: { visitor: 0, home: 1 } };

  test("the best arm is not wasted in the first inning", () => {
    const clubs = { home: clubWith({ pitcher8: { pb: "2-9" } }) };
    expect(relievers({ clubs }).filter((id) => id === "pitcher8").length).toBeLessThan(SEEDS.length / 10);
  });

  test("early in a game it walks nobody on purpose unless the pitcher is next", () => {
    const clubs = { home: clubWith({}, { intentionalWalks: 9 }) };
    const walks = (inning: number) =>
      answers(situation({ rules: RULES, inning, bases: "-23", outs: 1, clubs }).state).some(
        (each) => "intentionalWalk" in each,
      );
    expect([walks(2), walks(7)]).toEqual([false, true]);
  });

  test("the closer is kept for a save", () => {
    const clubs = { home: clubWith({ pitcher8: { saveRate: 0.6 } }) };
    expect(new Set(relievers({ ...save, clubs }))).toEqual(new Set(["pitcher8"]));
    const early = relievers({ inning: 5, clubs }).filter((id) => id === "pitcher8");
    expect(early.length).toBeLessThan(3);
  });

  test.each([7, -7, 12])("with a lead of %i the closer stays in the bullpen, even as its last man", (home) => {
    const club = clubWith({ pitcher8: { saveRate: 0.6, reliefGames: 70 } });
    const rout = { rules: RULES, inning: 9, score: { visitor: 20, home: 20 + home } };
    expect(relievers({ ...rout, clubs: { home: club } })).not.toContain("pitcher8");

    const roster = club.roster.filter((id) => !/^pitcher/.test(id) || id === "pitcher1" || id === "pitcher8");
    const game = situation({ ...rout, clubs: { home: { ...club, roster } } });
    const { outings } = game.state;
    game.state = { ...game.state, outings: { ...outings, home: { ...outings.home!, battersFaced: 45, runs: 9 } } };
    expect(answers(game.state).map(({ type }) => type)).not.toContain("relieve");
    const close = { ...game.state, score: { visitor: 20, home: 22 } };
    expect(answers(close)[0]).toEqual({ type: "relieve", pitcher: "pitcher8" });
  });

  const shortstops = (reserve: Partial<Batter> = {}) =>
    clubWith({
      SS: { fielding: { SS: { e: 4, range: 5, games: 90 } } },
      bench3: { fielding: { SS: { e: 4, range: 1, games: 70 } }, ...reserve },
    });
  const atShort = (answer: Answer | undefined) =>
    answer && "lineup" in answer ? answer.lineup.order.find(({ position }) => position === "SS")?.player : undefined;

  test("a shortstop with range comes in to hold a lead in the ninth, only where range is played", () => {
    const choice = (rules: Setting["rules"]) =>
      atShort(answers(situation({ ...save, rules, clubs: { home: shortstops() } }).state)[0]);
    expect([choice(["dh", "range"]), choice(["dh"])]).toEqual(["bench3", undefined]);
  });

  test("he starts, unless his bat gives it all back", () => {
    const starter = (home: Club, on: Switch[]) => {
      const clubs = { visitor: home, home };
      const { log } = playGame({ gameId: "g", secret: "s", clubs, switches: onlySwitches(on) });
      const set = log.find((event) => event.type === "LineupSet")!;
      return atShort({ type: "setLineup", lineup: set.lineup });
    };
    expect(starter(shortstops(), ["dh", "range"])).toBe("bench3");
    expect(starter(shortstops(), ["dh"])).toBe("SS");
    expect(starter(shortstops({ card: { "1B8": "11-18", Out: "21-88" } }), ["dh", "range"])).toBe("SS");
  });

  test("a left-hander comes in for left-handed batters only under platoon", () => {
    const setting = {
      ...save,
      batter: { bats: "L" },
      clubs: { home: clubWith({ pitcher9: { throws: "L" } }) },
    } as const;
    const calls = (rules: Setting["rules"]) =>
      relievers({ ...setting, rules }).filter((id) => id === "pitcher9").length;
    expect(calls(["dh", "platoon"])).toBe(SEEDS.length);
    expect(calls(["dh"])).toBeLessThan(SEEDS.length / 2);
  });
});

describe("at bat", () => {
  const behind = { inning: 9, score: { visitor: 0, home: 1 } };

  test("under platoon the pinch hitter bats from the side that the pitcher likes least", () => {
    const weak = { card: { K: "11-88" } } as const;
    const visitor = clubWith({ C: weak, bench3: { bats: "L", card: AVERAGE_BATTING.card } });
    const hitter = (throws: "R" | "L") =>
      battingAnswers({ ...behind, rules: [...RULES, "platoon"], pitcher: { throws }, clubs: { visitor } })[0];
    expect(hitter("R")).toEqual({ type: "pinchHit", player: "bench3" });
    expect(hitter("L")).toMatchObject({ type: "pinchHit", player: expect.not.stringMatching("bench3") });
  });

  test.each([7, 8, 9])("in inning %i, tied or behind, a reliever is always hit for", (inning) => {
    for (const home of [0, 1, 6]) {
      const game = situation({ rules: PRESETS.advanced, inning, score: { visitor: 0, home } });
      const { teams, outings } = game.state;
      game.state = {
        ...game.state,
        teams: { ...teams, visitor: { ...teams.visitor, up: 8 } },
        outings: { ...outings, visitor: { ...outings.visitor!, starter: false, battersFaced: 1 } },
        fixture: { ...game.state.fixture, clubs: { visitor: averageClub(), home: averageClub() } },
      };
      game.answer("home", { type: "defend" });
      for (const answer of answers(game.state)) expect(answer.type).toBe("pinchHit");
    }
  });

  test("a slugger is never asked to bunt, and nobody steals in a rout", () => {
    const visitor = clubWith({ C: { card: SLUGGER, sac: "AA" } }, { sacrifices: 1.2, stealAttempts: 2.5 });
    const setting = { bases: "1--", clubs: { visitor } };
    expect(battingAnswers(setting)).not.toContainEqual({ type: "bat", tactic: "sacrifice" });
    for (const answer of battingAnswers({ ...setting, score: { visitor: 10, home: 0 } })) {
      expect(answer).toEqual({ type: "bat", tactic: "swing" });
    }
  });

  test("a pitcher bunts in a close game, and not in a rout", () => {
    const tactics = (visitor: number) => {
      const game = situation({ rules: PRESETS.advanced, bases: "1--", score: { visitor, home: 0 } });
      const { teams } = game.state;
      game.state = { ...game.state, teams: { ...teams, visitor: { ...teams.visitor, up: 8 } } };
      game.placeRunners([1]);
      game.answer("home", { type: "defend" });
      return answers(game.state);
    };
    expect(tactics(1)).toContainEqual({ type: "bat", tactic: "sacrifice" });
    expect(tactics(10)).not.toContainEqual({ type: "bat", tactic: "sacrifice" });
  });

  test("a fast man runs for a slow one who carries the tying run", () => {
    const visitor = clubWith({ DH: { obr: "E" }, bench4: { obr: "A" } });
    const [answer] = battingAnswers({ ...behind, bases: "1--", clubs: { visitor } });
    expect(answer).toEqual({ type: "pinchRun", base: 1, player: "bench4" });
  });

  test("it bunts and runs as often as its era did", () => {
    const count = (style: Partial<EraStyle>, tactic: string) =>
      battingAnswers({ bases: "1--", clubs: { visitor: clubWith({}, style) } }).filter(
        (answer) => answer.type === "bat" && answer.tactic === tactic,
      ).length;
    expect(count({ sacrifices: 1.2 }, "sacrifice")).toBeGreaterThan(20);
    expect(count({ sacrifices: 0.05 }, "sacrifice")).toBeLessThan(5);
    expect(count({ stealAttempts: 2.5 }, "stealSecond")).toBeGreaterThan(5);
    expect(count({ stealAttempts: 0 }, "stealSecond")).toBe(0);
  });
});

describe("whole games", () => {
  test("under sealed, what the other side sealed does not change its answer", () => {
    const against = (defense: Answer) => {
      const game = situation({ rules: [...RULES, "sealed"], inning: 9, bases: "--3", outs: 1, batter: { sac: "AA" } });
      game.answer("home", defense);
      return answers(game.state);
    };
    expect(against({ type: "defend", infield: "in" })).toEqual(against({ type: "defend" }));
  });

  test("it always has a legal answer to a wild opponent, under any rules, even with no bench", () => {
    const full = averageClub();
    const thin = { ...full, roster: [...full.orders.withDh.map(({ player }) => player), "pitcher1"] };
    for (let seed = 0; seed < 60; seed++) {
      const extras = (["clutch", "platoon", "dh", "autoRunner", "sealed"] as const).filter(
        (_, bit) => (seed >> bit) & 1,
      );
      const switches = onlySwitches([...PRESETS[seed % 3 === 0 ? "basic" : "advanced"], ...extras]);
      const seat = seed % 2 === 0 ? "home" : "visitor";
      const { state } = randomGame(seed, {
        switches,
        clubs: { visitor: full, home: seed % 4 === 0 ? thin : full },
        manager: (now, side, pick) => (side === seat ? computerAnswer(now, side) : randomAnswer(now, side, pick)),
      });
      expect(state.result?.reason).toBe("played");
    }
  });

  test("a game follows from its secret", () => {
    const club = averageClub();
    const game = (secret: string) =>
      playGame({ gameId: "g", secret, clubs: { visitor: club, home: club }, switches: onlySwitches(RULES) }).log;
    expect(game("one")).toEqual(game("one"));
    expect(game("one").slice(1)).not.toEqual(game("two").slice(1));
  });
});
