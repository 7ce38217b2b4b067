import { cardTable, type Card, type CardResult } from "../card";
import type { Batting, Pitcher } from "../club";
import type { Defense, PitchAround } from "../commands";
import { shown } from "../deck";
import { currentTop } from "../endurance";
import { takesDouble } from "../optional/guard-line";
import { pitchAroundTable, topPitchingAround } from "../optional/pitch-around";
import { platoonTable } from "../optional/platoon";
import type { Reading, Twist } from "../play";
import { battingClub, battingOf, fieldingClub, pitchingOf } from "../players";
import { numberAt } from "../random-number";
import { batterUp, currentOuting, type GameState } from "../state";
import type { SwingResult } from "./results";

export type Whose = Reading["card"];

/** What one number of a card means on this play. */
export interface CardLine {
  readonly printed: CardResult;
  readonly result: SwingResult;
  readonly twist: Twist | null;
}

/** The chance that a PB number falls in the range 2 to `top`. */
export function pbShare(top: number): number {
  return whoseCard("pb", top).filter((whose) => whose === "pitcher").length / 36;
}

const pbTables = {
  pb: new Map<number | null, readonly string[]>(),
  action: new Map<number | null, readonly string[]>(),
};

/** For each face of the draw, whose card is read. Under `clutch` some faces call for BD, CD or Z instead. */
export function whoseCard(purpose: "pb", top: number | null): readonly Whose[];
export function whoseCard(purpose: "action", top: number | null): readonly (Whose | "BD" | "CD" | "Z")[];
export function whoseCard(purpose: "pb" | "action", top: number | null): readonly string[] {
  let table = pbTables[purpose].get(top);
  if (!table) {
    table = Array.from({ length: purpose === "pb" ? 36 : 400 }, (_, face) => {
      const value = shown(purpose, face);
      if (typeof value === "string") return value;
      return top !== null && value <= top ? "pitcher" : "batter";
    });
    pbTables[purpose].set(top, table);
  }
  return table;
}

/** The top of the PB range for this play; null when the pitcher is spent. */
export function topInPlay(state: GameState, defense: Defense): number | null {
  const top = currentTop(currentOuting(state));
  return top === null ? null : topPitchingAround(top, defense.pitchAround ?? 0);
}

const lines = new Map<string, CardLine>();

/** Numbers that mean the same share one line, which is how a deck knows that they are one outcome. */
function lineOf(printed: CardResult, result: SwingResult, twist: Twist | null): CardLine {
  const key = `${printed} ${result} ${twist}`;
  if (!lines.has(key)) lines.set(key, { printed, result, twist });
  return lines.get(key) as CardLine;
}

/** All that a card's lines depend on, besides the card. */
interface Reader {
  readonly whose: Whose;
  /** Null without `platoon`. */
  readonly bats: Batting["bats"] | null;
  readonly throws: Pitcher["throws"] | null;
  readonly around: PitchAround;
  readonly guarded: boolean;
}

function layLines(card: Card, { whose, bats, throws, around, guarded }: Reader): readonly CardLine[] {
  const printed = cardTable(card);
  const sided = bats && throws ? platoonTable(printed, whose, bats, throws) : printed;
  return pitchAroundTable(sided, around).map((result, index) => {
    const was = printed[index] as CardResult;
    if (guarded && takesDouble(result, numberAt(index))) return lineOf(was, "GX5", "lineGuarded");
    if (result !== sided[index]) return lineOf(was, result, "pitchedAround");
    return lineOf(was, result, result === was ? null : "platoon");
  });
}

const laid = new WeakMap<Card, Map<string, readonly CardLine[]>>();

/** A card's 64 lines under this declaration. */
export function linesInPlay(state: GameState, defense: Defense, whose: Whose): readonly CardLine[] {
  const batter = battingOf(battingClub(state), batterUp(state));
  const pitcher = pitchingOf(fieldingClub(state), currentOuting(state).pitcher);
  const { card } = whose === "batter" ? batter : pitcher;
  const { platoon } = state.fixture.switches;
  const reader: Reader = {
    whose,
    bats: platoon ? batter.bats : null,
    throws: platoon ? pitcher.throws : null,
    around: whose === "pitcher" ? (defense.pitchAround ?? 0) : 0,
    guarded: whose === "batter" && defense.guardLine === true,
  };
  const key = Object.values(reader).join();
  let variants = laid.get(card);
  if (!variants) laid.set(card, (variants = new Map()));
  let known = variants.get(key);
  if (!known) variants.set(key, (known = layLines(card, reader)));
  return known;
}

/** Both cards as they would be read under this declaration. A double that the guarded line takes shows as Out. */
export function cardsInPlay(
  state: GameState,
  defense: Defense,
): { readonly top: number | null } & Readonly<Record<Whose, readonly CardResult[]>> {
  const table = (whose: Whose): CardResult[] =>
    linesInPlay(state, defense, whose).map(({ result }) => (result === "GX5" ? "Out" : result));
  return { top: topInPlay(state, defense), batter: table("batter"), pitcher: table("pitcher") };
}
