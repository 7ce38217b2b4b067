import { randomId, type Reply } from "@hotcorner/protocol";
import * as z from "zod/mini";
import { recallList, remember } from "./storage";

const UNANSWERED = "unanswered";

export interface RequestIds {
  readonly requestId: string;
  /** This browser's share of the shuffle, for a request that takes a seat. */
  readonly nonce: string;
}

const unanswered = z.object({ content: z.string(), requestId: z.string(), nonce: z.string() });

/**
 * Sends a request that makes something. Until it succeeds, the same content goes with the same ids, even after a
 * reload, so that a lost reply cannot make two.
 */
export async function sendRetryable<Body>(
  request: object,
  send: (ids: RequestIds) => Promise<Reply<Body>>,
): Promise<Reply<Body>> {
  const content = JSON.stringify(request);
  const earlier = recallList(UNANSWERED, unanswered, "sessionStorage").find((kept) => kept.content === content);
  const { requestId, nonce } = earlier ?? { requestId: randomId(), nonce: randomId() };
  remember(UNANSWERED, JSON.stringify([{ content, requestId, nonce }]), "sessionStorage");
  const reply = await send({ requestId, nonce });
  if (reply.ok) forgetUnanswered();
  return reply;
}

/** From now on the same content is a new request. */
export function forgetUnanswered(): void {
  remember(UNANSWERED, null, "sessionStorage");
}
