import { api } from "./server";

/** A link to localhost is the commonest way for an invite to fail. */
export const ON_LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** The server's address on its network, when this page was opened at one that only this computer can use. */
export async function networkOrigin(): Promise<string | null> {
  const reply = ON_LOOPBACK ? await api.address() : null;
  return reply?.ok ? reply.url : null;
}

/** A link of this site as another device must have it. */
export function atOrigin(url: string, origin: string | null): string {
  return origin ? url.replace(location.origin, origin) : url;
}
