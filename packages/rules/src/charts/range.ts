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
  "1BF": [["GX6", 13], ["GX5", 12], ["GX4", 10], ["GX1", 4], ["GX2", 3]],
  "1B7": [["GX6", 17], ["GX5", 17], ["F7", 13]],
  "1B8": [["GX6", 18], ["GX4", 15], ["F8", 19], ["GX1", 3]],
  "1B9": [["GX4", 16], ["GX3", 13], ["F9", 14]],
  "2B7": [["FD7", 22], ["GX5", 10]],
  "2B8": [["FD8", 55]],
  "2B9": [["FD9", 33], ["GX3", 12]],
};

/**
 * On how many serial numbers a ball gets by each fielder, for each step that his range is worse than 3. A step down
 * costs what a step up saves, so a league's totals do not move.
 */
// prettier-ignore
export const OUT_OF_REACH: Readonly<Record<Fielder, number>> = { 1: 10, 2: 20, 3: 21, 4: 23, 5: 23, 6: 25, 7: 18, 8: 20, 9: 17 };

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
