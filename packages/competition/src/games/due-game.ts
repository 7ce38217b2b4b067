import type { BySide, Club, ClubStatus, RulesChoice, Side, TotalsSoFar } from "@hotcorner/rules";
import { addToTotals } from "@hotcorner/scorebook";
import type { ScheduledGame } from "./events";
import { linesNamedBy, type GameReport, type NameOf } from "./report";
import { standingAfter } from "./standings";
import type { Team } from "./state";
import { workloadAfter } from "./workload";

/** A game that is ready to be opened. Its `home` team is the host. */
export interface DueGame extends ScheduledGame {
  /** As printed. */
  readonly clubs: BySide<Club>;
  readonly status: BySide<ClubStatus>;
  /** Absent in a league's play-offs. */
  readonly soFar?: BySide<TotalsSoFar>;
  /** What it is to be dealt under. */
  readonly rules: RulesChoice;
}

/** What a finished game changes for the team on one side of it. */
export function afterGame(
  team: Team,
  { number, day }: ScheduledGame,
  report: GameReport,
  side: Side,
  nameOf: NameOf,
): Pick<Team, "standing" | "workload" | "totals" | "upcoming"> {
  return {
    standing: standingAfter(team.standing, report, side),
    workload: workloadAfter(team.workload, day, report[side]),
    totals: addToTotals(team.totals, linesNamedBy(nameOf, report[side])),
    upcoming: team.upcoming.filter((each) => each !== number),
  };
}
