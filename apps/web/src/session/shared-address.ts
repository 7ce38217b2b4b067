import { api } from "./server";

/** Where others reach this site. A link to localhost is the commonest way for an invite to fail. */
export interface SharedAddress {
  readonly origin: string;
  /** Null when there is nothing to warn of. */
  readonly onlyFor: "computer" | "network" | null;
}

const ON_LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

export async function sharedAddress(): Promise<SharedAddress> {
  const reply = await api.address();
  if (reply.ok && reply.url) return { origin: reply.url, onlyFor: reply.public ? null : "network" };
  return { origin: location.origin, onlyFor: ON_LOOPBACK ? "computer" : null };
}

/** A link of this site as another device must have it. */
export function atAddress(url: string, address: SharedAddress | null): string {
  return address ? url.replace(location.origin, address.origin) : url;
}
