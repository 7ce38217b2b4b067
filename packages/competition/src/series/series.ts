import { bySide, SIDES, type BySide, type Club, type ClubStatus } from "@hotcorner/rules";
import { statusOn } from "../games/availability";
import type { DueGame } from "../games/due-game";
import type { ScheduledGame } from "../games/events";
import { inOrderOfStanding } from "../games/standings";
import { allSeated, nextGameOf, nextGames, teamOf, type Competition, type Team, type TeamId } from "../games/state";
import { totalsSoFar } from "../games/totals-so-far";
import { seriesGames } from "../schedule/series-games";
import type { SeriesLength, SeriesSetup } from "./events";

export interface SeriesTeam extends Team {
  readonly club: Club;
}

export interface Series extends Competition<SeriesTeam>, Pick<SeriesSetup, "createdAt" | "plan" | "limitPlayingTime"> {}

export interface SeriesTerms extends Omit<SeriesSetup, "plan" | "teams"> {
  readonly clubs: BySide<Club>;
  readonly length: SeriesLength;
}

/** A series' teams have the ids "visitor" and "home", for the sides that they take in its first game. */
export function seriesSetup({ clubs, length, ...setup }: SeriesTerms): SeriesSetup {
  const teams = SIDES.map((side) => ({ teamId: side, club: clubs[side] }));
  return { ...setup, plan: { kind: "series", length }, teams };
}

/** Every game that may be needed. */
export function seriesSchedule(length: SeriesLength, teams: BySide<TeamId>): ScheduledGame[] {
  return seriesGames("bestOf" in length ? length.bestOf : length.games, teams);
}

export function seriesAvailability(series: Series, teamId: TeamId): ClubStatus {
  const game = nextGameOf(series, teamId);
  if (!game) return {};
  const { club, workload } = teamOf(series, teamId);
  return statusOn(game.day, club, workload, series.limitPlayingTime ? series.games.length : undefined);
}

/** There is at most one. */
export function dueInSeries(series: Series): DueGame[] {
  return nextGames(series)
    .filter(({ gameId }) => gameId === null && allSeated(series))
    .map(({ gameId, result, ...game }) => ({
      ...game,
      clubs: bySide((side) => teamOf(series, game[side]).club),
      status: bySide((side) => seriesAvailability(series, game[side])),
      soFar: bySide((side) => {
        const team = teamOf(series, game[side]);
        return totalsSoFar(team.club, [team]);
      }),
      rules: series.rules,
    }));
}

/** Null while it goes on. A best-of series ends when it is clinched; any other is played out, and may be tied. */
export function seriesOutcome({ plan: { length }, teams, games }: Series): { winner: TeamId | null } | null {
  const [first, second] = inOrderOfStanding(teams.map(({ teamId, standing }) => ({ teamId, ...standing })));
  if (!first || !second) return null;
  const clinched = "bestOf" in length && first.wins > length.bestOf / 2;
  if (!clinched && games.some(({ result }) => result === null)) return null;
  return { winner: first.wins > second.wins ? first.teamId : null };
}
