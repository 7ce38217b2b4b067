/**
 * - `conflict`: another write came first, or the stream is gone. Nothing was written: load and decide again.
 * - `unavailable`: the disk is full or the database is out of reach. A write whose reply was lost may still have
 *   landed, so load before deciding again.
 * - `unreadable`: this one stream or row is damaged.
 * - `setup`: the store cannot be opened, for a reason that the operator can mend.
 */
export type StoreFault = "conflict" | "unavailable" | "unreadable" | "setup";

export class StoreError extends Error {
  constructor(
    readonly fault: StoreFault,
    message: string,
    cause?: unknown,
  ) {
    super(message, { cause });
  }
}

export function isFault(error: unknown, fault: StoreFault): error is StoreError {
  return error instanceof StoreError && error.fault === fault;
}

export function conflict(cause?: unknown): StoreError {
  return new StoreError("conflict", "Another change was stored first.", cause);
}

export function reasonOf(error: unknown): string {
  // A refused connection to a name with several addresses has no message of its own.
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
