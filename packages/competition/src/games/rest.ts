import type { EraStyle } from "@hotcorner/rules";
import type { OutReason } from "@hotcorner/scorebook";
import type { Outing } from "./workload";

/** Days off that an outing calls for, by the least batters faced. */
const DAYS_OFF = {
  start: [
    [12, 3],
    [0, 1],
  ],
  relief: [
    [20, 3],
    [14, 2],
    [10, 1],
  ],
} as const;

const LONGEST_REST = 3;

/** Yesterday's batters that leave a reliever weary, though able to pitch. */
const TIRING_DAY = 7;

/** Where fewer starts than this were completed, starters were used to a fourth day off. */
const FIVE_MAN_ROTATION = 0.1;

/** Where more starts than this were completed, a pitcher came back after two days off. */
const IRON_MEN = 0.55;

/** What a pitcher's last outings, latest first, leave him fit for today. */
export function restOf(outings: readonly Outing[], today: number, style: EraStyle): OutReason | "weary" | "rested" {
  const [last, second, third] = outings;
  if (!last) return "rested";
  const daysOff = today - last.day - 1;
  if (daysOff > LONGEST_REST) return "rested";
  const usual = DAYS_OFF[last.starter ? "start" : "relief"].find(([least]) => last.batters >= least)?.[1] ?? 0;
  const needed = style.completeGameShare > IRON_MEN ? Math.min(2, usual) : usual;
  if (daysOff < needed) return last.starter ? "afterStart" : "afterLongRelief";
  if (third?.day === today - 3) return "afterThreeDays";
  const shortRest = last.starter && needed === LONGEST_REST && style.completeGameShare < FIVE_MAN_ROTATION;
  const busy = daysOff === 0 && (last.batters >= TIRING_DAY || second?.day === today - 2);
  return shortRest || busy ? "weary" : "rested";
}
