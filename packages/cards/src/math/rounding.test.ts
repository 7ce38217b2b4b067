import fc from "fast-check";
import { expect, test } from "vitest";
import { OUTCOMES, ratesOf, WOBA, woba } from "./rates";
import { apportion, CardRounder } from "./rounding";
import { sum } from "./sums";

const SEEDED = { seed: 1, numRuns: 200 };

test("a card rounded as a whole keeps its value to within half a single, and each range to within one number", () => {
  const numbers = fc.array(fc.integer({ min: 1, max: 800 }), { minLength: 7, maxLength: 7 });
  const property = fc.property(numbers, (hundredths) => {
    const exact = ratesOf((outcome) => hundredths[OUTCOMES.indexOf(outcome)]! / 100);
    const rounded = new CardRounder().round(
      ratesOf((outcome) => exact[outcome] / 64),
      64,
      1,
    );
    expect(Math.abs(woba(rounded) - woba(exact))).toBeLessThan(WOBA["1B"] / 2);
    for (const outcome of OUTCOMES) expect(Math.abs(rounded[outcome] - exact[outcome])).toBeLessThan(1);
  });
  fc.assert(property, SEEDED);
});

test("a league of cards with a third of a triple each keeps its triples", () => {
  const rounder = new CardRounder();
  const card = { "1B": 11.4, "2B": 5.2, "3B": 1 / 3, HR: 2.6, K: 8, W: 4.5, HBP: 0.5 };
  const league = Array.from({ length: 90 }, () =>
    rounder.round(
      ratesOf((outcome) => card[outcome] / 64),
      64,
      500,
    ),
  );
  expect(Math.abs(sum(league, (rounded) => rounded["3B"]) - 30)).toBeLessThan(2);
});

test("hits are shared among the fields by largest remainders", () => {
  expect(apportion(5, { left: 0.55, centre: 0.22, right: 0.23 })).toEqual({ left: 3, centre: 1, right: 1 });
});
