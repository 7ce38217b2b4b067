import { isKnownEvent, statesOf, type GameEvent, type GameState, type WinProbability } from "@hotcorner/rules";
import { winExpectancy } from "./win-expectancy";

/**
 * The home club's chance as play begins and after each play. A what-if begins where it branched, and a
 * game that was called off ends where it stood.
 */
export function winProbabilities(log: readonly GameEvent[]): WinProbability[] {
  const points: { seq: number; state: GameState }[] = [];
  // A what-if has its innings before it has managers. A real game never has any.
  const resumed = log[0]?.type === "GameCreated" && log[0].origin !== undefined;
  for (const { event, before, after, inherited } of statesOf(log.filter(isKnownEvent))) {
    if (inherited || after.inning === 0 || (resumed && !(after.seats.visitor && after.seats.home))) continue;
    const last = points.at(-1);
    if (
      !last ||
      event.type === "PlayMade" ||
      (event.type === "GameEnded" && event.reason !== "played" && event.winner)
    ) {
      points.push({ seq: event.seq, state: after });
    } else if (last.state === before && "side" in event && after.outings !== before.outings) {
      // What a play costs the pitcher follows it in the log, and is part of what it did to the odds.
      last.state = after;
    }
  }
  return points.map(({ seq, state }) => ({ seq, inning: state.inning, half: state.half, home: winExpectancy(state) }));
}
