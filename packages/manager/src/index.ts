/** Exact odds, win expectancy and the computer manager. Pure, and small enough for the page. */
export type * from "./appraisal";
export { appraise } from "./appraise";
export { computerAnswer } from "./computer/computer";
export { answerByPlan, plannedLineup, type GamePlan, type LineupCard } from "./computer/game-plan";
export type { Hand, Instructions, Readiness } from "./computer/instructions";
export { runsSavedInField } from "./odds/fielding";
export { winProbabilities } from "./win-probabilities";
export { whyItMatters } from "./stakes";
export { winExpectancy } from "./win-expectancy";
export { cardWorth } from "./odds/matchup";
export { prepareOdds } from "./odds/transitions";
export { seededRandom, type Random } from "./computer/random";
