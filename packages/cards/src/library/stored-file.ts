import { readFileSync } from "node:fs";
import { z } from "zod";
import { causeOf, DataError } from "../statistics/data-error";

/** Only such a file may be replaced by importing again. One that is newer, or merely cannot be opened, is still whole. */
export class MissingOrDamaged extends DataError {}

/** A JSON file that an import wrote, in `format` or an earlier one. */
export function readStoredFile<T>(path: string, format: number, schema: z.ZodType<T>): T {
  try {
    const stored: unknown = JSON.parse(readFileSync(path, "utf8"));
    if (z.object({ format: z.number() }).parse(stored).format <= format) return schema.parse(stored);
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall && code !== "ENOENT") throw new DataError(`${path} cannot be read (${causeOf(error)}).`);
    throw new MissingOrDamaged(`${path} is missing or damaged. Run "hotcorner import" again.`);
  }
  throw new DataError(`${path} was written by a newer Hot Corner. Upgrade, or use another data folder.`);
}
