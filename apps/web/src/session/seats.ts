import type { SeatKind } from "./links";
import { isUnsaved, recall, recallList, remember } from "./storage";

export interface KeptSeat {
  readonly kind: SeatKind;
  readonly id: string;
  readonly token: string;
  /** The creator's invite for the other seat. */
  readonly invite?: string | null | undefined;
  /** What this browser added to the deck on sitting down. */
  readonly nonce?: string | undefined;
  /** Its game was over or gone when last asked about. */
  readonly settled?: boolean;
}

const SEATS = "seats.v1";
const TAB_TOKEN = "token";

export function myName(): string {
  return recall("name") ?? "";
}

export function setMyName(name: string): void {
  remember("name", name);
}

/** Newest first. */
export function mySeats(): KeptSeat[] {
  return recallList<KeptSeat>(SEATS, (seat) => typeof seat.id === "string" && typeof seat.token === "string");
}

/** One browser may hold both seats of a game. Each tab then keeps to its own, and a new tab takes the first. */
export function seatAt(id: string): KeptSeat | null {
  const seats = mySeats().filter((seat) => seat.id === id);
  return seats.find(({ token }) => token === recall(TAB_TOKEN, "sessionStorage")) ?? seats.at(-1) ?? null;
}

export function useInThisTab(token: string): void {
  remember(TAB_TOKEN, token, "sessionStorage");
}

/** Adds a seat, or adds to what is known of it, and makes it this tab's. */
export function keepSeat(seat: KeptSeat): void {
  const seats = mySeats();
  const known = seats.find(({ id, token }) => id === seat.id && token === seat.token);
  if (known) Object.assign(known, seat);
  else seats.unshift(seat);
  remember(SEATS, JSON.stringify(seats));
  useInThisTab(seat.token);
}

/** `verdict` is undefined for a seat of which nothing new is known. */
export function markSettled(verdict: (seat: KeptSeat) => boolean | undefined): void {
  const seats = mySeats();
  const marked = seats.map((seat) => ({ ...seat, settled: verdict(seat) ?? seat.settled }));
  if (marked.some((seat, index) => seat.settled !== seats[index]?.settled)) remember(SEATS, JSON.stringify(marked));
}

/** Lets go of the seat that this tab holds in a game or series. */
export function forgetSeat(id: string): void {
  const token = seatAt(id)?.token;
  remember(SEATS, JSON.stringify(mySeats().filter((seat) => seat.id !== id || seat.token !== token)));
}

/** Whether the browser refuses to store seats, so that a reload would lose them. */
export function seatsAreUnsaved(): boolean {
  return isUnsaved(SEATS);
}
