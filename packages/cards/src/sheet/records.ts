import { CsvError, parse } from "csv-parse/sync";
import { TextError, type Line } from "./lines";

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  readonly row: number;
  readonly cells: readonly string[];
}

const LENIENT = { record_delimiter: "\n", relax_quotes: true, relax_column_count: true };
/** Lines are parsed this many characters at a time, so that a large table is never all in memory. */
const BATCH = 1 << 18;

/** The rows that are whole, and the lines that are left if a quoted cell runs past the last. */
function parseLines(lines: readonly Line[], separator: string, trim: boolean): [SheetRow[], Line[]] {
  const rows: SheetRow[] = [];
  let used = 0;
  const add = (cells: string[], read: { lines: number }): null => {
    rows.push({ row: (lines[used] as Line).number, cells });
    used = read.lines;
    return null;
  };
  try {
    parse(lines.map(({ text }) => text).join("\n"), { ...LENIENT, delimiter: separator, trim, on_record: add });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // Trimming forbids text after a closing quote, as in a name that starts with a quoted nickname.
    if (trim) return parseLines(lines, separator, false);
  }
  return [rows, lines.slice(used)];
}

/** Splits lines into cells. */
export function* recordsOf(lines: Iterable<Line>, separator: string): Generator<SheetRow> {
  let [batch, size]: [Line[], number] = [[], 0];
  // A cell with a line break in it leaves a spreadsheet's row numbers behind the lines'.
  let extraLines = 0;
  function* flush(last: boolean): Generator<SheetRow> {
    const [rows, left] = parseLines(batch, separator, separator !== "\t");
    for (const { row, cells } of rows) {
      yield { row: row - extraLines, cells };
      for (const cell of cells) if (cell.includes("\n")) extraLines += cell.split("\n").length - 1;
    }
    if (left[0] && (last || rows.length === 0)) {
      throw new TextError("a quotation mark is never closed", left[0].number - extraLines);
    }
    [batch, size] = [left, 0];
  }
  for (const line of lines) {
    // Without quotes there is nothing to parse, and splitting is ten times quicker.
    if (batch.length === 0 && !line.text.includes('"')) {
      yield { row: line.number - extraLines, cells: line.text.split(separator) };
      continue;
    }
    batch.push(line);
    size += line.text.length;
    if (size > BATCH) yield* flush(false);
  }
  yield* flush(true);
}
