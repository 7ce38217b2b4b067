import { poeFor, type Pitcher } from "@hotcorner/rules";
import { PITCHING_COUNTS, totalCounts, type PitchingCounts } from "../statistics/records";
import { clamp, gradeOnCurve, pulled, ratio, roundTo, type Curve } from "../math/sums";
import { leagueWorkload, ownWorkload, reliefGames } from "./workload";

export type Endurance = Omit<Pitcher, keyof Pitcher & ("card" | "pb" | "batting" | PlayerField)>;
type PlayerField = "id" | "name" | "retroId" | "throws" | "fielding" | "inj" | "estimated";

/** The least share of starts completed for CG 1 (the best) to CG 5. */
const COMPLETED = [0.6, 0.45, 0.3, 0.17, 0.05];
// prettier-ignore
const EARLY_HOOKS: Curve<number> = [[0, 0.35], [1, 0.3], [2, 0.22], [3, 0.13]];
/** Batters in a complete game. */
const DISTANCE = 36;

export function pointsOfEffectiveness(sr: number, rr: number): Pick<Pitcher, "poe" | "poeRelief"> {
  return { poe: poeFor("starter", sr), poeRelief: poeFor("reliever", rr) };
}

/** CG, S and its raised number, for a starter with this BF who finishes this share of his starts. */
export function finishingRatings(bf: number, completed: number): Pick<Pitcher, "cg" | "s" | "sRaised"> {
  const cg = COMPLETED.findIndex((least) => completed >= least) + 1 || null;
  const sRaised = cg === null ? 3 : clamp(DISTANCE - bf, 3, 7);
  return { cg, s: clamp(DISTANCE - bf, sRaised + 1, 10), sRaised };
}

/** The endurance ratings of any pitcher in a league. */
export function enduranceIn(lines: readonly PitchingCounts[]): (line: PitchingCounts) => Endurance {
  const league = leagueWorkload(lines);
  const total = totalCounts(PITCHING_COUNTS, lines);
  const perOut = (line: PitchingCounts, count: (of: PitchingCounts) => number, ballast: number): number =>
    pulled(count(line), line.IPouts, ratio(count(total), total.IPouts), ballast);
  const earned = (line: PitchingCounts): number => line.ER;

  // A start is short for his quality when it falls below what his ERA would lead one to expect.
  const stayingPower = (line: PitchingCounts): number => {
    const quality = ratio(perOut(line, earned, 150), ratio(total.ER, total.IPouts), 1);
    return ownWorkload(line, league).start / league.start + 0.2 * quality;
  };
  const earlyHook = gradeOnCurve(lines, EARLY_HOOKS, stayingPower, (line) => line.GS);

  return (line) => {
    const outs = ownWorkload(line, league);
    const [faced, reached] = [perOut(line, (of) => of.BFP, 30), perOut(line, (of) => of.H + of.BB, 15)];
    const era = 27 * perOut(line, earned, 27 * Math.max(0, 3 - line.IPouts / 50));
    const sr = clamp(Math.round(1.75 * era + reached * outs.start), 5, 30);
    const rr = clamp(Math.round((1.75 * era + reached * Math.min(outs.start, 3 * outs.relief)) / 2), 2, 15);
    // A long reliever's outings say little of how far he would go in a start.
    const start = line.GS > 0 ? outs.start : Math.min(0.8 * league.start, 3 * outs.relief);
    const bf = clamp(Math.round(faced * start + 1), 9, 38);
    const completed = line.GS === 0 ? 0 : pulled(line.CG, line.GS, 0.5 * ratio(total.CG, total.GS), 3);
    const saveRate = Math.min(20, Math.round((20 * line.SV) / (reliefGames(line) + 5))) / 20;
    return {
      era: roundTo(line.IPouts > 0 ? (27 * line.ER) / line.IPouts : era, 2),
      sr,
      rr,
      ...pointsOfEffectiveness(sr, rr),
      bf,
      bfRelief: clamp(Math.round(faced * outs.relief + 1.5), 4, 20),
      eh: line.GS === 0 ? 2 : earlyHook(line),
      ...finishingRatings(bf, completed),
      starts: line.GS,
      reliefGames: reliefGames(line),
      ...(saveRate > 0 && { saveRate }),
    };
  };
}
