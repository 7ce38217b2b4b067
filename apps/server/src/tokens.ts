import type { TakeSeatRequest } from "@hotcorner/protocol";
import { customAlphabet } from "nanoid";
import { createHash, createHmac, randomBytes } from "node:crypto";

/** Long enough that an unlisted game cannot be guessed, and with nothing that a chat program would cut off a link. */
export const newId: () => string = customAlphabet("23456789abcdefghijkmnopqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ", 12);

/** Whether the text could name a stored game, series or club. Nothing else is worth asking the store about. */
export function isId(text: string): boolean {
  return /^[\w-]{1,64}$/.test(text);
}

export function randomHex(bytes: number): string {
  return randomBytes(bytes).toString("hex");
}

export function newToken(): string {
  return randomHex(20);
}

export function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** Only a token's hash is kept, so a claim that is sent again can get the same token only by deriving it again. */
export function tokenForClaim(key: string, { invite, claimId }: TakeSeatRequest): string {
  if (claimId === undefined) return newToken();
  return createHmac("sha256", key)
    .update(JSON.stringify([invite ?? "", claimId]))
    .digest("hex")
    .slice(0, 40);
}
