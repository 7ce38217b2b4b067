/** A run of games among teams, as `decide` and `evolve`. Pure: no clock, I/O or ambient randomness. */
export { decide, type CompetitionCommand, type CompetitionDecision } from "./decide";
export { COMPETITION_FORMAT, competitionEvent, readEvent } from "./events";
export type { CompetitionEvent, CompetitionSetup, ScheduledGame, SeriesLength, StoredEvent, TeamId } from "./events";
export { evolve, fold } from "./evolve";
export { availabilityOf, dueGames, nextGameOf, type DueGame } from "./next-games";
export { gameReport, reportOf, type GameReport } from "./report";
export { seriesSetup, type SeriesTerms } from "./series";
export { gamesBehind, inOrderOfStanding, winningShare, type Standing } from "./standings";
export { allSeated, teamOf, type Competition, type CompetitionGame, type Team } from "./state";
