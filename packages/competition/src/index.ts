/** A series or a league, as `decide` and `evolve`. Pure: no clock, I/O or ambient randomness. */
export { decide, evolve, fold, isLeague, type Competition } from "./competition";
export type { Instructions, Readiness } from "@hotcorner/manager";
export { chooseKeepers, choosePick, wantsTrade } from "./computer/front-office";
export { gamePlans } from "./computer/game-plans";
export { competitionEvent, readEvent, type CompetitionEvent, type StoredEvent } from "./events";
export type { Without } from "./games/appender";
export type { DueGame } from "./games/due-game";
export { COMPETITION_FORMAT, type ScheduledGame } from "./games/events";
export { gameReport, reportOf, type GameReport } from "./games/report";
export { gamesBehind, inOrderOfStanding, winningShare, type Standing } from "./games/standings";
export {
  allSeated,
  gameOf,
  isNext,
  nextGameOf,
  teamOf,
  type CompetitionGame,
  type Team,
  type TeamId,
} from "./games/state";
export { combinedCard, leagueCards, realSeasons, type CardId, type LeagueCard, type RealSeason } from "./league/cards";
export { clubOf } from "./league/clubs";
export type * from "./league/commands";
export type { LeagueDecision, LeagueRefusal } from "./league/decision";
export { whyNotPick } from "./league/draft-supply";
export { pickDue } from "./league/drafting";
export { deadlineOf, dueGame, gamesToSimulate, hasGamesToSimulate, isOrdered, overdueGames } from "./league/due-games";
export type { EventOf, LeagueEvent, LeaguePlan, Seed, Transaction } from "./league/events";
export { instructionsFor, whyNotInstructions } from "./league/instructions";
export { nameOfCopy } from "./league/create";
export * from "./league/limits";
export type { TieBreaker } from "./league/ranking";
export type { Role } from "./league/roles";
export * from "./league/state";
export type { Allowance, Usage } from "./league/usage";
export { seasonLength } from "./replay/schedule";
export type { SeriesCommand, SeriesDecision } from "./series/decide";
export type { SeriesEvent, SeriesLength, SeriesSetup } from "./series/events";
export { dueInSeries, seriesAvailability, seriesSetup, type Series, type SeriesTerms } from "./series/series";
export { bracketView, scheduleView } from "./views/games";
export { leagueView, seasonsView, standingsView, transactionsView } from "./views/overview";
export { draftView, playerView, poolView, teamView } from "./views/players";
export type * from "./views/shapes";
export { leadersView, statisticsView } from "./views/statistics";
