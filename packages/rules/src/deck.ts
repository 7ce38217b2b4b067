import { numberAt, RANDOM_NUMBERS } from "./random-number";

/**
 * What each draw is for, and the corner of the Fast Action Card that it reads. This table and `shown` belong to the
 * log format: a stored game's draws can be checked whatever has since happened to the charts.
 */
export const DRAW_CORNERS = {
  pb: "dice",
  /** The PB number under `clutch`, which may be BD, CD or Z instead. */
  action: "action",
  number: "number",
  out: "serial",
  error: "serial",
  range: "serial",
  wildThrow: "number",
  confirm: "number",
  /** How good a break the runners have on a batted ball. */
  read: "number",
  throw: "number",
  doubledOff: "number",
  jump: "number",
  steal: "number",
  contact: "number",
  bunt: "number",
  fielder: "number",
  clutch: "number",
  rare: "number",
  injury: "number",
  die: "die",
} as const;

export type Purpose = keyof typeof DRAW_CORNERS;
type Corner = (typeof DRAW_CORNERS)[Purpose];
export type ClutchCall = "BD" | "CD" | "Z";

/** A draw as the log records it: a PB number 2-12, a random number 11-88, a serial 1-1000 or a die 1-6. */
export interface Draw {
  readonly for: Purpose;
  readonly value: number | ClutchCall;
}

const FACES: Readonly<Record<Corner, number>> = { dice: 36, action: 400, number: RANDOM_NUMBERS, serial: 1000, die: 6 };

/** How many equally likely faces a draw has. */
export function facesOf(purpose: Purpose): number {
  return FACES[DRAW_CORNERS[purpose]];
}

function twoDice(face: number): number {
  return Math.floor(face / 6) + (face % 6) + 2;
}

/** What a face, counted from 0, shows. */
export function shown(purpose: Purpose, face: number): Draw["value"] {
  switch (DRAW_CORNERS[purpose]) {
    case "dice":
      return twoDice(face);
    case "action":
      if (face < 360) return twoDice(face % 36);
      if (face < 378) return "BD";
      return face < 396 ? "CD" : "Z";
    case "number":
      return numberAt(face);
    case "serial":
    case "die":
      return face + 1;
  }
}

/** The face of a game's nth draw, counted from 0. */
export type Draws = (n: number, purpose: Purpose) => number;

/**
 * Plays ask the deck questions rather than for raw numbers, so that a deck which tries every different answer in
 * turn gets exact odds from the code that plays the game.
 */
export interface Deck {
  /** Whether the draw is one of its lowest `faces`. */
  check(purpose: Purpose, faces: number): boolean;
  /** The drawn entry of a table that has one for each face. Entries that are `===` are the same outcome. */
  read<T>(purpose: Purpose, table: readonly T[]): T;
}

/** Deals from a game's stream and keeps the draws for the log. */
export class DealtDeck implements Deck {
  readonly drawn: Draw[] = [];

  constructor(
    private readonly draws: Draws,
    private readonly first: number,
  ) {}

  check(purpose: Purpose, faces: number): boolean {
    return this.deal(purpose) < faces;
  }

  read<T>(purpose: Purpose, table: readonly T[]): T {
    return table[this.deal(purpose)] as T;
  }

  private deal(purpose: Purpose): number {
    const face = this.draws(this.first + this.drawn.length, purpose);
    this.drawn.push({ for: purpose, value: shown(purpose, face) });
    return face;
  }
}
