import { TextError } from "../sheet/lines";
import type { SheetRow } from "../sheet/records";
import { readSheet } from "../sheet/sheet";
import { CardRow } from "./card-row";
import { columnMeant, headingsOf, keyOf } from "./headings";
import { excerpt, remarkOn, type CardFile, type FileRemark, type Place } from "./remarks";

const MOST_PLAYERS = 100;
/** With titles, notes and totals. A longer file is refused before it is parsed. */
const MOST_LINES = 1000;
const MOST_COLUMNS = 300;

/** A card file being read. It gathers every fault rather than stopping at the first. */
export class CardSheet {
  readonly faults: FileRemark[] = [];
  readonly notes: FileRemark[] = [];
  readonly rows: readonly CardRow[] = [];
  /** It lacks a required column, but only through misspelling. */
  readonly misspelt: boolean = false;
  private readonly headings: readonly string[] = [];
  private readonly keys: readonly string[] = [];
  private readonly headingRow: number | null = null;
  private readonly columns = new Map<string, number>();

  /** The first of the required columns holds the player's name. */
  constructor(
    private readonly file: CardFile,
    known: readonly string[],
    required: readonly [string, ...string[]],
  ) {
    let rows: SheetRow[];
    try {
      const expected = [...known, ...known.flatMap(headingsOf)];
      const passedOver = (row: number, why: string): void => this.note(`${why}, so it was not read`, { row });
      const sheet = readSheet(file.bytes, { expected, mostRows: MOST_LINES, passedOver });
      [this.headings, this.headingRow] = [sheet.headings, sheet.headingRow];
      this.keys = sheet.headings.map(keyOf);
      rows = [...sheet.rows];
    } catch (error) {
      if (!(error instanceof TextError)) throw error;
      this.fault(error.message, { row: error.row });
      return;
    }
    const missing = required.filter((column) => !this.has(column));
    if (missing.length > 0) {
      this.misspelt = this.faultMissingColumns(missing, known);
    } else if (rows.length > MOST_PLAYERS) {
      this.fault(`${rows.length} players are too many for one club (at most ${MOST_PLAYERS} in a file)`);
    } else if (rows.some(({ cells }) => cells.findLastIndex(Boolean) >= MOST_COLUMNS)) {
      this.fault(`it has far too many columns (at most ${MOST_COLUMNS})`);
    } else {
      this.noteUnreadColumns(rows, known);
      this.rows = rows.map((row) => new CardRow(this, row, required[0]));
      // Two players may share a name, but one whose every cell is another's was pasted twice.
      const whole = rows.map(({ cells }) => JSON.stringify(cells));
      this.rows.forEach((row, at) => {
        if (whole.indexOf(whole[at] as string) < at) row.fault(required[0], "this row is a copy of an earlier one");
      });
    }
  }

  has(column: string): boolean {
    return this.indexOf(column) >= 0;
  }

  /** As the file spells it. */
  heading(column: string): string {
    return excerpt(this.headings[this.indexOf(column)] ?? column);
  }

  indexOf(column: string): number {
    let index = this.columns.get(column);
    if (index === undefined) {
      const { keys } = this;
      const key =
        headingsOf(column)
          .map(keyOf)
          .find((name) => keys.includes(name)) ?? "?";
      index = keys.indexOf(key);
      this.columns.set(column, index);
      if (index !== keys.lastIndexOf(key)) {
        this.fault("two columns have this heading", { row: this.headingRow, column: this.heading(column) });
      }
    }
    return index;
  }

  fault(message: string, place?: Place): void {
    this.faults.push(remarkOn(this.file, message, place));
  }

  note(message: string, place?: Place): void {
    this.notes.push(remarkOn(this.file, message, place));
  }

  /** Returns whether a misspelt heading accounts for each of them. */
  private faultMissingColumns(missing: readonly string[], known: readonly string[]): boolean {
    const knownKeys = new Set(known.flatMap(headingsOf).map(keyOf));
    const unknown = this.headings
      .slice(0, MOST_COLUMNS)
      .map(excerpt)
      .filter((heading) => !knownKeys.has(keyOf(heading)));
    const absent: string[] = [];
    for (const column of missing) {
      const heading = unknown.find((each) => columnMeant(each, [column]));
      if (heading === undefined) absent.push(column);
      else this.fault(`there is no column ${column}. Should this be it?`, { row: this.headingRow, column: heading });
    }
    if (absent.length === 0) return true;
    const hint = absent.length > 1 ? " (the batters' file comes first, then the pitchers')" : "";
    this.fault(`there is no column ${absent.join(", ")}${hint}`, { row: this.headingRow });
    return false;
  }

  private noteUnreadColumns(rows: readonly SheetRow[], known: readonly string[]): void {
    const read = new Set(known.map((column) => this.indexOf(column)));
    for (let at = 0; at < MOST_COLUMNS; at++) {
      const filled = read.has(at) ? undefined : rows.find(({ cells }) => cells[at]);
      if (!filled) continue;
      const heading = excerpt(this.headings[at] ?? "");
      if (heading === "") {
        const value = excerpt(filled.cells[at] as string);
        this.note(`"${value}" is in column ${at + 1}, which has no heading and was not read`, { row: filled.row });
      } else {
        this.note(`this column was not read: ${this.whyUnread(heading, known)}`, {
          row: this.headingRow,
          column: heading,
        });
      }
    }
  }

  private whyUnread(heading: string, known: readonly string[]): string {
    const twin = known.find((column) => headingsOf(column).map(keyOf).includes(keyOf(heading)));
    if (twin) return `${this.heading(twin)} was read in its place`;
    const absent = known.filter((column) => !this.has(column));
    const meant = columnMeant(heading, absent);
    return `its heading is not known${meant ? `. Should it be ${meant}?` : ""}`;
  }
}
