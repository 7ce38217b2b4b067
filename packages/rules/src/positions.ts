/** In scorer's order: the pitcher is 1 and the right fielder 9. */
export const FIELD_POSITIONS = ["P", "C", "1B", "2B", "3B", "SS", "LF", "CF", "RF"] as const;

export type FieldPosition = (typeof FIELD_POSITIONS)[number];

/** Retrosheet numbers them in this order too, from 1. */
export const POSITIONS = [...FIELD_POSITIONS, "DH", "PH", "PR"] as const;

/** PH and PR last only until the club takes the field. One from the bench who replaces the DH becomes the DH. */
export type Position = (typeof POSITIONS)[number];

export type Fielder = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;

export function positionOf(fielder: Fielder): FieldPosition {
  return FIELD_POSITIONS[fielder - 1] as FieldPosition;
}

export function isPinch(position: Position): boolean {
  return position === "PH" || position === "PR";
}

export function isFieldPosition(position: Position): position is FieldPosition {
  return position !== "DH" && position !== "PH" && position !== "PR";
}
