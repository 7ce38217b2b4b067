import * as z from "zod/mini";
import { recallList, remember } from "./storage";

const NONCES = "nonces.v1";

/** What this browser added to a game's deck on sitting down, which lets it check the shuffle afterwards. */
const keptNonce = z.object({ id: z.string(), nonce: z.string() });

function keptNonces(): z.infer<typeof keptNonce>[] {
  return recallList(NONCES, keptNonce);
}

/** Newest first. There are two if this browser took both seats. */
export function noncesAt(gameId: string): string[] {
  return keptNonces().flatMap(({ id, nonce }) => (id === gameId ? [nonce] : []));
}

export function keepNonce(id: string, nonce: string): void {
  if (!noncesAt(id).includes(nonce)) remember(NONCES, JSON.stringify([{ id, nonce }, ...keptNonces()]));
}
