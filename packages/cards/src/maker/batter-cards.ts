import { BATTER_RESULTS, layCard, RANDOM_NUMBERS, type Batting, type Grade } from "@hotcorner/rules";
import { plateAppearances, type BattingCounts } from "../statistics/records";
import { hittersOf, type Hitter, type Squad } from "./pool";
import { meanRates, OUTCOMES, ratesOf, WOBA, type Outcome, type Rates } from "../math/rates";
import { apportion } from "../math/rounding";
import { pulled, ratio, sum } from "../math/sums";

/** Turns at bat that are left to the cards: all but intentional walks and sacrifice bunts. */
export function swings(line: BattingCounts): number {
  return line.AB + line.BB - line.IBB + line.HBP + line.SF;
}

export function realRates(line: BattingCounts): Rates {
  const { H, HR, HBP, "2B": doubles, "3B": triples } = line;
  const counts = {
    "1B": H - doubles - triples - HR,
    "2B": doubles,
    "3B": triples,
    HR,
    K: line.SO,
    W: line.BB - line.IBB,
    HBP,
  };
  const turns = swings(line);
  return ratesOf((outcome) => ratio(counts[outcome], turns));
}

/** Chances at the league's rate that are added to a small sample. A regular's season stands as it was. */
export function ballastFor(chances: number): number {
  return 160 * Math.max(0, 1 - chances / 300);
}

/** The average under these weights is the one that small samples can be pulled to without moving any total. */
export function pullWeight(chances: number): number {
  return ratio(chances * ballastFor(chances), chances + ballastFor(chances));
}

export function leagueRates(hitters: readonly Hitter[]): Rates {
  return meanRates(
    hitters,
    ({ line }) => realRates(line),
    ({ line }) => swings(line),
  );
}

/** Sacrifice bunts for each plate appearance. */
export function sacrificeShare(hitters: readonly Hitter[]): number {
  return ratio(
    sum(hitters, ({ line }) => line.SH),
    sum(hitters, ({ line }) => plateAppearances(line)),
  );
}

/** How pitchers hit beside everyone else, for seasons when they seldom bat. */
const PITCHERS_HIT: Rates = { "1B": 0.6, "2B": 0.35, "3B": 0.2, HR: 0.15, K: 2, W: 0.4, HBP: 0.3 };

function pitcherHitting(league: Rates): Rates {
  return ratesOf((outcome) => league[outcome] * PITCHERS_HIT[outcome]);
}

/** What these hitters' small samples come to together, with `ballast` more chances at the rates given. */
function smallSamples(hitters: readonly Hitter[], usual: Rates, ballast: number): Rates {
  const weight = ({ line }: Hitter): number => pullWeight(swings(line));
  const [rates, evidence] = [meanRates(hitters, ({ line }) => realRates(line), weight), sum(hitters, weight)];
  return ratesOf((outcome) => pulled(rates[outcome] * evidence, evidence, usual[outcome], ballast));
}

/** The upper ends of the sizes of small sample. The less a man was used, the worse his kind hit. */
const SAMPLE_SIZES = [30, 100, Infinity];

function sizeOf({ line }: Hitter): number {
  return SAMPLE_SIZES.findIndex((most) => swings(line) < most);
}

/** A man who hit no home run has none on his card. What he was lent goes back to the small samples that hit some. */
function withRealPower(steadied: ReadonlyMap<Hitter, Rates>): Map<Hitter, Rates> {
  const lent = (hitter: Hitter): number => (steadied.get(hitter) as Rates).HR * pullWeight(swings(hitter.line));
  const hitters = [...steadied.keys()];
  const spare = sum(hitters, (hitter) =>
    hitter.line.HR > 0 ? 0 : (steadied.get(hitter) as Rates).HR * swings(hitter.line),
  );
  const more = ratio(
    spare,
    sum(hitters, (hitter) => (hitter.line.HR > 0 ? lent(hitter) : 0)),
  );
  return new Map(
    [...steadied].map(([hitter, rates]) => [
      hitter,
      {
        ...rates,
        HR: hitter.line.HR > 0 ? rates.HR + Math.min(2, more) * ratio(lent(hitter), swings(hitter.line)) : 0,
      },
    ]),
  );
}

/**
 * Each hitter's rates, with small samples pulled toward the league's other pitchers, or the part-timers who batted
 * about as often. His own club's count for more, so that a good bench stays good.
 */
export function steadiedRates(squads: readonly Squad[]): Map<Hitter, Rates> {
  const hitters = hittersOf(squads);
  const league = leagueRates(hitters);
  const batters = (among: readonly Hitter[]): Hitter[] => among.filter(({ onlyPitches }) => !onlyPitches);
  const pitcher = smallSamples(
    hitters.filter(({ onlyPitches }) => onlyPitches),
    pitcherHitting(league),
    50,
  );
  const partTimer = smallSamples(batters(hitters), league, 50);
  const bySize = SAMPLE_SIZES.map((_, size) =>
    smallSamples(
      batters(hitters).filter((hitter) => sizeOf(hitter) === size),
      partTimer,
      200,
    ),
  );
  const steadied = new Map<Hitter, Rates>();
  for (const squad of squads) {
    const bench = smallSamples(batters(squad.hitters), partTimer, 200);
    for (const hitter of squad.hitters) {
      const [real, chances, kind] = [realRates(hitter.line), swings(hitter.line), bySize[sizeOf(hitter)] as Rates];
      const usual = (outcome: Outcome): number =>
        hitter.onlyPitches ? pitcher[outcome] : kind[outcome] * ratio(bench[outcome], partTimer[outcome]);
      steadied.set(
        hitter,
        ratesOf((outcome) => pulled(real[outcome] * chances, chances, usual(outcome), ballastFor(chances))),
      );
    }
  }
  return withRealPower(steadied);
}

const FEWEST_OUTS = 3 / RANDOM_NUMBERS;

/** Leaves room for a few outs in the field, at the cost of strikeouts first. */
export function withRoomForOuts(card: Rates): Rates {
  const reaching = sum(OUTCOMES, (outcome) => card[outcome]) - card.K;
  const scale = Math.min(1, ratio(1 - FEWEST_OUTS, reaching, 1));
  const K = Math.min(card.K, Math.max(0, 1 - FEWEST_OUTS - reaching));
  return { ...ratesOf((outcome) => card[outcome] * scale), K };
}

/** The card that gives these rates against a pitcher whose own card is read `share` of the time. */
export function solveBatter(wanted: Rates, pitcher: Rates, share: number): Rates {
  const card = { ...ratesOf((outcome) => (wanted[outcome] - share * pitcher[outcome]) / (1 - share)) };
  // The pitcher's card alone may give him too many singles or walks: his other ranges pay for them.
  let surplus = sum(OUTCOMES, (outcome) => Math.max(0, -card[outcome]) * WOBA[outcome]);
  for (const outcome of OUTCOMES) card[outcome] = Math.max(0, card[outcome]);
  for (const outcome of ["1B", "W", "2B"] as const) {
    const paid = Math.min(card[outcome] * (outcome === "2B" ? 0.5 : 1), surplus / WOBA[outcome]);
    card[outcome] -= paid;
    surplus = Math.max(0, surplus - paid * WOBA[outcome]);
  }
  return withRoomForOuts(card);
}

/** Where hits to the outfield go, from left to right, by the batter's side. */
const SINGLES = { R: [0.38, 0.37, 0.25], L: [0.25, 0.37, 0.38], S: [0.3, 0.37, 0.33] } as const;
const DOUBLES = { R: [0.55, 0.22, 0.23], L: [0.32, 0.22, 0.46], S: [0.4, 0.22, 0.38] } as const;
const INFIELD_SINGLES: Readonly<Record<Grade, number>> = { A: 0.22, B: 0.17, C: 0.13, D: 0.1, E: 0.05 };

export function laySingles(count: number, bats: Batting["bats"], obr: Grade): Record<`1B${"F" | 7 | 8 | 9}`, number> {
  const infield = Math.round(count * INFIELD_SINGLES[obr]);
  const [left, centre, right] = SINGLES[bats];
  return { "1BF": infield, ...apportion(count - infield, { "1B7": left, "1B8": centre, "1B9": right }) };
}

export function layBatterCard(counts: Rates, bats: Batting["bats"], obr: Grade): Batting["card"] {
  const [left, centre, right] = DOUBLES[bats];
  return layCard(BATTER_RESULTS, {
    ...laySingles(counts["1B"], bats, obr),
    ...apportion(counts["2B"], { "2B7": left, "2B8": centre, "2B9": right }),
    "3B8": counts["3B"],
    HR: counts.HR,
    K: counts.K,
    W: counts.W,
    HBP: counts.HBP,
    Out: RANDOM_NUMBERS - sum(OUTCOMES, (outcome) => counts[outcome]),
  });
}
