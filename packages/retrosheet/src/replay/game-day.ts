import type { BySide, FieldPosition } from "@hotcorner/rules";
import type { RealGame } from "../reading/real-game";

export interface RealPlayer {
  /** Retrosheet's. */
  readonly id: string;
  readonly name: string;
  readonly bats?: "R" | "L" | "S";
  readonly throws?: "R" | "L";
  /** Where he played for the club. */
  readonly positions: readonly FieldPosition[];
}

export interface RealSide {
  readonly code: string;
  readonly name: string;
  /** Everyone who was with the club that day, whether or not he played. */
  readonly men: readonly RealPlayer[];
}

/** A real game, with what only the rest of its season can tell. */
export interface GameDay {
  readonly game: RealGame;
  readonly postSeason: boolean;
  readonly sides: BySide<RealSide>;
}
