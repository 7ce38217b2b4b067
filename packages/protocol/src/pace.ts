import type { Pace, TableOptions } from "./routes";

const LONGEST_LIVE_CLOCK_SECONDS = 5 * 60;

/** Strangers, and those who set a short clock, mean to play now. */
export function defaultPace({ opponent, clockSeconds }: Pick<TableOptions, "opponent" | "clockSeconds">): Pace {
  const shortClock = clockSeconds !== null && clockSeconds <= LONGEST_LIVE_CLOCK_SECONDS;
  return opponent === "anyone" || shortClock ? "live" : "slow";
}
