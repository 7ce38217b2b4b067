import { clamp, mean, sum } from "../math/sums";
import weights from "./allowance-weights.json";

/*
 * A managed game adds to the plain half-inning that cards are solved in: tactics and tired pitchers give hits and
 * walks, and a deep bullpen saves runs. So each count is solved for a multiple of the real one, its allowance.
 * test/accuracy/fit-allowances.ts fits the weights, and one set serves every season.
 */

export const ALLOWED = ["R", "1B", "HR", "W", "K", "GIDP", "SF", "E", "WP"] as const;
export type Allowances = Readonly<Record<(typeof ALLOWED)[number], number>>;

/** What is known of a league that bears on its allowances. */
export interface Era {
  readonly completeGameShare: number;
  /**
   * The share by which plain games have more turns at bat than its own had. Real games were called or cut to seven
   * innings, and real runners made outs that the charts do not have.
   */
  readonly extraTurns: number;
  readonly autoRunner: boolean;
}

function deadBallShare({ completeGameShare }: Era): number {
  return clamp((completeGameShare - 0.52) / 0.2, 0, 1);
}

/** The figures that the weights multiply, each running from about 0 to 1. */
export function figuresOf(era: Era): number[] {
  const { completeGameShare, extraTurns, autoRunner } = era;
  const finishing = Math.min(1, completeGameShare / 0.5);
  return [1, finishing, deadBallShare(era), clamp(extraTurns / 0.03, -0.5, 1.5), Number(autoRunner)];
}

function allowancesOf(allowance: (count: keyof Allowances) => number): Allowances {
  return Object.fromEntries(ALLOWED.map((count) => [count, allowance(count)])) as Allowances;
}

export const NO_ALLOWANCES = allowancesOf(() => 1);

export function allowancesIn(era: Era): Allowances {
  const figures = figuresOf(era);
  return allowancesOf((count) =>
    sum([...figures.entries()], ([at, figure]) => figure * (weights[count][at] as number)),
  );
}

/** For what is solved in several leagues at once. */
export function meanAllowances(leagues: readonly Allowances[]): Allowances {
  return allowancesOf((count) =>
    mean(
      leagues,
      (league) => league[count],
      () => 1,
    ),
  );
}

/** The share of swings that fatigue moves from the pitcher's card to the batter's in any era. */
export const TIRED_SHARE = 0.005;

/** The outs that a club gets in a game that is never called or tied, and with the extra-innings runner. */
export const OUTS_PER_GAME = { plain: 27, autoRunner: 26.75 } as const;

/** The swings of a managed game, as a multiple of the plain half-inning's. */
export const SWINGS_IN_PLAY = 1.008;

/** The charts have no pickoffs, so a runner is caught on this many more numbers. Dead-ball runners risked the most. */
export function pickoffNumbers(era: Era): number {
  return 2 + 2 * deadBallShare(era);
}
