import type { ErrorCode, Problem, Reply } from "@hotcorner/protocol";
import type { Logger } from "pino";
import { isFault } from "./store-error";

/** A request that will not be carried out, for a reason that its sender is told. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly remarks?: Pick<Problem, "faults" | "notes">,
  ) {
    super(message);
  }
}

/** Passes on what the rules or a schema accepted, and throws what they refused. */
export function accepted<Result extends Reply>(result: Result): Extract<Result, { readonly ok: true }> {
  if (!result.ok) throw new Refusal(result.error.code, result.error.message);
  return result as Extract<Result, { readonly ok: true }>;
}

/** What to tell the sender about anything thrown. A fault of our own is logged, and its details stay here. */
export function problemOf(error: unknown, log: Logger): Problem {
  if (error instanceof Refusal) return { code: error.code, message: error.message, ...error.remarks };
  log.error({ err: error }, "a request failed");
  if (isFault(error, "unavailable")) return { code: "unavailable", message: error.message };
  if (isFault(error, "unreadable")) return { code: "unreadable", message: error.message };
  return { code: "internal", message: "The server could not do that. The fault is ours, and has been logged." };
}
