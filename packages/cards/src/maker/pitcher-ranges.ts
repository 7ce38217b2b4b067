import { LOOSE_PITCHES, pbShare, RANDOM_NUMBERS } from "@hotcorner/rules";
import { fieldingTotals, PITCHING_COUNTS, totalCounts } from "../statistics/records";
import { TIRED_SHARE } from "./allowances";
import type { LeaguePlay } from "./conditions";
import { armsOf, type Arm, type Pool, type Squad } from "./pool";
import { finishingShare } from "../math/rates";
import { FigureRounder } from "../math/rounding";
import { gradeOnCurve, pulled, ratio, sum, type Curve } from "../math/sums";

/**
 * The tops of the PB ranges, and their shares of a league's batters faced. Fewer get 2-5 than by tradition: it gives
 * up so many extra-base hits that a merely poor pitcher's own card would have to be nearly blank.
 */
// prettier-ignore
const TOPS: Curve<number> = [[9, 0.05], [8, 0.11], [7, 0.35], [6, 0.42], [5, 0.07]];

const MOST_NUMBERS = { BK: 2, PB: 2, WP: 6 };

/** What is settled on a pitcher's card before its hits, walks and strikeouts. */
export interface Frame {
  readonly top: number;
  readonly loose: Readonly<Record<"BK" | "PB" | "WP", number>>;
  /** The numbers that are left. */
  readonly numbers: number;
  /** How often his card finishes a batter, over fresh and tired innings alike. */
  readonly share: number;
}

type Count = (arm: Arm) => number;

function steadied(arms: readonly Arm[], count: Count, ballast: number): Count {
  const faced = sum(arms, ({ line }) => line.BFP);
  const usual = ratio(sum(arms, count), faced);
  return (arm) => pulled(count(arm), arm.line.BFP, usual, ballast);
}

/** Outs that qualify for an ERA title. */
const FULL_SEASON = 3 * 154;

/** By ERA. A full season stands as it was, and a shorter one is filled out in part with the league's. */
function topsOf(league: readonly Squad[]): Count {
  const arms = armsOf(league);
  const { ER, IPouts } = totalCounts(
    PITCHING_COUNTS,
    arms.map(({ line }) => line),
  );
  const earned = ({ line }: Arm): number =>
    pulled(line.ER, line.IPouts, ratio(ER, IPouts), 0.6 * Math.max(0, FULL_SEASON - line.IPouts));
  return gradeOnCurve(
    arms,
    TOPS,
    (arm) => -earned(arm),
    ({ line }) => line.BFP,
  );
}

/** Only the batters who come up with runners on, the `crowded` share, can see a balk or a wild pitch. */
export function makeFrames(pool: Pool, playOf: (league: readonly Squad[]) => LeaguePlay): Map<Arm, Frame> {
  const arms = armsOf(pool.squads);
  const balks = steadied(arms, ({ line }) => line.BK, 400);
  const wildPitches = steadied(arms, ({ line }) => line.WP, 150);
  const rounders = { BK: new FigureRounder(), PB: new FigureRounder(), WP: new FigureRounder() };
  const frames = new Map<Arm, Frame>();
  for (const squads of pool.leagues) {
    const topOf = topsOf(squads);
    const { crowded, allowances } = playOf(squads);
    for (const squad of squads) {
      const faced = sum(squad.arms, ({ line }) => line.BFP);
      const passedBalls = ratio(fieldingTotals([squad.record], "C").PB, faced);
      for (const arm of squad.arms) {
        const top = topOf(arm);
        const read = pbShare(top) - TIRED_SHARE;
        const numbersFor = (kind: keyof Frame["loose"], rate: number): number => {
          const exact = ratio(
            RANDOM_NUMBERS * rate * allowances.WP,
            crowded * read * (LOOSE_PITCHES[kind] / RANDOM_NUMBERS),
          );
          const kept = Math.min(MOST_NUMBERS[kind], exact / (1 + (read * exact) / RANDOM_NUMBERS));
          return rounders[kind].round(kept, arm.line.BFP * read);
        };
        const loose = {
          BK: numbersFor("BK", balks(arm)),
          PB: numbersFor("PB", passedBalls),
          WP: numbersFor("WP", wildPitches(arm)),
        };
        const numbers = RANDOM_NUMBERS - loose.BK - loose.PB - loose.WP;
        frames.set(arm, { top, loose, numbers, share: finishingShare(read, 1 - numbers / RANDOM_NUMBERS) });
      }
    }
  }
  return frames;
}
