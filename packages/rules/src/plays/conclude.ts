import type { PlayerId } from "../club";
import { HIT_BASES, isHit, type Finish, type Hit, type Move, type Play } from "../play";
import { batterUp, currentOuting, inningOfNine, type GameState, type Runner } from "../state";
import type { Leg } from "./legs";

export type Details = Omit<Play, "moves" | "withoutError">;

const HITS: readonly Hit[] = ["1B", "2B", "3B"];

function crosses(leg: Leg): boolean {
  return leg.to === 4 && leg.out === undefined;
}

/** Rule 5.08(a): no run counts when the third out is a force, or the batter's before he reaches first. */
function untilThirdOut(state: GameState, legs: readonly Leg[]): readonly Leg[] {
  let count = state.outs;
  for (const leg of legs) if (leg.out !== undefined) count++;
  if (count < 3) return legs;
  const outs = legs.filter((leg) => leg.out !== undefined).slice(0, 3 - state.outs);
  const safe = legs.filter((leg) => leg.out === undefined);
  if (outs.at(-1)?.out === "tag") return [...outs, ...safe];
  // The batter still takes first, and pushes along those in his way.
  const pushed: Leg[] = [];
  for (let leg = safe.find(({ from }) => from === 0); leg && leg.to < 4;) {
    pushed.unshift(leg);
    const reached: number = leg.to;
    leg = safe.find(({ from }) => from === reached);
  }
  return [...outs, ...pushed];
}

/** How many runs would end the game on this play. */
export function runsToWin(state: GameState): number {
  return state.half === "bottom" && inningOfNine(state) >= 9 ? state.score.visitor - state.score.home + 1 : Infinity;
}

/** Rule 9.06(f): when the winning run scores, nobody is credited with more bases than that runner took. */
function untilWinningRun(state: GameState, legs: readonly Leg[]): readonly Leg[] {
  const needed = runsToWin(state);
  if (needed > 4) return legs;
  const winner = legs.filter(crosses).sort((a, b) => b.from - a.from)[needed - 1];
  if (!winner) return legs;
  return legs.map((leg) => {
    const to = Math.min(leg.to, leg.from + 4 - winner.from) as Finish;
    if (leg.out !== undefined || leg.from >= winner.from || to === leg.to) return leg;
    const onError = (leg.onError ?? 0) - (leg.to - to);
    return onError > 0 ? { from: leg.from, to, onError } : { from: leg.from, to };
  });
}

function runnerAt(state: GameState, from: number): Runner {
  return from === 0
    ? { player: batterUp(state), pitcher: currentOuting(state).pitcher }
    : (state.bases[from - 1] as Runner);
}

/** Rule 9.16(g): a runner put out on a fielder's choice leaves his pitcher answering for the next man behind him. */
function pitcherFor(state: GameState, leg: Leg, legs: readonly Leg[], onGrounder: boolean): PlayerId {
  const erased = onGrounder ? legs.find((other) => other.from > leg.from && other.out !== undefined) : undefined;
  if (!erased) return runnerAt(state, leg.from).pitcher;
  let ahead = leg.from + 1;
  while (!state.bases[ahead - 1]) ahead++;
  return runnerAt(state, ahead).pitcher;
}

function named(state: GameState, legs: readonly Leg[], onGrounder: boolean): Move[] {
  return legs.map((leg) => {
    const runner = runnerAt(state, leg.from).player;
    if (leg.out !== undefined) return { runner, ...leg };
    return { runner, ...leg, pitcher: pitcherFor(state, leg, legs, onGrounder) };
  });
}

export function unnamed({ runner: _runner, pitcher: _pitcher, ...leg }: Move): Leg {
  return leg;
}

/** Makes a play of its legs: stops it at the third out or the winning run, and says who answers for each runner. */
export function conclude(
  state: GameState,
  details: Details,
  legs: readonly Leg[],
  withoutError?: readonly Leg[],
): Play {
  const played = untilThirdOut(state, legs);
  const counted = details.result === "HR" ? played : untilWinningRun(state, played);
  const onGrounder = details.result === "FC" || counted.some((leg) => leg.from > 0 && leg.out === "force");
  let play: Play = { ...details, moves: named(state, counted, onGrounder) };
  if (counted !== played && isHit(play.result)) {
    const reached = counted.find((leg) => leg.from === 0)?.to ?? 4;
    if (reached < HIT_BASES[play.result])
      play = { ...play, result: HITS[reached - 1] as Hit, shortenedFrom: play.result };
  }
  return withoutError ? { ...play, withoutError: named(state, untilThirdOut(state, withoutError), false) } : play;
}

export function winsGame(state: GameState, legs: readonly Leg[]): boolean {
  const needed = runsToWin(state);
  return needed <= 4 && legs.filter(crosses).length >= needed;
}
