import type { EraStyle } from "@hotcorner/rules";
import { BATTING_COUNTS, PITCHING_COUNTS, totalCounts } from "../statistics/records";
import { armsOf, gamesOf, hittersOf, type Squad } from "./pool";
import { clamp, ratio, roundTo, sum } from "../math/sums";
import { leagueWorkload } from "./workload";

export function styleOf(league: readonly Squad[]): EraStyle {
  const lines = armsOf(league).map(({ line }) => line);
  const pitching = totalCounts(PITCHING_COUNTS, lines);
  const batting = totalCounts(
    BATTING_COUNTS,
    hittersOf(league).map(({ line }) => line),
  );
  const games = sum(league, gamesOf);
  return {
    runs: roundTo(batting.R / games, 2),
    sacrifices: roundTo(batting.SH / games, 3),
    stealAttempts: roundTo((batting.SB + batting.CS) / games, 3),
    intentionalWalks: roundTo(batting.IBB / games, 3),
    pitchers: roundTo(Math.max(1, pitching.G / games), 2),
    outsPerStart: roundTo(leagueWorkload(lines).start, 2),
    completeGameShare: roundTo(clamp(ratio(pitching.CG, pitching.GS), 0, 1), 3),
  };
}

/** The American League took up the designated hitter in 1973; the National in 2020, and for good in 2022. */
export function hasDh(year: number, league: string): boolean {
  return league === "AL" ? year >= 1973 : league === "NL" && (year === 2020 || year >= 2022);
}

export function hasAutoRunner(year: number): boolean {
  return year >= 2020;
}
