import type { Side } from "@hotcorner/rules";
import { Refusal } from "../errors/refusal";
import type { SeatTaken } from "../managers/seats";
import type { GameEdit } from "./game-edit";
import type { Snapshot } from "./secrets";

export function requireUnfinished({ state }: Snapshot): void {
  if (state.result !== null) throw new Refusal("game_over", "The game is over.");
}

/** Does nothing if he is already seated, or the game was called off before he came. */
export function sitDown(edit: GameEdit, side: Side, nonce: string | undefined): void {
  const { name } = edit.secrets.seats[side];
  if (name === null || edit.state.seats[side] !== null || edit.state.result !== null) return;
  edit.issue({ type: "sit", side, name, nonce: nonce ?? edit.game.services.random(16) });
}

/** False if someone has taken it first. */
export function takeSeat(edit: GameEdit, taken: SeatTaken, name: string, nonce: string | undefined): boolean {
  const side = taken.seat as Side;
  if (edit.state.seats[side] !== null) return false;
  requireUnfinished(edit);
  edit.seatTaken = taken;
  edit.keepFor(side, { name });
  sitDown(edit, side, nonce);
  return true;
}

/** Gives the seat to the computer, or with null gives it back. */
export function setStandIn(edit: GameEdit, side: Side, standIn: "absence" | "choice" | null): void {
  requireUnfinished(edit);
  if (edit.secrets.seats[side].standIn === standIn) return;
  edit.keepFor(side, { standIn, hold: null });
  sitDown(edit, side, undefined);
}
