/** Seeded random numbers for the computer's own choices, schedules and days off. They never decide a play. */

export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/** A well-mixed hash of a seed and an integer, which can itself serve as a seed. */
export function mixSeed(seed: number, n: number): number {
  let bits = seed ^ Math.imul(n + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** A hash as a number strictly between 0 and 1. */
export function fractionOf(hash: number): number {
  return ((hash >>> 0) + 0.5) / 2 ** 32;
}

/** Gives the next number of a sequence, between 0 and 1. */
export type Random = () => number;

export function seededRandom(seed: string): Random {
  const hash = hashText(seed);
  let drawn = 0;
  return () => fractionOf(mixSeed(hash, drawn++));
}
