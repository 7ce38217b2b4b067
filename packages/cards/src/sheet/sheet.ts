import { CsvError, parse } from "csv-parse/sync";
import { decodeText, isWorkbook } from "./decode";

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  readonly row: number;
  readonly cells: readonly string[];
}

export interface Sheet {
  readonly headingRow: number;
  readonly headings: readonly string[];
  /** The headings as `columnKey` spells them. */
  readonly keys: readonly string[];
  readonly rows: readonly SheetRow[];
}

export interface SheetFault {
  readonly row: number | null;
  readonly message: string;
}

const SEPARATORS = [",", ";", "\t", "|"];
const LENIENT = { record_delimiter: "\n", relax_quotes: true, relax_column_count: true, skip_empty_lines: true };
const MOST_TITLE_ROWS = 50;
const NOT_A_RECORD = /^(# |(grand )?totals?:?$)/i;

/** A heading without its case, spaces or punctuation. */
export function columnKey(heading: string): string {
  return heading.toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** The rows that are not empty, numbered from 1. */
function split(text: string, separator: string): SheetRow[] {
  // Without quotes there is nothing to parse, and splitting is ten times quicker on a large table.
  if (!text.includes('"')) {
    return text.split("\n").flatMap((line, at) => (line === "" ? [] : { row: at + 1, cells: line.split(separator) }));
  }
  const parsed = (trim: boolean): SheetRow[] => {
    const rows: SheetRow[] = [];
    parse(text, {
      ...LENIENT,
      delimiter: separator,
      trim,
      on_record: (cells, { records, empty_lines }) => {
        rows.push({ row: records + empty_lines, cells });
        return cells;
      },
    });
    return rows;
  };
  try {
    return parsed(separator !== "\t");
  } catch {
    // Trimming forbids text after a closing quote, as in a name that starts with a quoted nickname.
    return parsed(false);
  }
}

/** Spreadsheets keep a cell as text by writing ="11-12" or '11-12. */
function clean(cell: string): string {
  const text = cell.trim();
  if (text.startsWith('="') && text.endsWith('"')) return text.slice(2, -1).trim();
  return /^'[\d=+@'-]/.test(text) ? text.slice(1) : text;
}

/** The line and separator that give the most of the expected columns. */
function findHeadings(text: string, expected: ReadonlySet<string>): { line: number; separator: string } | null {
  let best: { line: number; separator: string } | null = null;
  let most = 1;
  text.split("\n", MOST_TITLE_ROWS).forEach((words, line) => {
    for (const separator of SEPARATORS) {
      const found = new Set(
        words
          .split(separator)
          .map(columnKey)
          .filter((key) => expected.has(key)),
      ).size;
      if (found > most) [best, most] = [{ line, separator }, found];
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

/** Reads a table however it was saved, passing over titles, blank rows, notes, totals and repeats of the headings. */
export function readSheet(bytes: Uint8Array, expected: readonly string[], mostLines?: number): Sheet | SheetFault {
  if (isWorkbook(bytes)) return { row: null, message: "this is a workbook or an archive: save the sheet as CSV" };
  const decoded = decodeText(bytes);
  if (decoded === null) return { row: null, message: "its encoding is not one that can be read: save it as UTF-8" };
  const text = decoded
    // A file that was converted twice ends its lines with CR CR LF.
    .replace(/\r{1,2}\n|\r/g, "\n")
    // eslint-disable-next-line no-control-regex -- old editors end a file with one of these
    .replace(/[\u0000\u001a\u200b\ufeff]/g, "")
    .replace(/^[,;\t| ]+$/gm, "");
  if (text.trim() === "") return { row: null, message: "the file is empty" };
  if (mostLines !== undefined && text.split(/\n+/, mostLines + 1).length > mostLines) {
    return { row: null, message: `it has far too many rows (at most ${mostLines} that are not blank)` };
  }
  const wanted = new Set(expected.map(columnKey));
  const found = findHeadings(text, wanted);
  if (!found) return { row: null, message: `no row of headings, such as ${expected.slice(0, 4).join(", ")}` };

  const start = text.split("\n", found.line).reduce((length, line) => length + line.length + 1, 0);
  let records: SheetRow[];
  try {
    records = split(text.slice(start), found.separator);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const before = found.line + Number(error.records ?? 0) + Number(error.empty_lines ?? 0);
    return { row: before + 1, message: "a quotation mark is never closed" };
  }
  const headings = (records.shift()?.cells ?? []).map(clean);
  const numbered = wanted.has(columnKey(headings[0] ?? "")) && hasRowNumbers(headings, records);
  const rows: SheetRow[] = [];
  for (const record of records) {
    const cells = record.cells.slice(numbered ? 1 : 0).map(clean);
    const isNote = cells.findIndex(Boolean) === cells.findLastIndex(Boolean) || NOT_A_RECORD.test(cells[0] ?? "");
    if (isNote || headings.every((heading, column) => heading === cells[column])) continue;
    rows.push({ row: found.line + record.row, cells });
  }
  return { headingRow: found.line + 1, headings, keys: headings.map(columnKey), rows };
}
