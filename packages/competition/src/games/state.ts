import { SIDES, type BySide, type RulesChoice } from "@hotcorner/rules";
import { NO_TOTALS, type RunningTotals } from "@hotcorner/scorebook";
import type { ScheduledGame } from "./events";
import type { GameReport } from "./report";
import { NO_GAMES, type Standing } from "./standings";
import { NO_WORKLOAD, type Workload } from "./workload";

export type TeamId = string;

export interface Team {
  readonly teamId: TeamId;
  /** Null while the seat is free. */
  readonly manager: { readonly name: string; readonly computer: boolean } | null;
  readonly standing: Standing;
  readonly workload: Workload;
  readonly totals: RunningTotals;
  /** The numbers of its unfinished games, in order of day. */
  readonly upcoming: readonly number[];
}

export const UNPLAYED = { standing: NO_GAMES, workload: NO_WORKLOAD, totals: NO_TOTALS, upcoming: [] } as const;

export interface CompetitionGame extends ScheduledGame {
  /** Null until it is opened. */
  readonly gameId: string | null;
  /** Null until it is recorded. */
  readonly result: { readonly winner: TeamId | null; readonly score: BySide<number> } | null;
}

/** A competition of games among teams: what a series and a league both are. */
export interface Competition<Entrant extends Team = Team, Game extends CompetitionGame = CompetitionGame> {
  readonly competitionId: string;
  readonly seq: number;
  readonly rules: RulesChoice;
  readonly teams: readonly Entrant[];
  /** Numbered from 1, in this order. */
  readonly games: readonly Game[];
  /** `winner` is null after a tie, and when it was called off. */
  readonly ended: { readonly reason: "played" | "calledOff"; readonly winner: TeamId | null } | null;
}

export function findTeam<Entrant extends Team>({ teams }: Competition<Entrant>, teamId: TeamId): Entrant | undefined {
  return teams.find((each) => each.teamId === teamId);
}

export function teamOf<Entrant extends Team>(competition: Competition<Entrant>, teamId: TeamId): Entrant {
  const team = findTeam(competition, teamId);
  if (!team) throw new RangeError(`There is no team "${teamId}".`);
  return team;
}

export function gameOf<Game extends CompetitionGame>({ games }: Competition<Team, Game>, number: number): Game {
  const game = games[number - 1];
  if (!game) throw new RangeError(`There is no game ${number} on the schedule.`);
  return game;
}

export function allSeated({ teams }: Competition): boolean {
  return teams.every(({ manager }) => manager !== null);
}

/** The game that a team is playing, or plays next. Null once the competition has ended. */
export function nextGameOf<Game extends CompetitionGame>(
  competition: Competition<Team, Game>,
  teamId: TeamId,
): Game | null {
  const [number] = teamOf(competition, teamId).upcoming;
  return competition.ended || number === undefined ? null : gameOf(competition, number);
}

/** A game waits until both its teams have finished all their earlier ones, so that rest and injuries carry exactly. */
export function isNext(competition: Competition, game: CompetitionGame): boolean {
  return SIDES.every((side) => nextGameOf(competition, game[side]) === game);
}

/** The games that wait for no other, open or not, in order of day. */
export function nextGames<Game extends CompetitionGame>(competition: Competition<Team, Game>): Game[] {
  return competition.teams
    .flatMap(({ teamId }) => {
      const game = nextGameOf(competition, teamId);
      return game?.home === teamId && isNext(competition, game) ? [game] : [];
    })
    .sort(byDay);
}

export function byDay(a: ScheduledGame, b: ScheduledGame): number {
  return a.day - b.day || a.number - b.number;
}

export function withTeam<Entrant extends Team>(
  { teams }: Competition<Entrant>,
  teamId: TeamId,
  change: Partial<NoInfer<Entrant>>,
): { teams: Entrant[] } {
  return { teams: teams.map((team) => (team.teamId === teamId ? { ...team, ...change } : team)) };
}

export function withGame<Game extends CompetitionGame>(
  competition: Competition<Team, Game>,
  number: number,
  change: Partial<NoInfer<Game>>,
): { games: Game[] } {
  return { games: competition.games.with(number - 1, { ...gameOf(competition, number), ...change }) };
}

export function withScheduled<Entrant extends Team, Game extends CompetitionGame>(
  competition: Competition<Entrant, Game>,
  games: readonly NoInfer<Game>[],
): { teams: Entrant[]; games: Game[] } {
  const numbers = new Map(competition.teams.map(({ teamId }) => [teamId, [] as number[]]));
  for (const game of games) for (const side of SIDES) numbers.get(game[side])?.push(game.number);
  const teams = competition.teams.map((team) => {
    const its = numbers.get(team.teamId) ?? [];
    return its.length > 0 ? { ...team, upcoming: [...team.upcoming, ...its] } : team;
  });
  return { teams, games: [...competition.games, ...games] };
}

export function resultOf(game: ScheduledGame, { winner, visitor, home }: GameReport): CompetitionGame["result"] {
  return { winner: winner && game[winner], score: { visitor: visitor.R, home: home.R } };
}
