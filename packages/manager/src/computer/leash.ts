import type { Club } from "@hotcorner/rules";
import { memoize } from "../odds/memoize";
import weights from "./leash-weights.json";

/** How long managers of an era stay with a pitcher. */
export interface Leash {
  /** The trouble, counted in runs, that knocks a starter out in the fourth inning. */
  readonly trouble: number;
  /** How much more he is forgiven with each inning. It is less than nothing once bullpens are deep. */
  readonly forgiveness: number;
  /** How many batters beyond his limit a starter may go. */
  readonly starter: number;
  /** How many more he is allowed in the eighth, and twice as many in the ninth, to finish what he started. */
  readonly finish: number;
  /** The batters that each run takes off his day. */
  readonly perRun: number;
  /** How many batters beyond his limit a reliever may go. */
  readonly reliever: number;
}

/** For each part of the leash, what each of `styleFigures` adds. */
export type LeashWeights = Readonly<Record<keyof Leash, readonly number[]>>;

/** One set serves every season. test/fairness/fit-leash.ts fits it, and writes the file. */
export const LEASH_WEIGHTS: LeashWeights = weights;

/** A home-made club may claim any style, so figures are kept to the range of real leagues. */
function within(least: number, most: number, figure: number): number {
  return Math.max(least, Math.min(most, figure));
}

/** The figures of a league's style that its leash is made from. */
export function styleFigures({ style, dh }: Club): number[] {
  const complete = style.completeGameShare;
  // The outs per start that complete games do not already explain.
  const outs = within(-2, 1.5, style.outsPerStart - (17 + 9 * complete));
  const runs = within(3, 6, style.runs) - 4.4;
  return [1, Math.sqrt(complete), complete, complete ** 3, outs, Number(dh), runs, complete * runs];
}

export const leashOf = memoize((club: Club): Leash => {
  const figures = styleFigures(club);
  const weighed = (name: keyof Leash): number =>
    figures.reduce((sum, figure, at) => sum + figure * (LEASH_WEIGHTS[name][at] as number), 0);
  return {
    trouble: weighed("trouble"),
    forgiveness: weighed("forgiveness"),
    starter: weighed("starter"),
    finish: weighed("finish"),
    perRun: weighed("perRun"),
    reliever: weighed("reliever"),
  };
});
