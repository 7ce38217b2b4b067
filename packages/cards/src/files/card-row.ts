import type { SheetRow } from "../sheet/records";
import type { CardSheet } from "./card-sheet";
import { excerpt, plainWords, type Place } from "./remarks";

const LONGEST_CELL = 500;

/** One player's row. A cell that is empty or at fault reads as undefined. */
export class CardRow {
  readonly name: string;
  /** The ratings that it left to be estimated. */
  readonly estimated = new Set<string>();
  private readonly tooLong = new Set<string>();

  constructor(
    readonly sheet: CardSheet,
    private readonly row: SheetRow,
    nameColumn: string,
  ) {
    const name = this.words(nameColumn) ?? "";
    this.name = name.slice(0, 60);
    if (name === "") this.fault(nameColumn, "the player has no name");
    if (name !== this.name) this.fault(nameColumn, "a name has at most 60 letters");
  }

  words(column: string): string | undefined {
    const words = plainWords(this.row.cells[this.sheet.indexOf(column)] ?? "");
    if (words.length > LONGEST_CELL && !this.tooLong.has(column)) {
      this.tooLong.add(column);
      this.note(column, `only its first ${LONGEST_CELL} letters were read`);
    }
    return words.slice(0, LONGEST_CELL).normalize() || undefined;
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
    if (value === undefined) this.fault(column, `"${excerpt(text)}" is not ${expected}`);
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
    this.sheet.fault(message, this.placeOf(column));
  }

  note(column: string, message: string): void {
    this.sheet.note(message, this.placeOf(column));
  }

  private placeOf(column: string): Place {
    return { row: this.row.row, player: this.name || null, column: this.sheet.heading(column) };
  }
}

function numberIn(text: string, least: number, most: number): number | undefined {
  const value = /^[-+]?(\d+[.,]?\d*|[.,]\d+)(E[-+]?\d+)?$/.test(text) ? Number(text.replace(",", ".")) : NaN;
  return value >= least && value <= most ? value + 0 : undefined;
}
