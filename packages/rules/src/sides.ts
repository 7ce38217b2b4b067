export type Side = "visitor" | "home";

/** One of something for each club. */
export type BySide<T> = Readonly<Record<Side, T>>;

export const SIDES: readonly Side[] = ["visitor", "home"];

export function opponent(side: Side): Side {
  return side === "home" ? "visitor" : "home";
}

export function bySide<T>(valueFor: (side: Side) => T): BySide<T> {
  return { visitor: valueFor("visitor"), home: valueFor("home") };
}

export function withSide<T>(pair: BySide<T>, side: Side, value: T): BySide<T> {
  return side === "home" ? { visitor: pair.visitor, home: value } : { visitor: value, home: pair.home };
}
