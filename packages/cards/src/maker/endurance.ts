import type { Pitcher } from "@hotcorner/rules";
import { clamp, gradeOnCurve, pulled, ratio, roundTo, type Curve } from "../math/sums";
import { PITCHING_COUNTS, totalCounts, type PitchingCounts } from "../statistics/records";
import { leagueWorkload, ownWorkload, reliefGames } from "./workload";

// prettier-ignore
export type Endurance = Pick<
  Pitcher,
  "era" | "sr" | "rr" | "poe" | "poeRelief" | "bf" | "bfRelief" | "eh" | "cg" | "s" | "sRaised" | "starts" | "reliefGames" | "saveRate"
>;

/** The least share of starts completed for CG 1 (the best) to CG 5. */
const COMPLETED = [0.6, 0.45, 0.3, 0.17, 0.05];
/** A man who completed these shares of his starts is no worse than EH 0, 1 and 2, even if his whole league did. */
const SELDOM_HOOKED = [0.7, 0.5, 0.35, 0];
/** Batters in a complete game. */
const DISTANCE = 36;

// prettier-ignore
const CURVES = {
  eh: [[0, 0.35], [1, 0.3], [2, 0.22], [3, 0.13]],
  poe: [[18, 0.04], [17, 0.07], [16, 0.12], [15, 0.17], [14, 0.2], [13, 0.17], [12, 0.12], [11, 0.07], [10, 0.04]],
  poeRelief: [[12, 0.06], [11, 0.12], [10, 0.2], [9, 0.24], [8, 0.2], [7, 0.12], [6, 0.06]],
} satisfies Record<string, Curve<number>>;

/** CG, S and its raised number, for a starter with this BF and these shares of complete games and shutouts. */
export function finishingRatings(
  bf: number,
  completed: number,
  shutouts = completed / 5,
): Pick<Pitcher, "cg" | "s" | "sRaised"> {
  const cg = COMPLETED.findIndex((least) => completed >= least) + 1 || null;
  const sRaised = cg === null ? 3 : clamp(DISTANCE - bf, 3, 7);
  return { cg, s: clamp(Math.round(7 + 40 * shutouts), sRaised + 1, 15), sRaised };
}

/** The endurance ratings of any pitcher in a league. */
export function enduranceIn(lines: readonly PitchingCounts[]): (line: PitchingCounts) => Endurance {
  const league = leagueWorkload(lines);
  const total = totalCounts(PITCHING_COUNTS, lines);
  const perOut = (line: PitchingCounts, count: (of: PitchingCounts) => number, ballast: number): number =>
    pulled(count(line), line.IPouts, ratio(count(total), total.IPouts), ballast);
  const earned = (line: PitchingCounts): number => line.ER;
  /** The share by which his ERA was below the league's. */
  const quality = (line: PitchingCounts): number =>
    1 - ratio(perOut(line, earned, 150), ratio(total.ER, total.IPouts), 1);
  const completed = (line: PitchingCounts): number =>
    line.GS === 0 ? 0 : pulled(line.CG, line.GS, 0.5 * ratio(total.CG, total.GS), 3);
  // A long reliever's outings say little of how far he would go in a start.
  const startOf = (line: PitchingCounts): number => {
    const { start, relief } = ownWorkload(line, league);
    return line.GS > 0 ? start : Math.min(0.8 * league.start, 3 * relief);
  };
  // Where most starts went nine innings, only complete games tell the starters apart.
  const stamina = (line: PitchingCounts): number => startOf(line) / league.start + 0.25 * completed(line);

  const starts = (line: PitchingCounts): number => line.GS;
  // A poor ERA excuses short starts. A great one cannot make a start longer than the game, so it asks little more.
  const earlyHook = gradeOnCurve(
    lines,
    CURVES.eh,
    (line) => stamina(line) - 0.15 * Math.min(0.1, quality(line)),
    starts,
  );
  const poe = gradeOnCurve(lines, CURVES.poe, (line) => quality(line) + stamina(line), starts);
  const poeRelief = gradeOnCurve(
    lines,
    CURVES.poeRelief,
    (line) => quality(line) + (0.5 * ownWorkload(line, league).relief) / league.relief,
    reliefGames,
  );

  return (line) => {
    const outs = ownWorkload(line, league);
    const [faced, reached] = [perOut(line, (of) => of.BFP, 30), perOut(line, (of) => of.H + of.BB, 15)];
    const era = 27 * perOut(line, earned, 27 * Math.max(0, 3 - line.IPouts / 50));
    const bf = clamp(Math.round(faced * startOf(line) + 1), 9, 38);
    const worstHook = SELDOM_HOOKED.findIndex((least) => completed(line) >= least);
    const saveRate = Math.min(20, Math.round((20 * line.SV) / (reliefGames(line) + 5))) / 20;
    return {
      era: roundTo(line.IPouts > 0 ? (27 * line.ER) / line.IPouts : era, 2),
      sr: clamp(Math.round(1.75 * era + reached * outs.start), 5, 30),
      rr: clamp(Math.round((1.75 * era + reached * Math.min(outs.start, 3 * outs.relief)) / 2), 2, 15),
      poe: poe(line),
      poeRelief: poeRelief(line),
      bf,
      bfRelief: clamp(Math.round(faced * outs.relief + 1.5), 4, 20),
      eh: line.GS === 0 ? 2 : Math.min(worstHook, earlyHook(line)),
      ...finishingRatings(bf, completed(line), line.SHO / (line.GS + 5)),
      starts: line.GS,
      reliefGames: reliefGames(line),
      ...(saveRate > 0 && { saveRate }),
    };
  };
}
