import { ranked } from "@hotcorner/rules";

export function sum<T>(items: readonly T[], of: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += of(item);
  return total;
}

/** `otherwise` stands in when there is nothing to divide by. */
export function ratio(part: number, whole: number, otherwise = 0): number {
  return whole > 0 ? part / whole : otherwise;
}

export function mean<T>(items: readonly T[], of: (item: T) => number, weight: (item: T) => number): number {
  const total = sum(items, (item) => of(item) * weight(item));
  return ratio(total, sum(items, weight));
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function roundTo(value: number, places: number): number {
  // Adding zero turns -0, which JSON cannot hold, into 0.
  return Math.round(value * 10 ** places) / 10 ** places + 0;
}

/** A rate, as if `ballast` more chances had gone at the usual one. */
export function pulled(count: number, chances: number, usual: number, ballast: number): number {
  return ratio(count + usual * ballast, chances + ballast, usual);
}

/** Grades, best first, each with the share of the league that earns it. */
export type Curve<Grade> = readonly (readonly [Grade, number])[];

export function gradeOnCurve<T, Grade>(
  items: readonly T[],
  curve: Curve<Grade>,
  score: (item: T) => number,
  weight: (item: T) => number,
): (item: T) => Grade {
  const whole = sum(items, weight);
  const grades = new Map<T, Grade>();
  let above = 0;
  for (const item of ranked(items, score)) {
    let place = ratio(above + weight(item) / 2, whole, 0.5);
    above += weight(item);
    const [grade] = curve.find(([, share]) => (place -= share) < 0) ?? (curve.at(-1) as Curve<Grade>[number]);
    grades.set(item, grade);
  }
  return (item) => grades.get(item) as Grade;
}

/** Where a rising function comes to the target, within the bounds. */
export function solve(rising: (x: number) => number, target: number, least: number, most: number): number {
  let [low, high] = [least, most];
  for (let step = 0; step < 20; step++) {
    const middle = (low + high) / 2;
    if (rising(middle) < target) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}
