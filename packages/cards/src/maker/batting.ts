import { RANDOM_NUMBERS, type Batting, type Grade, type Sac } from "@hotcorner/rules";
import type { Scout } from "../scouting/scout";
import { gamesAt, plateAppearances, timesOnFirst, type BattingCounts } from "../statistics/records";
import { layBatterCard, realRates, solveBatter, steadiedRates, swings } from "./batter-cards";
import { hittersOf, type Hitter, type Squad } from "./pool";
import type { Rates } from "../math/rates";
import { CardRounder } from "../math/rounding";
import { clamp, gradeOnCurve, mean, pulled, ratio, roundTo, sum, type Curve } from "../math/sums";

// prettier-ignore
const CURVES = {
  obr: [["A", 0.14], ["B", 0.22], ["C", 0.3], ["D", 0.22], ["E", 0.12]] as Curve<Grade>,
  sp: [["A", 0.08], ["B", 0.15], ["C", 0.25], ["D", 0.28], ["E", 0.24]] as Curve<Grade>,
  sac: [["AA", 0.15], ["BB", 0.3], ["CC", 0.33], ["DD", 0.22]] as Curve<Sac>,
  pitcherSac: [["AA", 0.08], ["BB", 0.3], ["CC", 0.42], ["DD", 0.2]] as Curve<Sac>,
  hitAndRun: [[2, 0.2], [1, 0.4], [0, 0.4]] as Curve<number>,
  bd: [[2, 0.1], [1, 0.28], [0, 0.62]] as Curve<number>,
};

/** Fifteen home runs in a full season. */
const POWER = 15 / 620;

type Count = (line: BattingCounts) => number;

/** A hitter's rate as a multiple of his peers', with `ballast` more chances at the multiple `unknown`. */
function beside(
  peers: readonly Hitter[],
  count: Count,
  chances: Count,
  ballast: number,
  unknown = 1,
): (hitter: Hitter) => number {
  const total = (of: Count): number => sum(peers, ({ line }) => of(line));
  const usual = ratio(total(count), total(chances));
  return ({ line }) => ratio(pulled(count(line), chances(line), unknown * usual, ballast), usual, 1);
}

type Ratings = Pick<Batting, "obr" | "sp" | "hitAndRun" | "sac" | "bd">;

function rateAll(hitters: readonly Hitter[], scout: Scout): (hitter: Hitter) => Ratings {
  const batters = hitters.filter(({ onlyPitches }) => !onlyPitches);
  const pitchers = hitters.filter(({ onlyPitches }) => onlyPitches);
  const grade = <T>(
    peers: readonly Hitter[],
    curve: Curve<T>,
    score: (hitter: Hitter) => number,
  ): ((of: Hitter) => T) => gradeOnCurve(peers, curve, score, ({ line }) => plateAppearances(line) + 1);

  // A few men steal most of the bases, so one who is seldom seen is taken to run far less than the average.
  const steals = beside(batters, (line) => line.SB, timesOnFirst, 15, 0.3);
  const success = beside(
    batters,
    (line) => line.SB,
    (line) => line.SB + line.CS,
    12,
  );
  const strikeouts = beside(batters, (line) => line.SO, plateAppearances, 80);
  const driving = beside(batters, (line) => line.RBI + line.HR + line["2B"], plateAppearances, 200);
  const bunts = (peers: readonly Hitter[]): ((hitter: Hitter) => number) =>
    beside(peers, (line) => line.SH, plateAppearances, 60);
  const speed = ({ player, line }: Hitter): number =>
    scout.speed(player.id) - 0.5 * Math.min(1, ratio(gamesAt(player, "C"), line.G));

  const obr = grade(batters, CURVES.obr, speed);
  const sp = grade(batters, CURVES.sp, (hitter) => steals(hitter) * success(hitter) ** 3);
  const hitAndRun = grade(batters, CURVES.hitAndRun, (hitter) => -strikeouts(hitter));
  const bd = grade(batters, CURVES.bd, driving);
  const sac = grade(batters, CURVES.sac, bunts(batters));
  const pitcherSac = grade(pitchers, CURVES.pitcherSac, bunts(pitchers));
  return (hitter) => {
    if (!hitter.onlyPitches) {
      // A man can score seldom for want of hitters behind him, but a good base stealer is not slow.
      const running = sp(hitter) <= "B" && hitter.line.SB >= 20 && obr(hitter) > "C" ? "C" : obr(hitter);
      return { obr: running, sp: sp(hitter), hitAndRun: hitAndRun(hitter), sac: sac(hitter), bd: bd(hitter) };
    }
    const runs = hitter.line.SB > 0;
    return { obr: runs ? "D" : "E", sp: runs ? "D" : "E", hitAndRun: 0, sac: pitcherSac(hitter), bd: 0 };
  };
}

/** What the league's batters are solved against. */
export interface Opposition {
  /** The league's real rates. */
  readonly league: Rates;
  readonly pitcher: Rates;
  /** How often a pitcher's card finishes a batter. */
  readonly share: number;
  /** The shares of singles and home runs that are left to the cards. Doubles and triples go as singles do. */
  readonly left: Pick<Rates, "1B" | "HR">;
}

/**
 * 1 for a man who seldom batted, down to 0 for a regular. A manager sends up only the best of his reserves, so the
 * hits that a replay adds are taken from theirs.
 */
function reserve({ line }: Hitter): number {
  return clamp((400 - swings(line)) / 250, 0, 1);
}

const MOST_MARKED_DOWN = 0.14;

/** A card and ratings for everyone in a pool who may bat. */
export function makeBatting(squads: readonly Squad[], scout: Scout, against: Opposition): Map<Hitter, Batting> {
  const hitters = hittersOf(squads);
  const steadied = steadiedRates(squads);
  const ratingsFor = rateAll(hitters, scout);
  const rounder = new CardRounder();
  const usualReserve = mean(hitters, reserve, ({ line }) => swings(line) * realRates(line)["1B"]);
  // A home run that is marked down stays a hit, so that a slugger keeps his batting average.
  const shortOfTheFence = (rates: Rates): number => rates.HR * (1 - against.left.HR);
  const spareSingles = 1 - against.left["1B"] + ratio(shortOfTheFence(against.league), against.league["1B"]);
  return new Map(
    hitters.map((hitter) => {
      const { player, line, onlyPitches } = hitter;
      const rates = steadied.get(hitter) as Rates;
      const kept = 1 - clamp(ratio(spareSingles * reserve(hitter), usualReserve), 0, MOST_MARKED_DOWN);
      const wanted = {
        ...rates,
        "1B": Math.max(0, rates["1B"] * kept + shortOfTheFence(rates)),
        "2B": rates["2B"] * kept,
        "3B": rates["3B"] * kept,
        HR: rates.HR * against.left.HR,
      };
      const counts = rounder.round(solveBatter(wanted, against.pitcher, against.share), RANDOM_NUMBERS, swings(line));
      const ratings = ratingsFor(hitter);
      const bats = player.bats ?? player.throws ?? "R";
      const batting: Batting = {
        card: layBatterCard(counts, bats, ratings.obr),
        bats,
        cht: onlyPitches ? "P" : `${bats}${rates.HR >= POWER ? "P" : "N"}`,
        ...ratings,
        stealRate: roundTo(Math.min(1, (line.SB + line.CS) / Math.max(5, timesOnFirst(line))), 3),
      };
      return [hitter, batting];
    }),
  );
}
