import type { PitchingCounts } from "../statistics/records";
import { clamp, pulled, ratio, sum } from "../math/sums";

/** Outs per outing. Lahman adds starts and relief together, so the split is estimated. */
export interface Workload {
  readonly start: number;
  readonly relief: number;
}

/** Those who seldom start are taken out sooner when they do. */
const SPOT_START = 0.8;

/** Clubs that use more pitchers a game than this also start some of their relievers, for an inning or two. */
const OPENERS = { fromPitchers: 4, shorterBy: 0.2 };

/** A starter who relieves is a long man, good for about this many outs however short the era's outings are. */
const LONG_RELIEF = 6;

export function reliefGames(line: PitchingCounts): number {
  return line.G - line.GS;
}

/** Relief outings are measured on the pitchers who mostly relieved; the rest of the outs belong to the starts. */
export function leagueWorkload(lines: readonly PitchingCounts[]): Workload {
  const [outs, starts, reliefs] = [
    sum(lines, (line) => line.IPouts),
    sum(lines, (line) => line.GS),
    sum(lines, reliefGames),
  ];
  const bullpen = lines.filter((line) => line.GS <= line.G / 3);
  const longGames = reliefs - sum(bullpen, reliefGames);
  const openers = clamp(ratio(reliefs, starts) + 1 - OPENERS.fromPitchers, 0, 0.4) / 0.4;
  const spotStart = SPOT_START - OPENERS.shorterBy * openers;
  let [start, relief] = [20, 6];
  for (let round = 0; round < 6; round++) {
    const reliefOuts = sum(bullpen, (line) => line.IPouts - line.GS * spotStart * start);
    relief = clamp(pulled(reliefOuts, sum(bullpen, reliefGames), 7, 20), 2, 10);
    const longOuts = longGames * Math.max(0, LONG_RELIEF - relief);
    start = clamp(ratio(outs - reliefs * relief - longOuts, starts, 20), 9, 26);
  }
  return { start, relief };
}

/** Shares out what he pitched beyond the league's usual between his starts and his relief work. */
export function ownWorkload(line: PitchingCounts, league: Workload): Workload {
  const usual = line.GS * league.start + reliefGames(line) * league.relief;
  // Two usual outings of his commoner kind steady a short record.
  const ballast = 2 * (line.GS >= reliefGames(line) ? league.start : league.relief);
  const length = pulled(line.IPouts, usual, 1, ballast);
  return { start: clamp(league.start * length, 6, 27), relief: clamp(league.relief * length, 2, 15) };
}
