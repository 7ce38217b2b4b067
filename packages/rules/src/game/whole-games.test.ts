import fc from "fast-check";
import { expect, test } from "vitest";
import {
  awaiting,
  battingSide,
  completesBatter,
  defaultAnswer,
  evolve,
  fold,
  onlySwitches,
  originAt,
  outsOn,
  promptFor,
  refuseAnswer,
  runsOn,
  SIDES,
  statesOf,
  switchConflict,
  SWITCHES,
  type GameEvent,
  type GameState,
} from "../index";
import { randomGame } from "../testing/random-game";

const switches = fc
  .subarray([...SWITCHES])
  .map(onlySwitches)
  .filter((chosen) => switchConflict(chosen) === null);

function forRandomGames(numRuns: number, check: (seed: number, options: Parameters<typeof randomGame>[1]) => void) {
  fc.assert(
    fc.property(fc.nat(), switches, (seed, switches) => check(seed, { switches })),
    { seed: 1927, numRuns, endOnFailure: true },
  );
}

/** Played once, for all the tests that only read a finished game. */
const finished = fc
  .sample(fc.tuple(fc.nat(), switches), { seed: 1927, numRuns: 400 })
  .map(([seed, switches]) => randomGame(seed, { switches }));

test("a game ends with a winner after nine innings or more, and then reveals its secret", () => {
  finished.slice(0, 150).forEach(({ log, state }) => {
    expect(log.map((event) => event.seq)).toEqual(log.map((_, index) => index + 1));
    expect(log.slice(-2).map((event) => event.type)).toEqual(["GameEnded", "SecretRevealed"]);
    expect(state.inning).toBeGreaterThanOrEqual(9);
    expect(state.score.home).not.toBe(state.score.visitor);
    expect(state.result?.winner).toBe(state.score.home > state.score.visitor ? "home" : "visitor");
  });
});

test("plate appearances and placed runners equal runs, outs and runners left on base", () => {
  finished.forEach(({ log, state }) => {
    const unaccounted = { visitor: 0, home: 0 };
    for (const { event, after } of statesOf(log)) {
      const side = battingSide(after);
      if (event.type === "HalfInningStarted" && event.placed) unaccounted[side]++;
      if (event.type === "PlayMade")
        unaccounted[side] += Number(completesBatter(event)) - runsOn(event) - outsOn(event);
      if (event.type === "HalfInningEnded") unaccounted[side] -= event.left;
      if (after.outs > 3) expect.fail(`${after.outs} outs at event ${event.seq}`);
    }
    if (state.outs < 3) unaccounted.home -= state.bases.filter(Boolean).length;
    expect(unaccounted).toEqual({ visitor: 0, home: 0 });
  });
});

test("no runner passes another, and everyone on base is in the batting order", () => {
  finished.slice(0, 200).forEach(({ log }) => {
    for (const { event, before } of statesOf(log)) {
      if (event.type !== "PlayMade" || !before) continue;
      const ends = [0, 1, 2, 3].flatMap((from) => {
        const move = event.moves.find((each) => each.from === from);
        if (move) return move.out ? [] : [move.to === 4 ? 4 + from : move.to];
        return before.bases[from - 1] ? [from] : [];
      });
      if (ends.some((end, index) => end <= (ends[index - 1] ?? 0))) expect.fail(JSON.stringify(event));
      const order = before.teams[battingSide(before)].order.map((spot) => spot.player);
      expect(order).toEqual(expect.arrayContaining(event.moves.map((move) => move.runner)));
    }
  });
});

test("folding the stored log gives the live state after every step", () => {
  forRandomGames(25, (seed, options) => {
    let folded: GameState | null = null;
    const afterStep = (live: GameState, log: readonly GameEvent[]) => {
      for (const event of log.slice(folded?.seq ?? 0)) folded = evolve(folded, JSON.parse(JSON.stringify(event)));
      expect({ ...folded, fixture: null }).toEqual({ ...live, fixture: null });
    };
    const { state } = randomGame(seed, { ...options, afterStep });
    expect(folded).toEqual(state);
  });
});

test("somebody is always being asked, and the default is always legal", () => {
  forRandomGames(100, (seed, options) => {
    const afterStep = (state: GameState) => {
      if (state.result || SIDES.some((side) => !state.seats[side])) return;
      expect(awaiting(state)).not.toHaveLength(0);
      for (const side of awaiting(state)) expect(refuseAnswer(state, side, promptFor(state, side)!.default)).toBeNull();
    };
    randomGame(seed, { ...options, afterStep });
  });
});

test("managers who always take the default play a whole game", () => {
  forRandomGames(30, (seed, options) => {
    expect(randomGame(seed, { ...options, manager: defaultAnswer }).state.result?.reason).toBe("played");
  });
});

test("a what-if game starts where its play did, and can itself be branched", () => {
  forRandomGames(25, (seed, options) => {
    let { log } = randomGame(seed, options);
    for (const generation of [1, 2]) {
      const plays = [...statesOf(log)].filter(({ event, inherited }) => event.type === "PlayMade" && !inherited);
      const { event, before } = plays[seed % plays.length]!;
      const branch = originAt(log, event.seq);
      if (!branch.ok) return expect.fail(branch.error.message);
      log = randomGame(`${seed} ${generation}`, { ...options, origin: branch.origin }).log;
      const { inning, half, outs, score } = before!;
      expect(fold(log.slice(0, 1))).toMatchObject({
        inning,
        half,
        outs,
        score,
        phase: "defense",
        drawCount: 0,
        seq: 1,
      });
      expect([...statesOf(log)].at(-1)?.after).toEqual(fold(log));
    }
  });
});
