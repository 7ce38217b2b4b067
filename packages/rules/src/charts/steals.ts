import type { CatcherArm, Grade } from "../club";

/** By SP, on how many random numbers a runner gets a jump, and on how many he then steals second on a TB arm. */
export const STEALING: Readonly<Record<Grade, { readonly jump: number; readonly safe: number }>> = {
  A: { jump: 56, safe: 51 },
  B: { jump: 52, safe: 46 },
  C: { jump: 46, safe: 41 },
  D: { jump: 38, safe: 35 },
  E: { jump: 28, safe: 27 },
};

/** Added for the base that the catcher throws to. `delayed` is home as half of a double steal from first and third. */
export const STEAL_TARGETS = {
  second: { jump: 0, safe: 0 },
  third: { jump: -12, safe: -3 },
  home: { jump: -20, safe: -25 },
  delayed: { jump: -12, safe: -18 },
} as const;

export const CATCHER_ARMS: Readonly<Record<CatcherArm, number>> = { TA: -4, TB: 0, TC: 4 };

/** By H&R 0-2, the numbers on which the batter misses the pitch with the runners going. */
export const HIT_AND_RUN_MISSES = [20, 16, 12] as const;

/** Added to the steal for a runner who was watching the batter, not the pitcher. */
export const BROKEN_PLAY = -17;

/** No steal is certain either way: these are the fewest and the most numbers on which a runner can be safe. */
export const STEAL_LIMITS = { fewest: 2, most: 62 } as const;
