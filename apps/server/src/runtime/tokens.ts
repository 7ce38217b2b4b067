import { createHash, createHmac } from "node:crypto";

/** Nothing that looks like another character, or that a chat program would cut off a link. */
const ID_ALPHABET = "23456789abcdefghijkmnopqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ";
/** Long enough that an unlisted game cannot be guessed. */
const ID_LENGTH = 12;
const TOKEN_LENGTH = 40;

/** Whether the text could name a stored game, series or club. Nothing else is worth asking the store about. */
export function isId(text: string): boolean {
  return /^[\w-]{1,64}$/.test(text);
}

export function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** The same `seed` and `purpose` give the same token, so one that is kept only as a hash can be handed out again. */
export function tokenFrom(seed: string, ...purpose: unknown[]): string {
  return createHmac("sha256", seed).update(JSON.stringify(purpose)).digest("hex").slice(0, TOKEN_LENGTH);
}

export function idFrom(seed: string, ...purpose: unknown[]): string {
  const bytes = Buffer.from(tokenFrom(seed, "id", ...purpose), "hex").subarray(0, ID_LENGTH);
  return Array.from(bytes, (byte) => ID_ALPHABET[byte % ID_ALPHABET.length]).join("");
}
