import type { Side } from "@hotcorner/rules";
import { Refusal } from "../errors/refusal";
import type { SeatTaken } from "../managers/seats";
import type { GameEdit } from "./game-edit";
import { FREE_SEAT, type SeatSecrets, type Snapshot } from "./secrets";

/** What a league settles about a seat in its game. A team with no `name` is the computer's. */
export type SeatTerms = Required<Pick<SeatSecrets, "name" | "holder">>;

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

/** A new holder starts with nothing of the last one's. */
export function updateSeat(edit: GameEdit, side: Side, { name, holder }: SeatTerms, plan: SeatSecrets["plan"]): void {
  const seat = edit.secrets.seats[side];
  const playing = edit.state.result === null;
  if (playing) edit.keepFor(side, { plan });
  if (edit.state.seats[side]?.computer) return;
  if (seat.holder !== holder) edit.keepFor(side, { ...FREE_SEAT, name: name ?? seat.name, holder });
  if (playing && name === null) setStandIn(edit, side, "absence");
}
