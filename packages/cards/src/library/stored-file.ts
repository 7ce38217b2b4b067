import { readFileSync } from "node:fs";
import { z } from "zod";
import { DataError } from "../statistics/data-error";

export class NewerFormat extends DataError {}

/** A JSON file that an import wrote, in `format` or an earlier one. */
export function readStoredFile<T>(path: string, format: number, schema: z.ZodType<T>): T {
  try {
    const stored: unknown = JSON.parse(readFileSync(path, "utf8"));
    if (z.object({ format: z.number() }).parse(stored).format <= format) return schema.parse(stored);
  } catch {
    throw new DataError(`${path} is missing or damaged. Run "hotcorner import" again.`);
  }
  throw new NewerFormat(`${path} was written by a newer Hot Corner. Upgrade, or use another data folder.`);
}
