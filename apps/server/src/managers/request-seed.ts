import type { Retryable } from "@hotcorner/protocol";
import { Refusal } from "../errors/refusal";
import { tokenFrom } from "../runtime/tokens";
import type { Services } from "../streams/services";

/** Without a key, whoever can guess a `requestId` can get the token that its request was given. */
const SHORTEST_SECRET_ID = 16;

/** The secret from which a request's ids and tokens are made. The same request with the same `requestId` gets the same. */
export function seedOf(
  { store, random }: Services,
  sender: { readonly managerId: string } | null,
  what: string,
  request: Retryable & { readonly nonce?: string },
): string {
  // A client may pick a new nonce for each attempt.
  const { nonce: _, ...fields } = request;
  if (request.requestId === undefined) return random(32);
  if (sender === null && request.requestId.length < SHORTEST_SECRET_ID) {
    throw new Refusal(
      "malformed",
      `requestId: with no key, it must be at least ${SHORTEST_SECRET_ID} random characters.`,
    );
  }
  return tokenFrom(store.secret, what, sender?.managerId, fields);
}
