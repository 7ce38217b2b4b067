import { SIDE_RETIRED } from "@hotcorner/rules/odds/base-out";
import { basesLabel } from "@hotcorner/rules";
import { battingIn, pitchingIn, resultsOf, type Tally } from "./tally";

// prettier-ignore
export const RATES = [
  "R", "PA", "AB", "H", "2B", "3B", "HR", "BB", "SO", "HBP", "GIDP", "SB", "CS", "SH", "SF", "E", "WP", "BK", "IBB", "pitchers",
] as const;

export type Rate = (typeof RATES)[number];

export interface Rates {
  readonly perTeamGame: Readonly<Record<Rate, number>>;
  readonly starters: {
    readonly outsMean: number;
    readonly outsSd: number;
    readonly completeGameShare: number;
    readonly shutoutShare: number;
    /** The share of starts that lasted 0, 1, 2... outs. */
    readonly outsShares: readonly number[];
  };
  readonly runExpectancy: readonly { bases: string; outs: number; runs: number; plays: number }[];
}

export function rounded(value: number): number {
  return Math.round(value * 1e4) / 1e4;
}

export function ratesOf(tally: Tally): Rates {
  const { WP, BK, G: pitchers, GS: starts, CG, SHO } = pitchingIn(tally);
  const E = [...tally.teams.keys()].reduce((sum, club) => sum + resultsOf(tally, club).errors, 0);
  const counts: Record<Rate, number> = { ...battingIn(tally), E, WP, BK, pitchers };
  const meanOf = (value: (outs: number) => number): number =>
    tally.starts.reduce((sum, count, outs) => sum + count * value(outs), 0) / starts;
  const mean = meanOf((outs) => outs);
  return {
    perTeamGame: Object.fromEntries(RATES.map((rate) => [rate, rounded(counts[rate] / starts)])) as Record<
      Rate,
      number
    >,
    starters: {
      outsMean: rounded(mean),
      outsSd: rounded(Math.sqrt(meanOf((outs) => (outs - mean) ** 2))),
      completeGameShare: rounded(CG / starts),
      shutoutShare: rounded(SHO / starts),
      outsShares: tally.starts.map((count) => rounded(count / starts)),
    },
    runExpectancy: Array.from({ length: SIDE_RETIRED }, (_, baseOut) => {
      const plays = tally.plays[baseOut] ?? 0;
      const runs = rounded((tally.runs[baseOut] ?? 0) / Math.max(1, plays));
      return { bases: basesLabel(baseOut & 7), outs: baseOut >> 3, runs, plays };
    }),
  };
}
