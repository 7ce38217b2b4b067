import type { Problem, Reply } from "@hotcorner/protocol";

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 5000;

/** Whether asking again later may get another answer. */
export function isTransient({ code }: Problem): boolean {
  return code === "unavailable" || code === "rate_limited";
}

/** Yields each reply, and asks again after a transient refusal, waiting longer each time. Leave the loop to stop it. */
export async function* withRetries<Body>(ask: () => Promise<Reply<Body>>): AsyncGenerator<Reply<Body>> {
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    const reply = await ask();
    yield reply;
    if (reply.ok || !isTransient(reply.error)) return;
    await new Promise((resume) => setTimeout(resume, wait));
  }
}
