import { ranked } from "@hotcorner/rules";
import { OUTCOMES, ratesOf, WOBA, type Rates } from "./rates";
import { clamp, roundTo, sum } from "./sums";

/** How much a miss in a card's whole value counts beside the same miss in one of its ranges. */
const VALUE_WEIGHT = 12;

/**
 * Rounds cards one after another, the most used first. Each card keeps its own value, and leans toward making up
 * what the earlier ones gained or lost in each range, so that a club's and a league's totals are kept too.
 */
export class CardRounder {
  private readonly owed = OUTCOMES.map(() => 0);

  /** `weight` is how often each of the card's numbers will be drawn. */
  round(rates: Rates, numbers: number, weight: number): Rates {
    // A whole number must stay one, whatever the division left in its last digits.
    const exact = OUTCOMES.map((outcome) => roundTo(rates[outcome] * numbers, 9));
    const lean = this.owed.map((owed) => (weight > 0 ? clamp(owed / weight, -1, 1) : 0));
    const values = OUTCOMES.map((outcome) => WOBA[outcome]);
    const valueLean = clamp(
      sum([...lean.keys()], (at) => (lean[at] as number) * (values[at] as number)),
      -0.1,
      0.1,
    );

    let best = 0;
    let leastCost = Infinity;
    for (let ups = 0; ups < 1 << OUTCOMES.length; ups++) {
      let [cost, gained, used] = [0, 0, 0];
      for (let at = 0; at < exact.length; at++) {
        const wanted = exact[at] as number;
        const count = (ups >> at) & 1 ? Math.ceil(wanted) : Math.floor(wanted);
        cost += (count - wanted - (lean[at] as number)) ** 2;
        gained += (count - wanted) * (values[at] as number);
        used += count;
      }
      cost += VALUE_WEIGHT * (gained - valueLean) ** 2;
      if (used <= numbers && cost < leastCost) [best, leastCost] = [ups, cost];
    }

    return ratesOf((outcome) => {
      const at = OUTCOMES.indexOf(outcome);
      const wanted = exact[at] as number;
      const count = (best >> at) & 1 ? Math.ceil(wanted) : Math.floor(wanted);
      this.owed[at] = (this.owed[at] as number) + (wanted - count) * weight;
      return count;
    });
  }
}

/** The same for a single figure: up or down, whichever keeps the weighted total nearer. */
export class FigureRounder {
  private owed = 0;

  round(exact: number, weight: number): number {
    const lean = weight > 0 ? this.owed / weight : 0;
    const count = clamp(Math.round(exact + lean), Math.floor(exact), Math.ceil(exact));
    this.owed += (exact - count) * weight;
    return count;
  }
}

/** Shares out a whole number by largest remainders. */
export function apportion<Name extends string>(
  count: number,
  shares: Readonly<Record<Name, number>>,
): Record<Name, number> {
  const names = Object.keys(shares) as Name[];
  const whole = sum(names, (name) => shares[name]);
  const exact = (name: Name): number => (count * shares[name]) / whole;
  const left = count - sum(names, (name) => Math.floor(exact(name)));
  const raised = ranked(names, (name) => exact(name) % 1).slice(0, left);
  const parts = names.map((name) => [name, Math.floor(exact(name)) + (raised.includes(name) ? 1 : 0)]);
  return Object.fromEntries(parts) as Record<Name, number>;
}
