/** 128 random bits, for a nonce or for an id that makes a request safe to retry. */
export function randomId(): string {
  // `crypto.randomUUID` is withheld from pages on plain HTTP.
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36).padStart(7, "0")).join("");
}
