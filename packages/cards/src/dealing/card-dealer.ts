import {
  countsOn,
  layCard,
  RANDOM_NUMBERS,
  shiftBetween,
  type Card,
  type CardResult,
  type CardShift,
} from "@hotcorner/rules";
import { OUTCOMES, type Outcome, type Rates } from "../math/rates";
import { apportion, FigureRounder } from "../math/rounding";
import { sum } from "../math/sums";
import { RecentValues } from "../cache/recent-values";

const LOOSE_PITCHES = ["BK", "PB", "WP"] as const;
const BESIDES_SINGLES = OUTCOMES.filter((outcome) => outcome !== "1B");

/** Lets a field that had no number on the printed card have a share of many new hits. */
const LEAST_SHARE = 0.25;

/** The rules and the odds keep tables for each card, so cards that are alike are one object. A season needs thousands. */
const cards = new RecentValues<string, Card>(8192);

/**
 * Rounds one club's cards of one kind, the most used first. What a card gains or loses in a range is carried to the
 * next, and its singles make up its own value, so that a change too small for one card still reaches the club.
 */
export class CardDealer<Result extends CardResult> {
  private readonly rounders = new Map(OUTCOMES.map((outcome) => [outcome, new FigureRounder()]));

  /** Where each outcome lies in `order`. A hit may have several fields, as 1B has 1BF to 1B9. */
  private readonly places: ReadonlyMap<Outcome, readonly number[]>;

  constructor(private readonly order: readonly Result[]) {
    const placesOf = (outcome: Outcome): number[] =>
      order.flatMap((result, at) => (result.replace(/^(\dB).$/, "$1") === outcome ? [at] : []));
    this.places = new Map(OUTCOMES.map((outcome) => [outcome, placesOf(outcome)]));
  }

  /** `use` is how often the card will be read, and `weights` what each outcome is worth. */
  deal(printed: Card<Result>, rates: Rates, weights: Rates, use: number): { card: Card<Result>; shift?: CardShift } {
    const before = countsOn(printed, this.order);
    const loose = sum(LOOSE_PITCHES, (result) => before[this.order.indexOf(result as Result)] ?? 0);
    const after = this.spread(before, this.round(rates, RANDOM_NUMBERS - loose, weights, use));
    const shift = shiftBetween(before, after);
    if (shift.length === 0) return { card: printed };
    const named = (): Partial<Record<Result, number>> =>
      Object.fromEntries(this.order.map((result, at) => [result, after[at]])) as Record<Result, number>;
    // A batter's card and a pitcher's have different counts of results, so their keys never meet.
    return { card: cards.get(after.join(), () => layCard(this.order, named())), shift };
  }

  private round(rates: Rates, numbers: number, weights: Rates, use: number): Map<Outcome, number> {
    const counts = new Map<Outcome, number>();
    let left = numbers;
    const take = (outcome: Outcome, exact: number): number => {
      const count = Math.min(left, (this.rounders.get(outcome) as FigureRounder).round(Math.max(0, exact), use));
      counts.set(outcome, count);
      left -= count;
      return count;
    };
    const lost = sum(BESIDES_SINGLES, (outcome) => {
      const exact = rates[outcome] * numbers;
      return weights[outcome] * (exact - take(outcome, exact));
    });
    take("1B", rates["1B"] * numbers + lost / weights["1B"]);
    return counts;
  }

  /** Singles and doubles go to the fields as they did on the printed card. */
  private spread(before: readonly number[], totals: ReadonlyMap<Outcome, number>): number[] {
    const counts = [...before];
    for (const [outcome, total] of totals) {
      const places = this.places.get(outcome) ?? [];
      const gain = total - sum(places, (at) => before[at] as number);
      if (gain === 0) continue;
      const shares = Object.fromEntries(places.map((at) => [at, (before[at] as number) + LEAST_SHARE]));
      Object.assign(counts, apportion(total, shares));
      (counts[this.order.indexOf("Out" as Result)] as number) -= gain;
    }
    return counts;
  }
}
