import { ranked } from "@hotcorner/rules";

export interface CardFile {
  /** Only for labelling faults and notes. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A fault, which stops the files being read, or a note of something in them that was left out. */
export interface FileRemark {
  readonly file: string;
  readonly row: number | null;
  readonly player: string | null;
  readonly column: string | null;
  readonly message: string;
}

export type Place = Partial<Pick<FileRemark, "row" | "player" | "column">>;

export function remarkOn(file: CardFile, message: string, place: Place = {}): FileRemark {
  return { file: file.name, row: null, player: null, column: null, ...place, message };
}

export function describeRemark({ file, row, player, column, message }: FileRemark): string {
  return `${[file, row && `row ${row}`, player, column && `column ${column}`].filter(Boolean).join(", ")}: ${message}`;
}

/** On one line, and with nothing that could steer a terminal. */
export function plainWords(cell: string): string {
  return cell.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ").trim();
}

/** Enough of a user's text to find it by. */
export function excerpt(text: string): string {
  const words = plainWords(text);
  return words.length > 60 ? `${words.slice(0, 60)}…` : words;
}

/** For each file, of faults and of notes. */
const MOST_LISTED = 500;

/** In order of row. */
export function listed(remarks: readonly FileRemark[] = []): FileRemark[] {
  const inOrder = ranked(remarks, ({ row }) => -(row ?? 0));
  const next = inOrder[MOST_LISTED];
  if (!next) return inOrder;
  const message = `${inOrder.length - MOST_LISTED} more, from here on, are not listed`;
  return [...inOrder.slice(0, MOST_LISTED), { ...next, player: null, column: null, message }];
}
