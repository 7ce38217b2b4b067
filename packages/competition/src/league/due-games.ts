import { bySide, SIDES } from "@hotcorner/rules";
import type { DueGame } from "../games/due-game";
import { gameOf, nextGameOf, nextGames, teamOf } from "../games/state";
import { totalsSoFar } from "../games/totals-so-far";
import { latestSeries, winnerOfSeries } from "./bracket";
import { clubOf } from "./clubs";
import { isComputers, type League, type LeagueGame, type LeagueTeam } from "./state";
import { leagueAvailability } from "./usage";

/** What it takes to deal a game that both its teams play next. */
export function dueGame(league: League, number: number): DueGame {
  const { day, visitor, home, playoff } = gameOf(league, number);
  const teams = { visitor, home };
  const clubs = bySide((side) => clubOf(league, teams[side]));
  return {
    ...{ number, day, visitor, home },
    clubs,
    // A man who was traded keeps what he did for his other teams.
    ...(!playoff && { soFar: bySide((side) => totalsSoFar(clubs[side], league.teams)) }),
    status: bySide((side) => leagueAvailability(league, teams[side])),
    rules: league.rules,
  };
}

/** Whether the commissioner's order, or a deadline's, takes in this game. */
export function isOrdered({ simulation }: League, { day }: LeagueGame): boolean {
  return simulation !== null && day <= (simulation.throughDay ?? Infinity);
}

/** One with no game left waits for the rest of the stage, unless his season is done. */
function dayAwaitedBy(league: League, { teamId }: LeagueTeam): number {
  const next = nextGameOf(league, teamId);
  if (next) return next.day;
  const goesOn = latestSeries(league).some((series) => winnerOfSeries(league, series) === teamId);
  return league.status === "season" || goesOn ? Infinity : 0;
}

/** Both teams are the computer's, or every manager has asked, or one has and the other lets him play alone. */
export function isForSimulation(league: League, game: LeagueGame): boolean {
  if (isOrdered(league, game)) return true;
  const managed = SIDES.map((side) => teamOf(league, game[side])).filter((team) => !isComputers(team));
  if (managed.length > 0) {
    return game.asked.length > 0 && managed.every((team) => game.asked.includes(team.teamId) || team.allowsPlayAlone);
  }
  // The computer's teams keep pace with the people, and never run ahead of them.
  return league.teams.some((team) => !isComputers(team) && game.day < dayAwaitedBy(league, team));
}

function awaitingSimulation(league: League): LeagueGame[] {
  return nextGames(league).filter((game) => game.gameId === null && isForSimulation(league, game));
}

/** Whether `gamesToSimulate` has any, without the cost of making their clubs. */
export function hasGamesToSimulate(league: League): boolean {
  return awaitingSimulation(league).length > 0;
}

/** The games that the computer is to play now. No team is in two, and recording them may make more. */
export function gamesToSimulate(league: League): DueGame[] {
  return awaitingSimulation(league).map(({ number }) => dueGame(league, number));
}

/** The open games that an order to simulate is waiting for. The host finishes those that nobody is at. */
export function overdueGames(league: League): LeagueGame[] {
  return nextGames(league).filter((game) => game.gameId !== null && isOrdered(league, game));
}

/** When the pick or the round runs out, by the host's clock. */
export function deadlineOf({ status, draft, round }: League): number | null {
  return (status === "drafting" ? draft : round)?.deadline ?? null;
}
