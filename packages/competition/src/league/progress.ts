/** How a season moves from round to round, through the play-offs, to its champion. */
import { gameOf, type TeamId } from "../games/state";
import { seasonSchedule } from "../schedule/season-schedule";
import { isAsPlayed, realSchedule } from "./as-played";
import { firstPairs, gamesNowNeeded, lastDayOf, latestSeries, nextPairs, winnerOfSeries, type Pair } from "./bracket";
import type { Log } from "./decision";
import type { Seed } from "./events";
import { seedsOf } from "./ranking";
import type { League, LeagueGame } from "./state";

/** Unlike `nextGames`, it has those that still wait for the opponent, and a game may be listed twice. */
export function eachTeamsNextGame(league: League): LeagueGame[] {
  return league.teams.flatMap(({ upcoming: [number] }) => (number === undefined ? [] : [gameOf(league, number)]));
}

/** The last day that the round has, or may come to have. */
export function lastDayOfRound(league: League, round: number): number {
  const series = league.bracket.find((each) => each.round === round);
  return series ? lastDayOf(league, series) : (league.games.findLast((game) => game.round === round)?.day ?? 0);
}

function scheduleNeededGames(log: Log): void {
  const games = gamesNowNeeded(log.state);
  if (games.length > 0) log.add({ type: "RoundsScheduled", playoff: true, games });
}

/** Each round of the play-offs follows a day off. */
function pair(log: Log, pairs: Pair[]): void {
  const last = log.state.games.at(-1)?.round ?? 0;
  const firstDay = last === 0 ? 1 : lastDayOfRound(log.state, last) + 2;
  log.add({ type: "SeriesPaired", round: last + 1, firstDay, pairs });
  scheduleNeededGames(log);
}

function endStage(log: Log): void {
  const league = log.state;
  if (league.status === "playoffs") {
    const winners = latestSeries(league).map((series) => winnerOfSeries(league, series) as TeamId);
    if (winners.length > 1) pair(log, nextPairs(league, winners));
    else log.add({ type: "ChampionCrowned", teamId: winners[0] as TeamId });
  } else if (league.plan.playoffs) {
    const seeds = seedsOf(league);
    log.add({ type: "PlayoffsBegan", seeds });
    pair(log, firstPairs(seeds));
  } else {
    log.add({ type: "ChampionCrowned", teamId: (seedsOf(league)[0] as Seed).teamId });
  }
}

/** Adds whatever follows from the games finished so far. */
export function moveOn(log: Log): void {
  scheduleNeededGames(log);
  if (log.state.teams.every(({ upcoming }) => upcoming.length === 0)) endStage(log);
  const { status, round, plan } = log.state;
  const earliest = Math.min(...eachTeamsNextGame(log.state).map((game) => game.round));
  if (status === "over" || earliest === round?.number) return;
  const deadline = plan.roundSeconds === null ? null : log.stamp.at + 1000 * plan.roundSeconds;
  log.add({ type: "RoundBegan", round: earliest, deadline });
}

export function beginSeason(log: Log): void {
  const { teams, plan, season } = log.state;
  log.add({ type: "SeasonBegan" });
  // Turned by a place each season, so that the odd games and the days off do not always fall to the same teams.
  const turn = (season - 1) % teams.length;
  const games = isAsPlayed(log.state)
    ? realSchedule(log.state)
    : seasonSchedule([...teams.slice(turn), ...teams.slice(0, turn)], plan.gamesPerTeam);
  if (games.length > 0) log.add({ type: "RoundsScheduled", playoff: false, games });
  moveOn(log);
}
