import type { BySide, Club } from "@hotcorner/rules";
import type { RunningTotals } from "@hotcorner/scorebook";
import type { CompetitionSetup, ScheduledGame, TeamId } from "./events";
import type { Standing } from "./standings";
import type { Workload } from "./workload";

export interface Team {
  readonly teamId: TeamId;
  readonly club: Club;
  /** Null while the seat is free. */
  readonly manager: { readonly name: string; readonly computer: boolean } | null;
  readonly standing: Standing;
  readonly workload: Workload;
  readonly totals: RunningTotals;
}

export interface CompetitionGame extends ScheduledGame {
  /** Null until it is opened. */
  readonly gameId: string | null;
  /** Null until it is recorded. */
  readonly result: { readonly winner: TeamId | null; readonly score: BySide<number> } | null;
}

export interface Competition extends Omit<CompetitionSetup, "teams"> {
  readonly seq: number;
  readonly teams: readonly Team[];
  /** In order of day. */
  readonly games: readonly CompetitionGame[];
  /** `winner` is null after a tie, and when it was called off. */
  readonly ended: { readonly reason: "played" | "calledOff"; readonly winner: TeamId | null } | null;
}

export function teamOf({ teams }: Competition, teamId: TeamId): Team {
  const team = teams.find((each) => each.teamId === teamId);
  if (!team) throw new RangeError(`There is no team "${teamId}".`);
  return team;
}

export function allSeated({ teams }: Competition): boolean {
  return teams.every(({ manager }) => manager !== null);
}
