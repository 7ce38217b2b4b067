import type { LineupSpot, PlayerId } from "@hotcorner/rules";
import type { Leash } from "./leash";

export type Hand = "L" | "R";

/** From the least ready to the most. 0 is as managers were in the club's own day. */
export type Readiness = -2 | -1 | 0 | 1 | 2;

type Players = readonly PlayerId[];

/** How an owner wants his team run. The computer decides whatever he leaves out. */
export interface Instructions {
  /** They dress only if the team could not play without them. Everyone else does, as far as there is room. */
  readonly inactive?: Players;
  /** By the opposing starter's hand: the eight fielders in batting order, with a designated hitter or without. */
  readonly lineups?: { readonly [Against in Hand]?: readonly LineupSpot[] };
  /** They start in turn. */
  readonly rotation?: Players;
  /** Each list is in order of preference. */
  readonly bullpen?: { readonly closer?: PlayerId; readonly setup?: Players; readonly long?: Players };
  readonly hook?: Readiness;
  /** -2 is never. */
  readonly steal?: Readiness;
  readonly bunt?: Readiness;
}

const TIMES_AS_OFTEN: Readonly<Record<Readiness, number>> = { [-2]: 0, [-1]: 0.5, 0: 1, 1: 1.7, 2: 3 };

/** What the chance of a steal or a bunt is multiplied by. */
export function appetiteFor(readiness: Readiness = 0): number {
  return TIMES_AS_OFTEN[readiness];
}

/** Each step is worth three quarters of a run of trouble, three batters to a starter, and one to a reliever. */
export function leashFor(usual: Leash, { hook }: Instructions): Leash {
  if (!hook) return usual;
  const { trouble, starter, reliever } = usual;
  return { ...usual, trouble: trouble - 0.75 * hook, starter: starter - 3 * hook, reliever: reliever - hook };
}
