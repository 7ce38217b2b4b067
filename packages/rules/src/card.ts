import { numberAt, parseRange, printRange, RANDOM_NUMBERS } from "./random-number";

// prettier-ignore
export const BATTER_RESULTS = [
  "1BF", "1B7", "1B8", "1B9", "2B7", "2B8", "2B9", "3B8", "HR", "K", "W", "HBP", "Out",
] as const;
export const PITCHER_RESULTS = ["1BF", "1B7", "1B8", "1B9", "BK", "K", "W", "PB", "WP", "Out"] as const;

export type BatterResult = (typeof BATTER_RESULTS)[number];
export type PitcherResult = (typeof PITCHER_RESULTS)[number];
export type CardResult = BatterResult | PitcherResult;

/** Results and their ranges, such as `{ "1B7": "11-14", HR: "15", Out: "16-88" }`. */
export type Card<Result extends CardResult = CardResult> = Readonly<Partial<Record<Result, string>>>;

/** Lays counts of numbers, which must total 64, on a card in the order given. */
export function layCard<Result extends CardResult>(
  order: readonly Result[],
  counts: Readonly<Partial<Record<Result, number>>>,
): Card<Result> {
  const card: Partial<Record<Result, string>> = {};
  let next = 0;
  for (const result of order) {
    const count = counts[result] ?? 0;
    if (count > 0) card[result] = printRange(next, count);
    next += count;
  }
  if (next !== RANDOM_NUMBERS) throw new RangeError(`A card holds 64 numbers, not ${next}.`);
  return card;
}

export interface CardFault {
  /** The result whose cell is at fault; null for a gap, which belongs to none. */
  readonly result: string | null;
  readonly message: string;
}

/** Everything that stops a card from giving exactly one allowed result for each number. */
export function cardFaults(
  card: Readonly<Record<string, string | undefined>>,
  allowed: readonly string[],
): CardFault[] {
  const faults: CardFault[] = [];
  const owners = new Array<string | undefined>(RANDOM_NUMBERS).fill(undefined);
  for (const [result, text] of Object.entries(card)) {
    if (text === undefined) continue;
    const range = parseRange(text);
    if (!allowed.includes(result)) {
      faults.push({ result, message: `${result} is not a result on this card (use ${allowed.join(", ")})` });
    } else if (!range) {
      faults.push({ result, message: `${result} "${text}" is not a range from low to high with digits 1-8` });
    } else {
      const overlapped = new Set(owners.slice(range[0], range[1] + 1).filter((owner) => owner !== undefined));
      for (const other of overlapped) {
        faults.push({ result, message: `${result} ${text} overlaps ${other} ${card[other]}` });
      }
      owners.fill(result, range[0], range[1] + 1);
    }
  }
  for (const span of spansOf(owners)) {
    if (span.value === undefined) faults.push({ result: null, message: `no result covers ${span.range}` });
  }
  return faults;
}

export interface Span<T> {
  readonly value: T;
  readonly start: number;
  readonly count: number;
  readonly range: string;
}

/** A table of 64 entries, grouped into printable ranges. */
export function spansOf<T>(table: readonly T[]): Span<T>[] {
  const spans: Span<T>[] = [];
  let start = 0;
  table.forEach((value, index) => {
    if (index + 1 < table.length && table[index + 1] === value) return;
    const count = index + 1 - start;
    spans.push({ value, start, count, range: printRange(start, count) });
    start = index + 1;
  });
  return spans;
}

const tables = new WeakMap<Card, readonly CardResult[]>();

/** The result for each of the 64 numbers, in order. The card must be free of faults. */
export function cardTable(card: Card): readonly CardResult[] {
  const known = tables.get(card);
  if (known) return known;
  const table = new Array<CardResult | undefined>(RANDOM_NUMBERS).fill(undefined);
  for (const result of new Set([...BATTER_RESULTS, ...PITCHER_RESULTS])) {
    const range = parseRange(card[result] ?? "");
    if (range) table.fill(result, range[0], range[1] + 1);
  }
  const gap = table.indexOf(undefined);
  if (gap >= 0) throw new RangeError(`The card has no result for ${numberAt(gap)}.`);
  tables.set(card, table as CardResult[]);
  return table as CardResult[];
}
