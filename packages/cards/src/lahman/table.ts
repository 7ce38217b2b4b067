import { DataError } from "../statistics/data-error";
import { columnKey, readSheet, type Sheet, type SheetRow } from "../sheet/sheet";
import type { SourceFile } from "./source";

/** What exports from R and from databases write in an empty cell. No league since 1901 is called NA. */
const BLANK = /^(NA|N\/A|#N\/A|NULL|NaN|None|\\N|-|–)$/i;

function wholeNumberIn(text: string): number | null {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  if (text === "") return 0;
  // A spreadsheet's scientific notation is safe only while it keeps every digit.
  const [, fraction = "", power] = /^\d(?:\.(\d+))?E\+?(\d\d?)$/i.exec(text) ?? [];
  if (power && (fraction === "" || fraction.length >= Number(power)) && Number.isInteger(Number(text)))
    return Number(text);
  // 5.000 could be five or five thousand.
  if (/^\d{1,3}[.,]000$/.test(text)) return null;
  if (/^\d{1,9}[.,]0+$/.test(text)) return parseInt(text, 10);
  return /^[1-9]\d{0,2}[.,'’\s]\d{3}$/.test(text) ? Number(text.replace(/\D/g, "")) : null;
}

/** One Lahman table, read by column name. */
export class Table {
  readonly rows: readonly SheetRow[];
  private readonly sheet: Sheet;
  private readonly columns = new Map<string, number>();

  constructor(
    private readonly file: SourceFile,
    required: readonly string[],
  ) {
    const sheet = readSheet(file.read(), required);
    if ("message" in sheet) throw this.fault(sheet.row, null, sheet.message);
    this.sheet = sheet;
    const missing = required.filter((name) => !this.has(name));
    if (missing.length > 0) throw this.fault(sheet.headingRow, null, `no column ${missing.join(", ")}`);
    this.rows = sheet.rows;

    const least = 1 + Math.max(...required.map((name) => this.column(name)));
    const width = sheet.headings.length;
    for (const { row, cells } of this.rows) {
      if (cells.length < least || (cells.length > width && cells.slice(width).some(Boolean))) {
        throw this.fault(row, null, `${cells.length} values under ${width} headings`);
      }
    }
  }

  has(name: string): boolean {
    return this.column(name) >= 0;
  }

  text(row: SheetRow, name: string): string {
    const text = row.cells[this.column(name)] ?? "";
    return BLANK.test(text) ? "" : text;
  }

  /** A cell that must be filled in. */
  key(row: SheetRow, name: string): string {
    const text = this.text(row, name);
    if (text === "") throw this.fault(row.row, name, "the cell is empty");
    return text;
  }

  count(row: SheetRow, name: string): number {
    const text = this.text(row, name);
    const count = wholeNumberIn(text);
    if (count === null) throw this.fault(row.row, name, `"${text}" is not a plain whole number`);
    return count;
  }

  fault(row: number | null, column: string | null, message: string): DataError {
    const place = [this.file.name, row && `row ${row}`, column && `column ${column}`].filter(Boolean).join(", ");
    return new DataError(`${place}: ${message.replace(/\p{Cc}/gu, " ").slice(0, 200)}.`);
  }

  private column(name: string): number {
    let index = this.columns.get(name);
    if (index === undefined) {
      // R cannot start a name with a digit, so its releases write X2B.
      const keys = this.sheet.keys.map((key) => key.replace(/^X(?=\d)/, ""));
      index = keys.indexOf(columnKey(name));
      if (index !== keys.lastIndexOf(columnKey(name))) {
        throw this.fault(this.sheet.headingRow, name, "two columns have this heading");
      }
      this.columns.set(name, index);
    }
    return index;
  }
}
