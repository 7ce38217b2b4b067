import type { EraStyle } from "@hotcorner/rules";
import type { Rates } from "../math/rates";

/*
 * What a managed game adds to the plain half-inning that cards are solved in. These were measured on replays of
 * seasons from every era, and serve all seasons alike.
 */

/** The share of swings that fatigue moves from the pitcher's card to the batter's in any era. */
export const TIRED_SHARE = 0.005;

/**
 * The shares of a league's singles, strikeouts, walks and home runs that are left to the cards. Tactics give the rest, and so do
 * tired starters, the more so where they were expected to finish.
 */
export function onTheCards({ completeGameShare }: EraStyle): Pick<Rates, "1B" | "K" | "W" | "HR"> {
  const finishing = Math.min(0.5, completeGameShare);
  // Where nearly every start was finished, walks were so few that the intentional ones count for more of them.
  const deadBall = Math.min(0.16, Math.max(0, completeGameShare - 0.52));
  return {
    "1B": 1 - 0.018 * (finishing + deadBall),
    K: 0.988 - 0.02 * finishing,
    W: 0.995 - 0.035 * finishing - 0.2 * deadBall,
    HR: 1 - 0.07 * finishing,
  };
}

/** The runs of a managed game, as a multiple of the plain half-inning's. A deep bullpen saves some. */
export function runsInPlay({ completeGameShare }: EraStyle, autoRunner: boolean): number {
  return 0.982 + 0.05 * Math.min(0.5, completeGameShare) + (autoRunner ? 0.018 : 0);
}

/** The outs that a club gets in a game that is never called or tied, and with the extra-innings runner. */
export const OUTS_PER_GAME = { plain: 27, autoRunner: 26.75 } as const;

/** Other counts of a managed game, as multiples of the plain half-inning's. */
export const IN_PLAY = { swings: 1.008, scoringFlies: 0.96, loosePitches: 0.9 } as const;

/**
 * The charts have no pickoffs and no batter thrown out stretching a hit, and every error on them costs a base.
 * A few more double plays and runners caught, and a few errors fewer, take off the baserunners that this would leave.
 */
export const LOST_RUNNERS = { doublePlays: 1.01, errors: 0.96, stealNumbers: -2 } as const;
