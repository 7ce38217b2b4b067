import type { Base, Bases, BySide, Half, Move, Position, Side } from "@hotcorner/rules";
import type { Notation } from "./notation";

/** A `start` or `sub` record. Players are known by Retrosheet's ids throughout. */
export interface Entry {
  readonly player: string;
  readonly name: string;
  readonly side: Side;
  /** His place in the order, 0-8; null for a pitcher who does not bat. */
  readonly slot: number | null;
  readonly position: Position;
  /** Where a pinch runner went in. */
  readonly base?: Base;
}

/** One play, with the game as it stood beforehand. */
export interface RealPlay {
  /** Counts the game's plays from 1. */
  readonly n: number;
  readonly inning: number;
  /** The top belongs to the club that batted first. */
  readonly half: Half;
  readonly batting: Side;
  readonly outs: number;
  readonly bases: Bases;
  readonly score: BySide<number>;
  readonly batter: string;
  readonly pitcher: string;
  /** Those made since the play before. */
  readonly substitutions: readonly Entry[];
  /** The extra-innings runner, on the first play after he was placed. */
  readonly placed: { readonly player: string; readonly base: Base } | null;
  readonly text: string;
  readonly notation: Readonly<Notation>;
  /** Lead runners first. It does not say how an out was made: every one is a `tag`. */
  readonly moves: readonly Move[];
  /** Rules 9.15(b) and 9.16(h): who answers for a strikeout or a walk that a substitute only finished. */
  readonly charged: string | null;
}

export interface RealGame {
  readonly id: string;
  /** Such as 1986-10-25. */
  readonly date: string;
  /** 0 for a single game, and otherwise its number on the day. */
  readonly number: number;
  /** Retrosheet's codes. */
  readonly clubs: BySide<string>;
  readonly batsFirst: Side;
  /** How many were scheduled. */
  readonly innings: number;
  readonly info: ReadonlyMap<string, string>;
  readonly starters: readonly Entry[];
  readonly plays: readonly RealPlay[];
  /** Those made after the last play. */
  readonly lastSubstitutions: readonly Entry[];
  readonly score: BySide<number>;
  /** It stopped short of a result: for rain, darkness or a forfeit. */
  readonly called: boolean;
  /** By pitcher, as the official scorer gave them. */
  readonly earnedRuns: ReadonlyMap<string, number>;
}

/** Everyone who was put into the game, in order. A man who moved is there more than once. */
export function entriesOf({ starters, plays, lastSubstitutions }: RealGame): Entry[] {
  return [...starters, ...plays.flatMap(({ substitutions }) => substitutions), ...lastSubstitutions];
}

/** A club's batting order and starting pitcher. */
export function startingLineup(game: RealGame, side: Side): { order: Entry[]; pitcher: Entry } {
  const starters = game.starters.filter((entry) => entry.side === side);
  const order: Entry[] = [];
  for (const entry of starters) if (entry.slot !== null) order[entry.slot] = entry;
  return { order, pitcher: starters.findLast(({ position }) => position === "P") as Entry };
}
