/** 128 random bits in hex. Browsers withhold crypto.randomUUID on a plain-HTTP address, but not getRandomValues. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
