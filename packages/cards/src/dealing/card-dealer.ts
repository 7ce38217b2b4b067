import {
  countsOn,
  layCard,
  RANDOM_NUMBERS,
  shiftBetween,
  type Card,
  type CardResult,
  type CardShift,
} from "@hotcorner/rules";
import { loosePitchShare, OUTCOMES, type Outcome, type Rates } from "../math/rates";
import { apportion, FigureRounder } from "../math/rounding";
import { sum } from "../math/sums";
import { RecentValues } from "../cache/recent-values";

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

  constructor(private readonly order: readonly Result[]) {}

  /** `use` is how often the card will be read, and `weights` what each outcome is worth. */
  deal(printed: Card<Result>, rates: Rates, weights: Rates, use: number): { card: Card<Result>; shift?: CardShift } {
    const numbers = RANDOM_NUMBERS * (1 - loosePitchShare(printed));
    const counts = this.spread(printed, this.round(rates, numbers, weights, use));
    const key = `${this.order.join()} ${this.order.map((result) => counts[result]).join()}`;
    const card = cards.get(key, () => layCard(this.order, counts));
    const shift = shiftBetween(printed, card, this.order);
    return shift.length > 0 ? { card, shift } : { card: printed };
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
  private spread(printed: Card<Result>, totals: ReadonlyMap<Outcome, number>): Record<Result, number> {
    const before = countsOn(printed, this.order);
    const counts = Object.fromEntries(this.order.map((result, at) => [result, before[at]])) as Record<Result, number>;
    for (const [outcome, total] of totals) {
      const results = this.order.filter((result) => result.startsWith(outcome) && result !== "WP");
      const gain = total - sum(results, (result) => counts[result]);
      if (gain === 0) continue;
      const shares = Object.fromEntries(results.map((result) => [result, counts[result] + LEAST_SHARE]));
      Object.assign(counts, apportion(total, shares));
      counts["Out" as Result] -= gain;
    }
    return counts;
  }
}
