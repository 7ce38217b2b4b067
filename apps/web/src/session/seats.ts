import type { Api, HeldSeats, Reply, SeatRequest } from "@hotcorner/protocol";
import type { Side } from "@hotcorner/rules";
import type { SeatKind } from "./links";
import { asManager, myKey, myName, setKeyAside } from "./manager";
import { keepNonce, noncesAt } from "./nonces";
import { sendRetryable } from "./request-ids";
import { isTransient } from "./retry";
import { api } from "./server";
import { recall, remember } from "./storage";
import { storedSeats, storeSeat } from "./stored-seats";

export interface Seat {
  readonly side: Side;
  /** What opens it: the manager's key, which must never be shown or put in a seat link, or else its own token. */
  readonly token: string;
  /** What this browser added to the deck on sitting down. */
  readonly nonce: string | undefined;
}

/** By the id of a game or series, what `findSeats` last found there. */
const found = new Map<string, readonly Seat[]>();

/** Asks the server which seats this browser holds in a game or series. A series' tokens open its games too. */
export async function findSeats(kind: SeatKind, id: string, seriesId?: string): Promise<Reply> {
  const stored = (await storedSeats()).filter((seat) => seat.id === id || seat.id === seriesId).reverse();
  const key = myKey();
  const seats = new Map<Side, Seat>();
  for (const token of new Set([...(key ? [key] : []), ...stored.map((seat) => seat.token)])) {
    const reply = await askSeats(kind, id, token);
    if (!reply.ok && isTransient(reply.error)) return reply;
    if (!reply.ok && reply.error.code === "bad_key") setKeyAside(token);
    for (const side of reply.ok ? [reply.seat, ...reply.seats] : []) {
      if (!seats.has(side)) seats.set(side, { side, token, nonce: noncesAt(id)[0] });
    }
  }
  found.set(id, [...seats.values()]);
  return { ok: true };
}

/** Which seats a key or token opens. */
export function askSeats(kind: SeatKind, id: string, token: string): Promise<Reply<HeldSeats>> {
  return kind === "game" ? api.gameSeat(id, token) : api.seriesSeat(id, token);
}

/** One browser may hold both. */
export function seatsAt(id: string): readonly Seat[] {
  return found.get(id) ?? [];
}

/** This tab's seat. Where the browser holds both, each tab keeps to its own, and a new tab takes the first. */
export function seatAt(id: string): Seat | null {
  const seats = seatsAt(id);
  return seats.find(({ side }) => side === tabSide(id)) ?? seats[0] ?? null;
}

export function tabSide(id: string): string | null {
  return recall(`side.${id}`, "sessionStorage");
}

export function useInThisTab(id: string, side: Side): void {
  remember(`side.${id}`, side, "sessionStorage");
}

/** Records a seat that has just been taken. `token` is given only if the manager's key does not open it. */
export function tookSeat(kind: SeatKind, id: string, side: Side, nonce: string, token?: string | null): void {
  if (kind === "game") keepNonce(id, nonce);
  if (token) storeSeat({ kind, id, token });
  useInThisTab(id, side);
}

export function nameToSitBy(side: Side): string {
  return myName().trim() || (side === "home" ? "Home manager" : "Visiting manager");
}

/** Makes a game, a what-if or a series with this browser's manager in `request.seat`. It is safe to send again. */
export function createAsManager<Request extends SeatRequest, Body extends { gameId: string } | { seriesId: string }>(
  request: Request,
  send: (api: Api, request: Request) => Promise<Reply<Body>>,
): Promise<Reply<Body>> {
  const named = { ...request, name: nameToSitBy(request.seat) };
  return asManager((keyed) =>
    sendRetryable(named, async (ids) => {
      const reply = await send(keyed, { ...named, ...ids });
      if (reply.ok && "gameId" in reply) tookSeat("game", reply.gameId, request.seat, ids.nonce);
      return reply;
    }),
  );
}
