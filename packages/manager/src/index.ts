/** Exact odds, win expectancy and the computer manager. Pure, and small enough for the page. */
export type * from "./appraisal";
export { appraise } from "./appraise";
export { computerAnswer } from "./computer/computer";
export { seriesStatus, type SeriesTerms } from "./rest";
export { reviewGame, winProbabilities } from "./review";
export type * from "./review-report";
export { STAKE_LABELS, whyItMatters, type Stake } from "./stakes";
export { winExpectancy } from "./win-expectancy";
export { describeAnswer, RESULT_LABELS } from "./wording";
export { cardWorth } from "./odds/matchup";
