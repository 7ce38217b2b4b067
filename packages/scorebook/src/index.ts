/**
 * Views of a game's log. Pure, so that the page and the command line say the same. Reading a saved log and verifying
 * one load zod, so they are imported apart, from `reading/read-log` and `verify/verify`. So is
 * whatever a game's page loads only on demand.
 */
export { battingAverage, earnedRunAverage, inningsPitched, onBase, slugging } from "./averages";
export { boxNotes, type Note } from "./box-notes";
export { boxOf, boxScore, type BoxScore, type ClubBox } from "./box-score";
export { sentence } from "./calls/field";
export { tellChanges } from "./calls/managing";
export { NO_STORY, storyAfter, type Story } from "./calls/stakes";
export type { CallKind } from "./calls/wording";
export { lineScore } from "./line-score";
export type { BattingLine, FieldingLine, PitchingLine } from "./lines";
export {
  clubCalled,
  clubTitle,
  counted,
  fullName,
  inningName,
  nickname,
  ordinal,
  shortName,
  surname,
  titleInGame,
} from "./names";
export { callOf, playByPlay, type Call } from "./calls/play-by-play";
export { endOfPlay, stops } from "./stops";
export { totals, type Totals } from "./totals";
export { tellSituation } from "./calls/situation";
export { boxTables, type BoxTable } from "./box-tables";
export { csvText } from "./csv";
export { errorlessMoves, groundedIntoDoublePlay, isOnTheGround, misplayedPitch, sacrificeOn, stealOn } from "./credits";
export { scoreGame, type ScoredPlay, type ScoredStep } from "./scored-game";
export { writeLog } from "./write-log";
export { tellOut, tellStatus, type OutReason } from "./availability";
export { BATTING_COUNTS, PITCHING_COUNTS, type BattingCounts, type PitchingCounts } from "./lines";
export { addToTotals, NO_TOTALS, sortedTotals, type ClubLines, type RunningTotals } from "./totals";
export * from "./labels";
export { whyTooLarge } from "./log-size";
export { RETROSHEET_NOTICE, realDate, tellRealEnding } from "./real-games";
