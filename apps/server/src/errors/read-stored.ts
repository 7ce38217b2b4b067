import { z } from "zod";
import { StoreError } from "./store-error";

export function damaged(what: string, cause?: unknown): StoreError {
  return new StoreError("unreadable", `The stored copy of ${what} is damaged.`, cause);
}

export function fromNewerRelease(what: string): StoreError {
  return new StoreError("unreadable", `A newer release of Hot Corner stored ${what}. Upgrade the server.`);
}

export function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message quotes the text, which may be a secret.
    throw damaged(what);
  }
}

export function readStored<T>(schema: z.ZodType<T>, json: unknown, what: string): T {
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  throw damaged(what, new Error(`at ${parsed.error.issues[0]?.path.join(".")}`));
}

/** For a record that carries its format's version as `v`. */
export function readVersioned<T>(schema: z.ZodType<T>, version: number, json: unknown, what: string): T {
  if (readStored(versioned, json, what).v > version) throw fromNewerRelease(what);
  return readStored(schema, json, what);
}

const versioned = z.object({ v: z.int() });

/** Leaves out damaged rows, so that one bad game cannot empty a list. */
export function readable<Row, Item>(rows: readonly Row[], read: (row: Row) => Item): Item[] {
  return rows.flatMap((row) => {
    try {
      return [read(row)];
    } catch (error) {
      if (error instanceof StoreError) return [];
      throw error;
    }
  });
}
