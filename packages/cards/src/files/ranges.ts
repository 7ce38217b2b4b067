import {
  isRandomNumber,
  parseRange,
  RANDOM_NUMBERS,
  spansOf,
  type Card,
  type CardResult,
  type PbRange,
} from "@hotcorner/rules";
import type { CardRow } from "./card-row";
import { resultColumn } from "./columns";
import { sensible, typedPairs, type DateOrder, type Pair } from "./dates";
import { excerpt } from "./remarks";

function spell({ first, second }: Pair): string {
  return `${first}-${second}`;
}

/** The one reading of a cell that makes sense. Anything else is a fault. */
function readPair(
  row: CardRow,
  column: string,
  fits: (pair: Pair) => boolean,
  whyNot: (pairs: readonly Pair[]) => string,
): Pair | undefined {
  const text = row.text(column);
  if (text === undefined) return undefined;
  const single = /^(\d{1,3})([.,]0+)?$/.exec(text);
  const pairs = single ? [] : typedPairs(text);
  if (single && column !== "S-R") pairs.push({ first: Number(single[1]), second: Number(single[1]) });
  const readings = sensible(pairs, fits);
  if (readings.length === 1) return readings[0];
  const ambiguity = `is ambiguous: it could be ${readings.map(spell).join(" or ")}. Format the column as text and retype it`;
  row.fault(column, `"${excerpt(text)}" ${readings.length > 1 ? ambiguity : whyNot(pairs)}`);
  return undefined;
}

function isRange({ first, second }: Pair): boolean {
  return isRandomNumber(first) && isRandomNumber(second) && first <= second;
}

function whyNotRange([pair]: readonly Pair[]): string {
  if (pair && /[09]/.test(spell(pair))) return "holds a 9 or a 0, and a card's digits run from 1 to 8";
  if (pair?.order) return "is a date that cannot have come from a range. Format the column as text and retype it";
  if (pair && isRange({ first: pair.second, second: pair.first })) return "runs backwards: put the low number first";
  return "is not a range such as 11-14";
}

/** Reads a card, whose results may be in any order, and reports each bad cell, overlap and gap. */
export function readCard<Result extends CardResult>(
  row: CardRow,
  results: readonly Result[],
  prefix = "",
): Card<Result> {
  const column = (at: number): string => prefix + resultColumn(results[at] as Result);
  const card: Partial<Record<Result, string>> = {};
  const owners = new Array<number>(RANDOM_NUMBERS).fill(-1);
  const unread: number[] = [];
  results.forEach((result, at) => {
    const pair = readPair(row, column(at), isRange, whyNotRange);
    if (!pair && row.text(column(at)) !== undefined) unread.push(at);
    if (!pair) return;
    const range = (card[result] = pair.first === pair.second ? `${pair.first}` : spell(pair));
    const [first, last] = parseRange(range) as [number, number];
    for (const other of new Set(owners.slice(first, last + 1).filter((owner) => owner >= 0))) {
      row.fault(column(at), `${range} overlaps ${row.sheet.heading(column(other))} ${card[results[other] as Result]}`);
    }
    owners.fill(at, first, last + 1);
  });

  for (const { value, start, count, range } of spansOf(owners)) {
    const [before = -1, after = results.length] = [owners[start - 1], owners[start + count]];
    // A cell that could not be read has been reported, and is the likely cause of the gap beside it.
    if (value >= 0 || unread.some((at) => at > before && at < after)) continue;
    const sides = [before, after].filter((at) => results[at] !== undefined);
    const beside = sides.map((at) => `${row.sheet.heading(column(at))} ${card[results[at] as Result]}`).join(" and ");
    const place = beside && `, ${sides.length > 1 ? "between" : "beside"} ${beside}`;
    row.fault(column(sides.at(-1) ?? results.length - 1), `a gap: no result covers ${range}${place}`);
  }
  return card;
}

export function readPbRange(row: CardRow): PbRange | undefined {
  if (row.text("PBR") === undefined) row.fault("PBR", "a pitcher needs a PB range, such as 2-7");
  const fits = ({ first, second }: Pair): boolean => first === 2 && second >= 2 && second <= 12;
  const pair = readPair(row, "PBR", fits, () => "is not a PB range such as 2-7");
  return pair && `2-${pair.second}`;
}

/** Either number may be the larger, so a date can be undone only when the file shows how its dates were read. */
export function readStartsAndRelief(row: CardRow, order: DateOrder | null): Pair | undefined {
  const fits = (pair: Pair): boolean =>
    pair.first + pair.second <= 200 &&
    (order === null || (pair.order ?? order) === order || pair.first === pair.second);
  return readPair(row, "S-R", fits, () => "is not starts and relief games, such as 30-2");
}
