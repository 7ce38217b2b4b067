import fc from "fast-check";
import { expect, test } from "vitest";
import { seasonSchedule } from "./season-schedule";

function entrants(count: number, divisions = 1, circuits = 1) {
  return Array.from({ length: count }, (_, n) => ({
    teamId: `t${n}`,
    division: `d${n % divisions}`,
    circuit: `c${n % circuits}`,
  }));
}

test("every team has its games, half of them at home, and never two in a day", () => {
  const leagues = fc.tuple(
    fc.integer({ min: 2, max: 30 }),
    fc.integer({ min: 1, max: 162 }),
    fc.integer({ min: 1, max: 6 }),
  );
  const property = fc.property(leagues, ([count, games, divisions]) => {
    fc.pre((count * games) % 2 === 0 && count >= 2 * divisions);
    const schedule = seasonSchedule(entrants(count, divisions), games);
    expect(schedule.every(({ day }, at) => day >= (schedule[at - 1]?.day ?? 1))).toBe(true);
    for (const { teamId } of entrants(count)) {
      const its = schedule.filter(({ visitor, home }) => visitor === teamId || home === teamId);
      expect([its.length, new Set(its.map(({ day }) => day)).size]).toEqual([games, games]);
      expect(Math.abs(2 * its.filter(({ home }) => home === teamId).length - games)).toBeLessThanOrEqual(1);
    }
  });
  fc.assert(property, { seed: 1941, numRuns: 60 });
});

test("a 154-game season of two eight-team circuits has 22 games with each rival, and days off", () => {
  const schedule = seasonSchedule(entrants(16, 2, 2), 154);
  const between = (one, other) => schedule.filter(({ visitor, home }) => visitor === one && home === other).length;
  expect([between("t0", "t2"), between("t2", "t0"), between("t0", "t1"), between("t1", "t0")]).toEqual([11, 11, 0, 0]);
  expect(new Set(schedule.map(({ day }) => day)).size).toBeLessThan(0.9 * schedule.at(-1)!.day);
});
