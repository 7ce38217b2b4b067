import { SIDES, type BySide, type GameEvent, type PlayedGame } from "@hotcorner/rules";
import { aftermathOf, SIDE_RETIRED } from "@hotcorner/rules/odds/base-out";
import { addToTotals, NO_TOTALS, sortedTotals, type RunningTotals } from "@hotcorner/scorebook";
import {
  BATTING_COUNTS,
  PITCHING_COUNTS,
  sum,
  type BattingCounts,
  type PitchingCounts,
} from "@hotcorner/scorebook/lines";
import { namedLines, type GameReport } from "../games/report";
import { addStandings, NO_GAMES, standingAfter, type Standing } from "../games/standings";

interface TeamTally {
  readonly standing: Standing;
  readonly totals: RunningTotals;
}

/** Whole numbers only, so that tallies add up to the same thing in any order. Its size does not grow with the games. */
export interface Tally {
  readonly teams: Map<string, TeamTally>;
  /** Starts, by the outs that they lasted. */
  readonly starts: number[];
  /** By base-out state: the plays that began in it, and the runs from then to the end of the half-inning. */
  readonly plays: number[];
  readonly runs: number[];
}

export function emptyTally(): Tally {
  return { teams: new Map(), starts: [], plays: [], runs: [] };
}

function addAt(counts: number[], at: number, count: number): void {
  while (counts.length <= at) counts.push(0);
  (counts[at] as number) += count;
}

function teamIn(tally: Tally, team: string): TeamTally {
  return tally.teams.get(team) ?? { standing: NO_GAMES, totals: NO_TOTALS };
}

/** From the ninth on, a half-inning may be cut short and clubs play for one run. */
const LAST_ORDINARY_INNING = 8;

function addRunExpectancy(tally: Tally, log: readonly GameEvent[]): void {
  let baseOut = 0;
  let passed: number[] = [];
  for (const event of log) {
    if (event.type === "HalfInningStarted" && event.inning > LAST_ORDINARY_INNING) return;
    if (event.type !== "PlayMade" || event.moves.length === 0) continue;
    passed.push(baseOut);
    addAt(tally.plays, baseOut, 1);
    const { runs, baseOut: next } = aftermathOf(baseOut, event);
    if (runs > 0) for (const earlier of passed) addAt(tally.runs, earlier, runs);
    if (next === SIDE_RETIRED) passed = [];
    baseOut = next % SIDE_RETIRED;
  }
}

/** Counts a game as the official scorer has it, under these names for its teams. */
export function addGame(tally: Tally, { log, state }: PlayedGame, report: GameReport, teams: BySide<string>): void {
  for (const side of SIDES) {
    const { standing, totals } = teamIn(tally, teams[side]);
    tally.teams.set(teams[side], {
      standing: standingAfter(standing, report, side),
      totals: addToTotals(totals, namedLines(state.fixture.clubs[side], report[side])),
    });
    addAt(tally.starts, report[side].pitching[0]?.outs ?? 0, 1);
  }
  addRunExpectancy(tally, log);
}

export function addTally(tally: Tally, more: Tally): void {
  for (const name of ["starts", "plays", "runs"] as const) {
    more[name].forEach((count, at) => addAt(tally[name], at, count));
  }
  for (const [team, other] of more.teams) {
    const { standing, totals } = teamIn(tally, team);
    tally.teams.set(team, {
      standing: addStandings(standing, other.standing),
      totals: addToTotals(totals, sortedTotals(other.totals)),
    });
  }
}

function linesOf<Line>(teams: readonly ReadonlyMap<string, Line>[], player?: string): Line[] {
  return teams.flatMap((lines) => (player === undefined ? [...lines.values()] : (lines.get(player) ?? [])));
}

/** One player's batting with all of his clubs, or everybody's. */
export function battingIn({ teams }: Tally, player?: string): BattingCounts & { G: number } {
  const lines = [...teams.values()].map(({ totals }) => totals.batting);
  return sum(["G", ...BATTING_COUNTS], linesOf(lines, player));
}

export function pitchingIn({ teams }: Tally, player?: string): PitchingCounts & { G: number } {
  const lines = [...teams.values()].map(({ totals }) => totals.pitching);
  return sum(["G", ...PITCHING_COUNTS], linesOf(lines, player));
}

export interface TeamResults extends Standing {
  readonly errors: number;
}

export function resultsOf(tally: Tally, team: string): TeamResults {
  const { standing, totals } = teamIn(tally, team);
  return { ...standing, errors: totals.E };
}
