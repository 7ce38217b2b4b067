import { SIDES, type BySide, type Club, type ClubStatus } from "@hotcorner/rules";
import { statusOn } from "./availability";
import type { ScheduledGame, TeamId } from "./events";
import { allSeated, teamOf, type Competition, type CompetitionGame } from "./state";

/** A game that is ready to be opened. Its `home` team is the host. */
export interface DueGame extends ScheduledGame {
  /** As printed. */
  readonly clubs: BySide<Club>;
  readonly status: BySide<ClubStatus>;
}

function gamesOf({ games }: Competition, teamId: TeamId): CompetitionGame[] {
  return games.filter(({ visitor, home }) => visitor === teamId || home === teamId);
}

/** The game that a team is playing, or plays next. Null once the competition has ended. */
export function nextGameOf(state: Competition, teamId: TeamId): CompetitionGame | null {
  return state.ended ? null : (gamesOf(state, teamId).find(({ result }) => result === null) ?? null);
}

/** Who is out or weary for a team's next game. Each `out` is a code, which the scorebook's `tellStatus` words. */
export function availabilityOf(state: Competition, teamId: TeamId): ClubStatus {
  const game = nextGameOf(state, teamId);
  if (!game) return {};
  const { club, workload } = teamOf(state, teamId);
  return statusOn(game.day, club, workload, state.limitPlayingTime ? gamesOf(state, teamId).length : undefined);
}

/** A game waits until both its teams have finished all their earlier ones, so that rest and injuries carry exactly. */
export function isDue(state: Competition, game: CompetitionGame): boolean {
  return game.gameId === null && allSeated(state) && SIDES.every((side) => nextGameOf(state, game[side]) === game);
}

/** In a series there is at most one. */
export function dueGames(state: Competition): DueGame[] {
  const next = new Set(state.teams.flatMap(({ teamId }) => nextGameOf(state, teamId) ?? []));
  return state.games
    .filter((game) => next.has(game) && isDue(state, game))
    .map(({ number, day, visitor, home }) => ({
      number,
      day,
      visitor,
      home,
      clubs: { visitor: teamOf(state, visitor).club, home: teamOf(state, home).club },
      status: { visitor: availabilityOf(state, visitor), home: availabilityOf(state, home) },
    }));
}
