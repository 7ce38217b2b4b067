// Seats that this browser holds by their own tokens: from release 1.0.0, or from a seat link. Each is handed to its
// manager, and the token dropped, so that revoking the key ends all access. One that has another manager stays here.
import { Api, type Reply } from "@hotcorner/protocol";
import * as z from "zod/mini";
import { ensureManager, keyIsUnsaved, myApi, myKey, refusedKeys, setKey, setRefusedKeys } from "./manager";
import { keepNonce } from "./nonces";
import { withRetries } from "./retry";
import { recallList, remember } from "./storage";

const storedSeat = z.looseObject({
  kind: z.enum(["game", "series"]),
  id: z.string(),
  token: z.string(),
  nonce: z.optional(z.string()),
});
export type StoredSeat = z.infer<typeof storedSeat>;

const SEATS = "seats.v1";
/** The most seats that the server takes in one request. */
export const SEATS_PER_REQUEST = 100;

let adoption: Promise<Reply> = Promise.resolve({ ok: true });

function readSeats(): StoredSeat[] {
  return recallList(SEATS, storedSeat);
}

function isSame(one: StoredSeat, other: StoredSeat): boolean {
  return one.id === other.id && one.token === other.token;
}

/** Those that are left once any adoption under way has ended. Newest first. */
export async function storedSeats(): Promise<StoredSeat[]> {
  await adoption;
  return readSeats();
}

export function storeSeat(seat: StoredSeat): void {
  const seats = readSeats();
  if (!seats.some((kept) => isSame(kept, seat))) remember(SEATS, JSON.stringify([seat, ...seats]));
}

async function adopt(): Promise<Reply> {
  // Oldest first, since a manager who holds both seats of a game is given the first by default.
  const seats = readSeats().reverse();
  if (seats.length === 0) return { ok: true };
  for (const { id, nonce } of seats) if (nonce) keepNonce(id, nonce);
  const made = await ensureManager();
  // A key that a reload would lose must not become these seats' owner.
  if (!made.ok || keyIsUnsaved()) return made;
  for (let start = 0; start < seats.length; start += SEATS_PER_REQUEST) {
    const batch = seats.slice(start, start + SEATS_PER_REQUEST);
    const reply = await myApi().adopt(batch.map(({ id, token }) => ({ id, token })));
    if (!reply.ok) return reply;
    const adopted = batch.filter((_, index) => reply.seats[index] === "mine");
    remember(SEATS, JSON.stringify(readSeats().filter((seat) => !adopted.some((each) => isSame(each, seat)))));
  }
  return { ok: true };
}

export function adoptStoredSeats(): Promise<Reply> {
  return (adoption = adoption.then(adopt));
}

/** Takes up again any refused key that the server now knows. */
async function retryRefusedKeys(): Promise<Reply> {
  for (const key of refusedKeys()) {
    const [api, current] = [new Api("", key), myKey()];
    if (!(await api.me()).ok || (current && !(await api.merge(current)).ok)) continue;
    setKey(key);
    setRefusedKeys(refusedKeys().filter((other) => other !== key));
  }
  return { ok: true };
}

/** At the start of a visit, gathers under one manager whatever this browser holds. */
export async function recoverSeats(): Promise<void> {
  adoption = retryRefusedKeys();
  for await (const reply of withRetries(adoptStoredSeats)) if (reply.ok) return;
}
