import { plainSpelling } from "@hotcorner/rules";

/** How the spreadsheet that saved a file reads "2-8": as the 8th of February, or as the 2nd of August. */
export type DateOrder = "monthFirst" | "dayFirst";

/** Two numbers that may have been typed, if the spreadsheet read dates in that order. */
export interface Pair {
  readonly first: number;
  readonly second: number;
  readonly order?: DateOrder;
}

let monthNames: [string, number][] | undefined;

function monthOf(word: string): number | null {
  monthNames ??= ["en", "de", "fr", "es", "it", "nl", "pt"].flatMap((language) => {
    const format = new Intl.DateTimeFormat(language, { month: "long", timeZone: "UTC" });
    return Array.from({ length: 12 }, (_, at): [string, number] => [
      plainSpelling(format.format(Date.UTC(2001, at))),
      at + 1,
    ]);
  });
  return word.length < 3 ? null : (monthNames.find(([name]) => name.startsWith(plainSpelling(word)))?.[1] ?? null);
}

/** A second number too large for a day becomes a year, and the date is the first of that month. */
function pairsOfDate(month: number, day: number, year?: number): Pair[] {
  const pairs: Pair[] = [
    { first: month, second: day, order: "monthFirst" },
    { first: day, second: month, order: "dayFirst" },
  ];
  if (day !== 1 || year === undefined) return pairs;
  const typed = { first: month, second: year % 100 };
  return typed.second === 0 || typed.second > 31 ? [typed] : [...pairs, typed];
}

const DAY = 86_400_000;

/** What could have been typed to give this cell, whether or not a spreadsheet then made a date of it. */
export function typedPairs(cell: string): Pair[] {
  const text = cell.replace(/[ T]0?0:00(:00)?(\.0+)?Z?$|\s12:00(:00)? AM$/i, "");
  const words = text.match(/\d+|\p{L}+/gu) ?? [];
  const [a = NaN, b = NaN, c = NaN] = words.map(Number);

  if (/^\d{1,3}\s*(-+|to)\s*\d{1,3}$/i.test(text)) return [{ first: a, second: Number(words.at(-1)) }];
  if (/^\d{5}$/.test(text)) {
    const date = new Date(Date.UTC(1899, 11, 30) + a * DAY);
    return pairsOfDate(date.getUTCMonth() + 1, date.getUTCDate(), date.getUTCFullYear());
  }
  if (/^\d{4}[-/.]\d\d?[-/.]\d\d?$/.test(text)) return pairsOfDate(b, c, a);
  if (/^\d\d?[-/.]\d\d?[-/.](\d\d){1,2}$/.test(text)) {
    const dates = [...(a <= 12 ? pairsOfDate(a, b, c) : []), ...(b <= 12 ? pairsOfDate(b, a, c) : [])];
    const fromYear = dates.filter(({ order }) => order === undefined);
    return fromYear.length === dates.length ? fromYear : [...dates.filter((pair) => pair.first === a), ...fromYear];
  }
  if (/^\d\d?[-/. ]+\p{L}+\.?([-/ ]+\d{2,4})?$/u.test(text)) {
    const month = monthOf(words[1] as string);
    return month === null ? [] : pairsOfDate(month, a, words.length > 2 ? c : undefined);
  }
  if (/^\p{L}+[-/. ]+\d{1,4}(,? \d{4})?$/u.test(text)) {
    const month = monthOf(words[0] as string);
    if (month === null) return [];
    return words.length > 2 ? pairsOfDate(month, b, c) : [{ first: month, second: b % 100 }];
  }
  return [];
}

/** The different readings that make sense in the cell's column. */
export function sensible(pairs: readonly Pair[], fits: (pair: Pair) => boolean): Pair[] {
  const same = (a: Pair, b: Pair): boolean => a.first === b.first && a.second === b.second;
  return pairs.filter((pair, at) => fits(pair) && pairs.findIndex((other) => same(pair, other)) === at);
}

/** A range runs from low to high, so those that became dates show which way the spreadsheet reads. */
export function dateOrderOf(ranges: readonly string[]): DateOrder | null {
  const rising = ranges.flatMap(typedPairs).filter(({ first, second }) => first > 1 && first < second);
  const orders = [...new Set(rising.flatMap(({ order }) => order ?? []))];
  return orders.length === 1 ? (orders[0] as DateOrder) : null;
}
