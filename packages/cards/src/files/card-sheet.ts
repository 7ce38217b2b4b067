import { TextError } from "../sheet/lines";
import type { SheetRow } from "../sheet/records";
import { columnKey, readSheet } from "../sheet/sheet";
import { OTHER_HEADINGS } from "./columns";

export interface CardFile {
  /** Only for labelling faults. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface FileFault {
  readonly file: string;
  readonly row: number | null;
  readonly player: string | null;
  readonly column: string | null;
  readonly message: string;
}

export function describeFault({ file, row, player, column, message }: FileFault): string {
  return `${[file, row && `row ${row}`, player, column && `column ${column}`].filter(Boolean).join(", ")}: ${message}`;
}

const MOST_PLAYERS = 100;
/** With titles, notes and totals. A longer file is refused before it is parsed. */
const MOST_LINES = 1000;
const LONGEST_CELL = 200;

/** S-R and H&R differ from SR and HR only by their punctuation. */
function keyOf(heading: string): string {
  const key = columnKey(heading);
  return (key === "SR" || key === "HR") && /\p{L}[\s_\p{Pd}−/&+]+\p{L}/u.test(heading) ? `${key} apart` : key;
}

/** A card file being read. It gathers every fault rather than stopping at the first. */
export class CardSheet {
  readonly faults: FileFault[] = [];
  readonly rows: readonly CardRow[] = [];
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
    let sheet;
    try {
      const read = readSheet(file.bytes, { expected: known, mostRows: MOST_LINES, passedOver: () => {} });
      sheet = { ...read, rows: [...read.rows] };
    } catch (error) {
      if (!(error instanceof TextError)) throw error;
      this.fault(error.message, { row: error.row });
      return;
    }
    [this.headings, this.headingRow] = [sheet.headings, sheet.headingRow];
    this.keys = sheet.headings.map(keyOf);
    const missing = required.filter((column) => !this.has(column));
    if (missing.length > 0) {
      const hint = missing.length > 1 ? " (the batters' file comes first, then the pitchers')" : "";
      this.fault(`there is no column ${missing.join(", ")}${hint}`, { row: sheet.headingRow });
    } else if (sheet.rows.length > MOST_PLAYERS) {
      this.fault(`${sheet.rows.length} players are too many for one club (at most ${MOST_PLAYERS} in a file)`);
    } else {
      this.rows = sheet.rows.map((row) => new CardRow(this, row, required[0]));
      // Two players may share a name, but one whose every cell is another's was pasted twice.
      const whole = sheet.rows.map(({ cells }) => JSON.stringify(cells));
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
    return this.headings[this.indexOf(column)] ?? column;
  }

  indexOf(column: string): number {
    let index = this.columns.get(column);
    if (index === undefined) {
      const { keys } = this;
      const key = [column, ...(OTHER_HEADINGS.get(column) ?? [])].map(keyOf).find((name) => keys.includes(name)) ?? "?";
      index = keys.indexOf(key);
      this.columns.set(column, index);
      if (index !== keys.lastIndexOf(key)) {
        this.fault("two columns have this heading", { row: this.headingRow, column: this.heading(column) });
      }
    }
    return index;
  }

  fault(message: string, place: Partial<Pick<FileFault, "row" | "player" | "column">> = {}): void {
    this.faults.push({ file: this.file.name, row: null, player: null, column: null, ...place, message });
  }
}

/** One player's row. A cell that is empty or at fault reads as undefined. */
export class CardRow {
  readonly name: string;
  readonly estimated: Set<string>;

  constructor(
    readonly sheet: CardSheet,
    private readonly row: SheetRow,
    nameColumn: string,
  ) {
    const name = this.words(nameColumn) ?? "";
    this.name = name.slice(0, 60);
    if (name === "") this.fault(nameColumn, "the player has no name");
    if (name !== this.name) this.fault(nameColumn, "a name has at most 60 letters");
    this.estimated = new Set(this.text("Estimated")?.match(/[a-z]+/gi));
  }

  words(column: string): string | undefined {
    const cell = this.row.cells[this.sheet.indexOf(column)] ?? "";
    const words = cell.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ").trim();
    return words.normalize().slice(0, LONGEST_CELL) || undefined;
  }

  /** With any kind of dash as a hyphen. A dash alone is an empty cell. */
  text(column: string): string | undefined {
    const text = this.words(column)
      ?.normalize("NFKC")
      .replace(/[\p{Pd}−\u00ad]/gu, "-");
    return text === undefined || /^(-+|#?n\/?a|nan|null|none)$/i.test(text) ? undefined : text;
  }

  /** Reads the cell with `parse`, which gives undefined for what it cannot accept. */
  read<T>(column: string, expected: string, parse: (text: string) => T | undefined): T | undefined {
    const text = this.text(column);
    if (text === undefined) return undefined;
    const value = parse(text.toUpperCase());
    if (value === undefined) this.fault(column, `"${text}" is not ${expected}`);
    return value;
  }

  choice<T extends string>(column: string, choices: readonly T[]): T | undefined {
    return this.read(column, `one of ${choices.join(", ")}`, (text) => choices.find((choice) => choice === text));
  }

  decimal(column: string, least: number, most: number): number | undefined {
    return this.read(column, `a number from ${least} to ${most}`, (text) => numberIn(text, least, most));
  }

  whole(column: string, least: number, most: number): number | undefined {
    return this.read(column, `a whole number from ${least} to ${most}`, (text) => {
      const value = numberIn(text, least, most);
      return Number.isInteger(value) ? value : undefined;
    });
  }

  yesOrNo(column: string): boolean | undefined {
    return this.read(column, "yes or no", (text) => {
      if (/^(YES|Y|TRUE|1|X)$/.test(text)) return true;
      return /^(NO|N|FALSE|0)$/.test(text) ? false : undefined;
    });
  }

  /** A stand-in for a rating that the file lacks, which is marked on the card. */
  estimate<T>(rating: string, value: T): T {
    this.estimated.add(rating);
    return value;
  }

  fault(column: string, message: string): void {
    this.sheet.fault(message, { row: this.row.row, player: this.name || null, column: this.sheet.heading(column) });
  }
}

function numberIn(text: string, least: number, most: number): number | undefined {
  const value = /^[-+]?(\d+[.,]?\d*|[.,]\d+)(E[-+]?\d+)?$/.test(text) ? Number(text.replace(",", ".")) : NaN;
  return value >= least && value <= most ? value + 0 : undefined;
}
