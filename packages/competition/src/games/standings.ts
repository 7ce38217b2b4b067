import { opponent, type Side } from "@hotcorner/rules";
import type { GameReport } from "./report";

/** A team's line in the standings. */
export interface Standing {
  readonly wins: number;
  readonly losses: number;
  readonly runs: number;
  readonly runsAllowed: number;
}

export const NO_GAMES: Standing = { wins: 0, losses: 0, runs: 0, runsAllowed: 0 };

export function addStandings(one: Standing, other: Standing): Standing {
  return {
    wins: one.wins + other.wins,
    losses: one.losses + other.losses,
    runs: one.runs + other.runs,
    runsAllowed: one.runsAllowed + other.runsAllowed,
  };
}

/** The winner need not have led, as when a game is resigned. A game with no winner is neither won nor lost. */
export function standingAfter(standing: Standing, report: GameReport, side: Side): Standing {
  return addStandings(standing, {
    wins: Number(report.winner === side),
    losses: Number(report.winner === opponent(side)),
    runs: report[side].R,
    runsAllowed: report[opponent(side)].R,
  });
}

/** One half, until a game has been won or lost. */
export function winningShare({ wins, losses }: Pick<Standing, "wins" | "losses">): number {
  return wins + losses === 0 ? 0.5 : wins / (wins + losses);
}

/** The best winning share first. Teams that are level keep their order. */
export function inOrderOfStanding<Row extends Standing>(rows: readonly Row[]): Row[] {
  return rows.toSorted((a, b) => winningShare(b) - winningShare(a));
}

export function gamesBehind(leader: Standing, team: Standing): number {
  return (leader.wins - team.wins + team.losses - leader.losses) / 2;
}
