import {
  battingTotals,
  pitchingTotals,
  plateAppearances,
  type BattingCounts,
  type ClubRecord,
  type PitchingCounts,
} from "../statistics/records";
import { clamp, pulled, ratio } from "../math/sums";

/** Counts that some seasons did not keep. Their cells mix blanks, false zeros and a few players' real figures. */
export type Gap = "SO" | "CS" | "IBB" | "HBP" | "SF" | "SH" | "GIDP";

const FIRST_SF = 1954;
const FIRST_IBB = 1955;

/** Stand-ins from the earliest seasons that have play-by-play or kept the count. */
const USUAL = { intentionalShare: 0.04, caughtPerSteal: 0.85, hitBatters: 0.007, strikeouts: 0.1, walks: 0.08 };
const SCORING_FLIES = 0.0075;

/** Flies scored as sacrifices, per plate appearance. From 1926 to 1930 any fly that moved a runner counted. */
function fliesAmongSacrifices(year: number): number {
  if (year >= 1926 && year <= 1930) return 2 * SCORING_FLIES;
  return (year >= 1908 && year <= 1925) || year === 1939 ? SCORING_FLIES : 0;
}

/** One league's season: which counts it lacks, judged by its totals, and players' lines with those estimated. */
export class LeagueTotals {
  readonly gaps: ReadonlySet<Gap>;
  private readonly batting: BattingCounts;
  private readonly pitching: PitchingCounts;
  private readonly appearances: number;

  constructor(
    private readonly year: number,
    clubs: readonly ClubRecord[],
  ) {
    const batting = (this.batting = battingTotals(clubs));
    this.pitching = pitchingTotals(clubs);
    this.appearances = plateAppearances(batting);
    const lacks: Record<Gap, boolean> = {
      SO: batting.SO <= 0.75 * this.pitching.SO,
      CS: batting.CS <= (year < FIRST_SF ? 0.45 : 0.1) * batting.SB,
      IBB: year < FIRST_IBB || batting.IBB === 0,
      HBP: batting.HBP < 0.001 * this.appearances,
      SF: year < FIRST_SF || batting.SF === 0,
      SH: year < FIRST_SF,
      GIDP: batting.GIDP < 0.01 * this.appearances,
    };
    this.gaps = new Set((Object.keys(lacks) as Gap[]).filter((gap) => lacks[gap]));
  }

  completeBatting(line: BattingCounts, pitcher: boolean): BattingCounts {
    const H = Math.max(line.H, line["2B"] + line["3B"] + line.HR);
    const whole = { ...line, H, AB: Math.max(line.AB, H), IBB: Math.min(line.IBB, line.BB) };
    const appearances = plateAppearances(line);
    if (this.gaps.has("CS")) whole.CS = USUAL.caughtPerSteal * line.SB;
    if (this.gaps.has("IBB")) whole.IBB = USUAL.intentionalShare * line.BB;
    if (this.gaps.has("HBP")) whole.HBP = USUAL.hitBatters * appearances;
    if (this.gaps.has("SO")) whole.SO = this.strikeouts(line, pitcher);
    if (this.gaps.has("SF")) {
      const share = Math.min(0.6, ratio(fliesAmongSacrifices(this.year) * this.appearances, this.batting.SH));
      whole.SF = share * line.SH;
      whole.SH = line.SH - whole.SF;
    }
    return whole;
  }

  /** `staff` is his club's pitching: early box scores left whole columns out club by club. */
  completePitching(line: PitchingCounts, staff: PitchingCounts): PitchingCounts {
    const whole = { ...line, G: Math.max(1, line.G, line.GS), IBB: Math.min(line.IBB, line.BB) };
    const faced = 0.96 * line.IPouts + line.H + line.BB + line.HBP;
    if (line.BFP < 0.85 * faced || line.BFP > 1.25 * faced + 3) whole.BFP = faced;
    if (staff.SO === 0) whole.SO = USUAL.strikeouts * whole.BFP;
    if (staff.BB === 0) whole.BB = USUAL.walks * whole.BFP;
    if (staff.ER === 0) whole.ER = 0.75 * line.R;
    if (this.gaps.has("IBB")) whole.IBB = USUAL.intentionalShare * whole.BB;
    return whole;
  }

  /** The league's pitchers did record strikeouts. Sluggers, weak hitters and pitchers get more than their share. */
  private strikeouts(line: BattingCounts, pitcher: boolean): number {
    const { batting, pitching } = this;
    const usual = ratio(pitching.SO, pitching.IPouts + pitching.H + pitching.BB) || USUAL.strikeouts;
    const above = (count: "HR" | "H"): number => {
      const rate = ratio(batting[count], batting.AB);
      return pulled(line[count], line.AB, rate, 100) - rate;
    };
    const proneness = clamp((pitcher ? 1.7 : 0.92) + 18 * above("HR") - 3 * above("H"), 0.4, 2.2);
    return Math.min(Math.max(0, line.AB - line.H), usual * proneness * plateAppearances(line));
  }
}
