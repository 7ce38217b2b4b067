import type { Position } from "@hotcorner/rules";
import { BASE_NAMES } from "../labels";

const PLACES = ["the mound", "the catcher", "first", "second", "third", "short", "left", "center", "right"];

const POSITIONS: Readonly<Record<Position, string>> = {
  P: "pitcher",
  C: "catcher",
  "1B": "first base",
  "2B": "second base",
  "3B": "third base",
  SS: "shortstop",
  LF: "left field",
  CF: "center field",
  RF: "right field",
  DH: "designated hitter",
  PH: "pinch hitter",
  PR: "pinch runner",
};

export function baseName(base: number): string {
  return BASE_NAMES[base] ?? "";
}

/** "at second", "at the plate". */
export function atBase(base: number): string {
  return base === 4 ? "at the plate" : `at ${baseName(base)}`;
}

/** " to short", or nothing when no fielder is named. */
export function toward(fielder: number | undefined): string {
  return fielder ? ` to ${PLACES[fielder - 1]}` : "";
}

export function positionName(position: Position): string {
  return POSITIONS[position];
}

/** Ends a sentence, unless "Jr." already has. */
export function sentence(words: string): string {
  return /[.!]$/.test(words) ? words : `${words}.`;
}

export function capitalized(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
