import type { Club } from "@hotcorner/rules";
import { memoize } from "../odds/memoize";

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

/**
 * What each figure of a league's style adds. One set serves every season. It was fitted by least squares to replays of
 * 24 seasons from 1901 to 2023, to match their leagues' outs per start, complete games and pitchers used.
 */
// prettier-ignore
const WEIGHTS: Readonly<Record<keyof Leash, readonly number[]>> = {
  //              base root CG      CG    CG^3    outs      DH    runs CG*runs
  trouble:     [ 10.79, -14.55,  10.57,   5.37,   0.43,   0.09,   0.55,  -0.04],
  starter:     [ -1.33, -11.72,  25.81,   5.44,   0.82,   0.02,   0.99,   4.57],
  finish:      [ -2.63,  12.73,   2.25,   1.46,  -0.87,  -0.49,  -0.73,  -0.25],
  forgiveness: [ -0.31,  -0.03,   0.99,   1.24,  -0.15,  -0.02,   0.00,  -0.08],
  perRun:      [  0.25,   1.42,  -0.75,  -2.48,  -0.10,   0.06,  -0.14,  -0.07],
  reliever:    [  0.30,   7.40,   7.73,   0.00,  -0.08,  -0.94,   0.00,   0.00],
};

/** A home-made club may claim any style, so figures are kept to the range of real leagues. */
function within(least: number, most: number, figure: number): number {
  return Math.max(least, Math.min(most, figure));
}

export const leashOf = memoize(({ style, dh }: Club): Leash => {
  const complete = style.completeGameShare;
  // The outs per start that complete games do not already explain.
  const outs = within(-2, 1.5, style.outsPerStart - (17 + 9 * complete));
  const runs = within(3, 6, style.runs) - 4.4;
  const figures = [1, Math.sqrt(complete), complete, complete ** 3, outs, Number(dh), runs, complete * runs];
  const weighed = (name: keyof Leash): number =>
    figures.reduce((sum, figure, at) => sum + figure * (WEIGHTS[name][at] as number), 0);
  return {
    trouble: weighed("trouble"),
    forgiveness: weighed("forgiveness"),
    starter: weighed("starter"),
    finish: weighed("finish"),
    perRun: weighed("perRun"),
    reliever: weighed("reliever"),
  };
});
