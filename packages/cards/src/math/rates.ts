import { cardTable, RANDOM_NUMBERS, type Card, type CardResult } from "@hotcorner/rules";
import { ratio, sum } from "./sums";

/** How a turn at bat that is left to the cards can end, besides an out in the field. */
export const OUTCOMES = ["1B", "2B", "3B", "HR", "K", "W", "HBP"] as const;

export type Outcome = (typeof OUTCOMES)[number];
export type Rates = Readonly<Record<Outcome, number>>;

/** The usual wOBA weights, which serve every season alike. */
export const WOBA: Rates = { "1B": 0.89, "2B": 1.27, "3B": 1.62, HR: 2.1, K: 0, W: 0.69, HBP: 0.72 };

export function ratesOf(rate: (outcome: Outcome) => number): Rates {
  return {
    "1B": rate("1B"),
    "2B": rate("2B"),
    "3B": rate("3B"),
    HR: rate("HR"),
    K: rate("K"),
    W: rate("W"),
    HBP: rate("HBP"),
  };
}

export function meanRates<T>(items: readonly T[], rates: (item: T) => Rates, weight: (item: T) => number): Rates {
  const weighed = items.map((item) => ({ rates: rates(item), weight: weight(item) }));
  const whole = sum(items, weight);
  return ratesOf((outcome) =>
    ratio(
      sum(weighed, (item) => item.rates[outcome] * item.weight),
      whole,
    ),
  );
}

/** `share` of the first and the rest of the second. */
export function mix(share: number, first: Rates, second: Rates): Rates {
  return ratesOf((outcome) => share * first[outcome] + (1 - share) * second[outcome]);
}

export function woba(rates: Rates): number {
  return sum(OUTCOMES, (outcome) => WOBA[outcome] * rates[outcome]);
}

export function hits(rates: Rates): number {
  return rates["1B"] + rates["2B"] + rates["3B"] + rates.HR;
}

export function onBase(rates: Rates): number {
  return hits(rates) + rates.W + rates.HBP;
}

/** David Smyth's Base Runs, which holds up for the best and worst of pitchers where linear weights do not. */
export function runsPerOut(rates: Rates): number {
  const outs = Math.max(0.01, 1 - onBase(rates));
  const advance =
    0.8 * rates["1B"] + 2.2 * rates["2B"] + 3.6 * rates["3B"] + 2 * rates.HR + 0.1 * (rates.W + rates.HBP);
  return (((onBase(rates) - rates.HR) * advance) / (advance + outs) + rates.HR) / outs;
}

export function numbersOn(card: Card, ...starts: string[]): number {
  return cardTable(card).filter((result: CardResult) => starts.some((start) => result.startsWith(start))).length;
}

/** A balk, a wild pitch or a passed ball leaves the batter up. */
export function loosePitchShare(card: Card): number {
  return numbersOn(card, "BK", "WP", "PB") / RANDOM_NUMBERS;
}

/** The shares of a card's numbers that finish a batter. */
export function cardRates(card: Card): Rates {
  const counts: Record<string, number> = {};
  for (const result of cardTable(card)) {
    const outcome = /^\d/.test(result) ? result.slice(0, 2) : result;
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  const finishing = RANDOM_NUMBERS - (counts.BK ?? 0) - (counts.WP ?? 0) - (counts.PB ?? 0);
  return ratesOf((outcome) => ratio(counts[outcome] ?? 0, finishing));
}

/** The chance that the pitcher's card finishes a batter, given that it is read `read` of the time. */
export function finishingShare(read: number, loosePitches: number): number {
  return ratio(read * (1 - loosePitches), 1 - read * loosePitches);
}
