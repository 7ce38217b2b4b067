import {
  completesBatter,
  currentOuting,
  scores,
  statesOf,
  type EventOf,
  type GameEvent,
  type GameState,
  type Move,
  type PlayerId,
} from "@hotcorner/rules";
import { isBattedIn } from "./credits";
import { errorlessScorers, type InningPlay, type Trip } from "./reconstruction";

export interface Run {
  readonly move: Move;
  readonly trip: Trip;
  /** The pitcher who is charged with it. */
  readonly pitcher: PlayerId;
  readonly battedIn: boolean;
  readonly earned: boolean;
  /** A run can be earned for a reliever and not for his club. */
  readonly teamEarned: boolean;
}

export interface ScoredPlay extends InningPlay {
  readonly play: EventOf<"PlayMade">;
  readonly before: GameState;
  /** The pitcher on the mound. */
  readonly pitcher: PlayerId;
  /** In the order that they crossed the plate. */
  runs: readonly Run[];
}

export interface ScoredStep {
  readonly event: GameEvent;
  readonly before: GameState;
  readonly after: GameState;
  readonly inherited: boolean;
  /** Who is on first, second and third after the event, at 1 to 3. */
  readonly trips: readonly (Trip | null)[];
  readonly scored?: ScoredPlay;
}

/** A log with the official scorer's rulings on every run. */
export interface ScoredGame {
  readonly created: EventOf<"GameCreated">;
  readonly steps: readonly ScoredStep[];
  readonly plays: readonly ScoredPlay[];
  readonly state: GameState;
}

/** 9.16(i): a reliever has no benefit of the outs that were missed before he came in, so each has his own inning. */
function chargeRuns(plays: readonly ScoredPlay[], placed: Trip | null): void {
  const scorersFor = (pitcher?: PlayerId): ReadonlySet<Trip> => {
    const entered = plays.findIndex((play) => play.pitcher === pitcher);
    return errorlessScorers(plays.slice(Math.max(0, entered)), placed);
  };
  for (const scored of plays) {
    const crossed = scored.play.moves.filter(scores).sort((a, b) => b.from - a.from);
    scored.runs = crossed.map((move) => {
      const trip = scored.trips[move.from] as Trip;
      const pitcher = move.pitcher ?? scored.before.bases[move.from - 1]?.pitcher ?? scored.pitcher;
      const { ruling } = scored.play;
      const ruledEarned = ruling && trip !== placed && !ruling.unearned?.includes(move.from);
      const teamEarned = ruling ? !!ruledEarned && !ruling.teamUnearned?.includes(move.from) : scorersFor().has(trip);
      const earned = ruledEarned ?? (teamEarned || scorersFor(pitcher).has(trip));
      return { move, trip, pitcher, battedIn: isBattedIn(move, scored.play, scored.before), earned, teamEarned };
    });
  }
}

function tripsAfter(trips: readonly (Trip | null)[], moves: readonly Move[]): (Trip | null)[] {
  const after = trips.map((trip, base) => (base === 0 || moves.some((move) => move.from === base) ? null : trip));
  for (const move of moves) if (!move.out && move.to < 4) after[move.to] = trips[move.from] ?? null;
  return after;
}

/** In a half-inning that is still going, a run that is unearned so far may yet become earned. */
export function scoreGame(log: readonly GameEvent[]): ScoredGame {
  const steps: ScoredStep[] = [];
  const halves: { plays: ScoredPlay[]; placed: Trip | null }[] = [];
  let trips: readonly (Trip | null)[] = [];
  // A batter whose foul fly was dropped should be out, so the rest of his turn is the same trip.
  let reprieved: Trip | null = null;
  for (const { event, before, after, inherited } of statesOf(log)) {
    if (event.type === "HalfInningStarted") reprieved = null;
    const trip: Trip = reprieved ?? steps.length;
    let scored: ScoredPlay | undefined;
    if (event.type === "HalfInningStarted") {
      const placed = event.placed === undefined ? null : trip;
      halves.push({ plays: [], placed });
      trips = [null, null, placed, null];
    } else if (event.type === "PlayMade" && before) {
      const { pitcher } = currentOuting(before);
      scored = { play: event, before, pitcher, outs: before.outs, trips: trips.with(0, trip), runs: [] };
      halves.at(-1)?.plays.push(scored);
      trips = tripsAfter(scored.trips, event.moves);
      if (event.result === "FLE") reprieved = trip;
      else if (completesBatter(event)) reprieved = null;
    }
    steps.push({ event, before: before ?? after, after, inherited, trips, ...(scored && { scored }) });
  }
  for (const { plays, placed } of halves) chargeRuns(plays, placed);
  const plays = halves.flatMap((half) => half.plays);
  return { created: log[0] as EventOf<"GameCreated">, steps, plays, state: (steps.at(-1) as ScoredStep).after };
}
