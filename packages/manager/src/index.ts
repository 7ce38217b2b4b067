/** Exact odds, win expectancy and the computer manager. Pure, and small enough for the page. */
export type * from "./appraisal";
export { appraise } from "./appraise";
export { computerAnswer } from "./computer/computer";
export { winProbabilities } from "./win-probabilities";
export { whyItMatters } from "./stakes";
export { winExpectancy } from "./win-expectancy";
export { cardWorth } from "./odds/matchup";
export { seededRandom, type Random } from "./computer/random";
