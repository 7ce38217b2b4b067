import { expect, test } from "vitest";
import { endAfter, merged } from "./outages";

const seconds = (...spans: number[][]) => merged(spans.map(([from, to]) => ({ from: 1000 * from, to: 1000 * to })));

test.each([
  ["none", [], 160],
  [
    "one before it started, and one after it ran out",
    [
      [10, 100],
      [160, 500],
    ],
    160,
  ],
  ["one in the middle", [[110, 130]], 180],
  ["one that was under way when it started", [[50, 110]], 170],
  [
    "one that two servers reported",
    [
      [110, 130],
      [111, 131],
    ],
    181,
  ],
  [
    "a second that falls only in the time given back",
    [
      [110, 130],
      [165, 175],
    ],
    190,
  ],
  ["one in its last second, which leaves five", [[159, 200]], 205],
])("a clock from 100 to 160 s, with these outages: %s", (_, outages, end) => {
  expect(endAfter(seconds(...outages), 100_000, 160_000)).toBe(1000 * end);
});

test("an outage never leaves more than the whole clock", () => {
  expect(endAfter(seconds([1, 50]), 0, 2000)).toBe(52_000);
});
