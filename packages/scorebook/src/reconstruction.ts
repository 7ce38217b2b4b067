/** Rule 9.16: a half-inning played again without its errors and passed balls, the pitcher getting every doubt. */
import { HIT_BASES, isHit, type Move, type Play } from "@hotcorner/rules";
import { errorlessMoves, isOnTheGround, misplayedPitch } from "./credits";

/** One turn round the bases, which a pinch runner carries on. */
export type Trip = number;

export interface InningPlay {
  readonly play: Play;
  readonly outs: number;
  /** Who was really at bat, then on first, second and third. */
  readonly trips: readonly (Trip | null)[];
}

interface Errorless {
  outs: number;
  /** Where each runner would be. One who is really on base but missing here would not be on base at all. */
  readonly bases: Map<Trip, number>;
  /** Counted out already, whether or not they really were. */
  readonly retired: Set<Trip>;
  readonly scored: Set<Trip>;
}

/** Counts the play's outs, and says whether runs on it can still count. */
function retire(inning: Errorless, { play, trips }: InningPlay, moves: readonly Move[]): boolean {
  const safe = moves.filter((move) => !move.out).sort((a, b) => b.from - a.from);
  const fieldersChoice = isOnTheGround(play) && !isHit(play.result) && safe.some((move) => move.from === 0);
  for (const move of moves) {
    if (!move.out) continue;
    let trip = trips[move.from] as Trip;
    if (fieldersChoice && !inning.bases.has(trip)) {
      // The defence chose a runner who should not have been there, so the next man behind him takes his place.
      const behind = safe.find(({ from }) => from < move.from && inning.bases.has(trips[from] as Trip));
      if (behind) trip = trips[behind.from] as Trip;
    }
    if (inning.retired.has(trip)) continue;
    inning.retired.add(trip);
    inning.bases.delete(trip);
    if (++inning.outs < 3) continue;
    const beforeFirst = move.from === 0 && move.to === 1;
    return !beforeFirst && !fieldersChoice && move.out !== "force";
  }
  return true;
}

/** How far a runner on `base` goes before anyone behind him forces him on. */
function advance(base: number, trip: Trip, { play, trips }: InningPlay, moves: readonly Move[]): number {
  const own = moves.find((move) => trips[move.from] === trip);
  if (base > 0 && ["W", "IW", "HBP"].includes(play.result)) return base;
  if (trips[base] === trip) return own?.to ?? base;
  // He lags behind where he really is, and may really have scored.
  if (isHit(play.result)) {
    const held = !own && trips.includes(trip);
    return held ? base : base + HIT_BASES[play.shortenedFrom ?? play.result];
  }
  const pitch = misplayedPitch(play);
  if (pitch === "WP" || pitch === "BK" || own?.stealing) return base + 1;
  const fromHisBase = moves.find((move) => move.from === base && !move.out && !move.stealing);
  return fromHisBase?.to ?? (own && isOnTheGround(play) ? base + 1 : base);
}

function replay(inning: Errorless, real: InningPlay): void {
  const { play, trips } = real;
  if (play.result === "PB" || play.result === "CI") return;
  const moves = errorlessMoves(play);
  if (moves.some((move) => move.from === 0) && !inning.retired.has(trips[0] as Trip))
    inning.bases.set(trips[0] as Trip, 0);
  if (!retire(inning, real, moves)) return;

  const leadFirst = [...inning.bases].sort((a, b) => b[1] - a[1]);
  const reached = leadFirst.map(([trip, base]) => Math.min(4, advance(base, trip, real, moves)));
  if (moves.some((move) => move.stealing)) {
    // Nobody steals a base that is taken.
    for (let at = 1; at < reached.length; at++) {
      if (reached[at] === reached[at - 1] && reached[at] !== 4) reached[at] = (reached[at] as number) - 1;
    }
  }
  let behind = 0;
  for (const [at, [trip]] of [...leadFirst.entries()].reverse()) {
    behind = Math.min(4, Math.max(reached[at] as number, behind + 1));
    inning.bases.set(trip, behind);
    if (behind < 4) continue;
    inning.bases.delete(trip);
    inning.scored.add(trip);
  }
}

/**
 * Who would have scored, from the outs and runners that the first of these plays really found. `placed` is the
 * extra-innings runner, who counts as having reached on an error that cost no out.
 */
export function errorlessScorers(plays: readonly InningPlay[], placed: Trip | null): ReadonlySet<Trip> {
  const inning: Errorless = { outs: plays[0]?.outs ?? 0, bases: new Map(), retired: new Set(), scored: new Set() };
  plays[0]?.trips.forEach((trip, base) => {
    if (base > 0 && trip !== null && trip !== placed) inning.bases.set(trip, base);
  });
  for (const play of plays) if (inning.outs < 3) replay(inning, play);
  return inning.scored;
}
