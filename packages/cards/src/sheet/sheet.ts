import { isOldWorkbook, isZip } from "./decode";
import { linesOf, TextError, type Line } from "./lines";
import { recordsOf, type SheetRow } from "./records";

export interface Sheet {
  readonly headingRow: number;
  readonly headings: readonly string[];
  /** They are parsed as they are asked for, once. */
  readonly rows: Iterable<SheetRow>;
}

export interface SheetOptions {
  /** Headings, of which the row of headings has at least two. */
  readonly expected: readonly string[];
  /** With titles, notes and totals, but not blank rows. */
  readonly mostRows: number;
  /** Hears of each row that might have been meant as a record, and was not read as one. */
  readonly passedOver: (row: number, why: string) => void;
}

const SEPARATORS = [",", ";", "\t", "|"];
const MOST_TITLE_ROWS = 50;
/** How many rows are looked at to see whether they are numbered. */
const FIRST_ROWS = 200;
const NOT_A_RECORD = /^(# |(grand )?totals?:?$)/i;

/** A heading without its case, spaces or punctuation. */
export function columnKey(heading: string): string {
  return heading.toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** Spreadsheets keep a cell as text by writing ="11-12" or '11-12. */
function clean(cell: string): string {
  const text = cell.trim();
  if (text.startsWith('="') && text.endsWith('"')) return text.slice(2, -1).trim();
  return /^'[\d=+@'-]/.test(text) ? text.slice(1) : text;
}

function take<T>(items: Iterator<T>, count: number): T[] {
  const taken: T[] = [];
  for (let next; taken.length < count && !(next = items.next()).done;) taken.push(next.value);
  return taken;
}

function* chain<T>(first: Iterable<T>, second: Iterable<T>): Generator<T> {
  yield* first;
  yield* second;
}

function* limited(lines: Iterable<Line>, most: number): Generator<Line> {
  let count = 0;
  for (const line of lines) {
    if (++count > most) throw new TextError(`it has far too many rows (at most ${most} that are not blank)`);
    yield line;
  }
}

/** The line and separator that give the most of the expected columns. */
function findHeadings(lines: readonly Line[], wanted: ReadonlySet<string>): { at: number; separator: string } | null {
  let best: { at: number; separator: string } | null = null;
  let most = 1;
  lines.forEach(({ text }, at) => {
    for (const separator of SEPARATORS) {
      const keys = text.split(separator, 1000).map(columnKey);
      const found = new Set(keys.filter((key) => wanted.has(key))).size;
      if (found > most) [best, most] = [{ at, separator }, found];
    }
  });
  return best;
}

/** R and some other programs number the rows, and give that column no heading. */
function hasRowNumbers(headings: readonly string[], records: readonly SheetRow[]): boolean {
  const filled = records.map(({ cells }) => cells).filter((record) => record.length > 1);
  const numbered = (record: readonly string[]): boolean =>
    record.length === headings.length + 1 && /^\d+$/.test(record[0] ?? "");
  return filled.every(numbered) && filled.some((record) => record.at(-1) !== "");
}

/**
 * Reads a table however it was saved, passing over titles, blank rows, notes, totals and repeats of the headings.
 * It throws a `TextError`, and so may its rows.
 */
export function readSheet(bytes: Uint8Array, { expected, mostRows, passedOver }: SheetOptions): Sheet {
  if (isZip(bytes)) throw new TextError("this is a workbook or an archive: save it as CSV");
  if (isOldWorkbook(bytes)) throw new TextError("this is an .xls workbook, or one with a password: save it as CSV");
  const lines = limited(linesOf(bytes), mostRows);
  const top = take(lines, MOST_TITLE_ROWS);
  if (top.length === 0) throw new TextError("the file is empty");
  const wanted = new Set(expected.map(columnKey));
  const found = findHeadings(top, wanted);
  if (!found) throw new TextError(`no row of headings, such as ${expected.slice(0, 4).join(", ")}`);

  const records = recordsOf(chain(top.slice(found.at), lines), found.separator);
  const [heading, ...first] = take(records, FIRST_ROWS) as [SheetRow, ...SheetRow[]];
  const headings = heading.cells.map(clean);
  for (const { number, text } of top.slice(0, found.at)) {
    const filled = text.split(found.separator).filter((cell) => cell.trim() !== "").length;
    if (filled > Math.max(2, headings.length / 3)) passedOver(number, "this row is above the headings");
  }
  const numbered = wanted.has(columnKey(headings[0] ?? "")) && hasRowNumbers(headings, first);
  function* rows(): Generator<SheetRow> {
    for (const { row, cells: raw } of chain(first, records)) {
      const cells = raw.slice(numbered ? 1 : 0).map(clean);
      const at = cells.findIndex(Boolean);
      if (at < 0 || headings.every((name, column) => name === cells[column])) continue;
      const alone = at === cells.findLastIndex(Boolean);
      if (alone || NOT_A_RECORD.test(cells[0] ?? "")) {
        const words = cells[at]?.replace(/[\s\p{C}]+/gu, " ").slice(0, 60);
        passedOver(row, alone ? `this row holds only "${words}"` : `"${words}" marks a total or a comment`);
      } else yield { row, cells };
    }
  }
  return { headingRow: heading.row, headings, rows: rows() };
}
