/** Exact odds, win expectancy and the computer manager. Pure, and small enough for the page. */
export type * from "./appraisal";
export { appraise } from "./appraise";
export { computerAnswer } from "./computer/computer";
export { reviewGame, winProbabilities } from "./review";
export type { Review, ReviewedDecision, Stake, WinProbability } from "@hotcorner/rules";
export { STAKE_LABELS, whyItMatters } from "./stakes";
export { winExpectancy } from "./win-expectancy";
export { describeAnswer, RESULT_LABELS } from "./wording";
export { cardWorth } from "./odds/matchup";
export { seededRandom, type Random } from "./computer/random";
