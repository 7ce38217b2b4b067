/** Exhibitions and real seasons, played by the computer and counted. Apart from the index, since it needs the cards. */
export { batchesOf, tallyExhibition, tallyLeague, trialWins, type Batch } from "./batches";
export { leaguesOf, replayLeague, type ReplaySetup } from "./league";
export { playerReports, type Leader } from "./players";
export { RATES, ratesOf, rounded, type Rates } from "./rates";
export { realPlayers } from "./real";
export { seasonReport, switchesOn, type ClubReplay, type SeasonReport } from "./season-report";
export { addTally, emptyTally, resultsOf, type Tally } from "./tally";
