import {
  isKnownEvent,
  isPartOfAPlay,
  ranked,
  statesOf,
  type GameEvent,
  type GameState,
  type LogStep,
  type WinProbability,
} from "@hotcorner/rules";
import { memoize } from "./odds/memoize";
import { winExpectancy } from "./win-expectancy";

const chanceAt = memoize(winExpectancy);

/** The same as `winProbabilities`, and quicker for a game that goes on: each state is worked out once. */
export function winProbabilitiesOver(steps: readonly LogStep[]): WinProbability[] {
  const points: (Omit<WinProbability, "home"> & { state: GameState })[] = [];
  // A what-if has its innings before it has managers. A real game never has any.
  const resumed = steps.some(({ inherited }) => inherited);
  let settling = false;
  for (const { event, after, inherited } of steps) {
    if (inherited || !isKnownEvent(event) || after.inning === 0) continue;
    if (resumed && !(after.seats.visitor && after.seats.home)) continue;
    const last = points.at(-1);
    const given = event.type === "GameEnded" && event.reason !== "played" && event.winner;
    if (!last || event.type === "PlayMade" || given) {
      points.push({ seq: event.seq, inning: after.inning, half: after.half, state: after });
      settling = true;
    } else if (isPartOfAPlay(event) || after.result) settling = false;
    // What a play costs the pitcher, and the change of sides, follow it in the log and are part of what it did.
    else if (settling) last.state = after;
  }
  return points.map(({ state, ...point }) => ({ ...point, home: chanceAt(state) }));
}

/**
 * The home club's chance as play begins and after each play, as the next batter finds it. A what-if begins where it
 * branched, and a game that was called off ends where it stood.
 */
export function winProbabilities(log: readonly GameEvent[]): WinProbability[] {
  return winProbabilitiesOver([...statesOf(log)]);
}

const MOST_TURNS = 5;
const LEAST_SWING = 0.1;

/** The plays that moved the odds most, in order of play: always one, if any did. `at` is a place in `chances`. */
export function turningPoints(chances: readonly WinProbability[]): { at: number; swing: number }[] {
  const swings = chances.map(({ home }, at) => ({ at, swing: home - (chances[at - 1]?.home ?? home) }));
  return ranked(swings, ({ swing }) => Math.abs(swing))
    .filter(({ swing }, place) => place < MOST_TURNS && Math.abs(swing) > (place === 0 ? 0 : LEAST_SWING))
    .sort((a, b) => a.at - b.at);
}
