import type { CardResult } from "../card";
import { battedBall, type OutCode } from "../out-code";
import type { Fielder } from "../positions";

/** The hits that a fielder's range can take away or give. */
export type HitInReach = Extract<CardResult, `1B${string}` | `2B${string}`>;

/**
 * Who has a chance at each hit, by the out that he makes of it, and on how many serial numbers for each step that
 * his range is better than 3. A fielder at full stretch gets one out, so no grounder here is a double-play ball.
 */
// prettier-ignore
export const RUN_DOWN: Readonly<Record<HitInReach, readonly (readonly [code: OutCode, serials: number])[]>> = {
  "1BF": [["GX6", 24], ["GX5", 10], ["GX4", 9], ["GX1", 4], ["GX2", 3]],
  "1B7": [["GX6", 11], ["GX5", 14], ["F7", 11]],
  "1B8": [["GX6", 11], ["GX4", 13], ["F8", 15], ["GX1", 3]],
  "1B9": [["GX4", 14], ["GX3", 11], ["F9", 12]],
  "2B7": [["FD7", 19], ["GX5", 9]],
  "2B8": [["FD8", 45]],
  "2B9": [["FD9", 28], ["GX3", 10]],
};

/**
 * On how many serial numbers a ball gets by each fielder, for each step that his range is worse than 3. A step down
 * costs what a step up saves, so a league's totals do not move.
 */
// prettier-ignore
export const OUT_OF_REACH: Readonly<Record<Fielder, number>> = { 1: 10, 2: 20, 3: 18, 4: 20, 5: 19, 6: 20, 7: 15, 8: 17, 9: 14 };

// prettier-ignore
export const SINGLE_PAST: Readonly<Record<Fielder, HitInReach>> = {
  1: "1B8", 2: "1BF", 3: "1B9", 4: "1B9", 5: "1B7", 6: "1B8", 7: "1B7", 8: "1B8", 9: "1B9",
};

/** What an out becomes when its fielder does not get there. Null for a pop-up, which anybody reaches. */
export function hitPast(code: OutCode): HitInReach | null {
  const { kind, fielder } = battedBall(code);
  if (kind === "pop") return null;
  if (kind === "slow") return "1BF";
  return kind === "deepFly" ? (`2B${fielder}` as HitInReach) : SINGLE_PAST[fielder];
}
