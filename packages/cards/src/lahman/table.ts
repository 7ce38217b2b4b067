import { DataError } from "../statistics/data-error";
import { TextError } from "../sheet/lines";
import type { SheetRow } from "../sheet/records";
import { columnKey, readSheet, type Sheet } from "../sheet/sheet";

export interface TableLayout {
  /** Those that it must have. */
  readonly columns: readonly string[];
  readonly mostRows: number;
}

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
  private readonly sheet: Sheet;
  private readonly columns = new Map<string, number>();
  private readonly absentCounts = new Set<string>();
  /** For each kind of row that was not read: the first, and how many there were. */
  private readonly unread = new Map<string, { row: number; why: string; count: number }>();

  constructor(
    private readonly name: string,
    bytes: Uint8Array,
    private readonly layout: TableLayout,
  ) {
    const passedOver = (row: number, why: string): void => this.passOver("no record", row, why);
    try {
      this.sheet = readSheet(bytes, { expected: layout.columns, mostRows: layout.mostRows, passedOver });
    } catch (error) {
      throw this.named(error);
    }
    const missing = layout.columns.filter((column) => !this.has(column));
    if (missing.length > 0) throw this.fault(this.sheet.headingRow, null, `no column ${missing.join(", ")}`);
  }

  /** They can be read once. */
  *rows(): Generator<SheetRow> {
    const least = 1 + Math.max(...this.layout.columns.map((name) => this.column(name)));
    const width = this.sheet.headings.length;
    try {
      for (const record of this.sheet.rows) {
        const { row, cells } = record;
        if (cells.length < least || (cells.length > width && cells.slice(width).some(Boolean))) {
          throw this.fault(row, null, `${cells.length} values under ${width} headings`);
        }
        yield record;
      }
    } catch (error) {
      throw this.named(error);
    }
  }

  passOver(kind: string, row: number, why: string): void {
    const first = this.unread.get(kind) ?? { row, why, count: 0 };
    first.count++;
    this.unread.set(kind, first);
  }

  /** Once its rows are read: those that were passed over, and the counts that it has no column for. */
  notes(): string[] {
    const absent = [...this.absentCounts];
    const rows = [...this.unread.values()].map(({ row, why, count }) => {
      const others = count > 1 ? `, nor were ${count - 1} more like it` : "";
      return this.describe(row, null, `${why}, so it was not read${others}`);
    });
    const columns = `there is no column ${absent.join(", ")}, so that is taken as not recorded`;
    return absent.length > 0 ? [this.describe(null, null, columns), ...rows] : rows;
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
    if (!this.has(name)) this.absentCounts.add(name);
    const text = this.text(row, name);
    const count = wholeNumberIn(text);
    if (count === null) throw this.fault(row.row, name, `"${text}" is not a plain whole number`);
    return count;
  }

  fault(row: number | null, column: string | null, message: string): DataError {
    return new DataError(this.describe(row, column, message));
  }

  private describe(row: number | null, column: string | null, message: string): string {
    const place = [this.name, row && `row ${row}`, column && `column ${column}`].filter(Boolean).join(", ");
    return `${place}: ${message.slice(0, 250).replace(/\p{Cc}/gu, " ")}.`;
  }

  private named(error: unknown): unknown {
    return error instanceof TextError ? this.fault(error.row, null, error.message) : error;
  }

  private column(name: string): number {
    let index = this.columns.get(name);
    if (index === undefined) {
      // R cannot start a name with a digit, so its releases write X2B.
      const keys = this.sheet.headings.map((heading) => columnKey(heading).replace(/^X(?=\d)/, ""));
      index = keys.indexOf(columnKey(name));
      if (index !== keys.lastIndexOf(columnKey(name))) {
        throw this.fault(this.sheet.headingRow, name, "two columns have this heading");
      }
      this.columns.set(name, index);
    }
    return index;
  }
}
