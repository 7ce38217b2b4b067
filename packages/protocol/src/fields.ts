/** The fields that many requests share. */
import { SWITCHES } from "@hotcorner/rules";
import { z } from "zod";
import { isBlank, NAME_LENGTH, PRINTABLE } from "./text";

export function printable(text: z.ZodString): z.ZodString {
  return text.regex(PRINTABLE, "must not hold control characters");
}

export function upTo(most: number, text: z.ZodString = z.string()): z.ZodString {
  return text.max(most, `must be at most ${most} characters`);
}

export function words(most: number): z.ZodString {
  const text = printable(upTo(most, z.string().trim()));
  return text.refine((each) => !isBlank(each), "must not be empty");
}

/** Many clients send null for what they leave out. */
export function optional<T>(schema: z.ZodType<T>): z.ZodOptional<z.ZodType<T | undefined>> {
  return schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();
}

export const id = printable(z.string().min(1).max(200));
export const secret = upTo(200);
export const name = words(NAME_LENGTH);
export const requestId = optional(id);
export const clockSeconds = optional(
  z
    .int()
    .min(1)
    .max(7 * 24 * 60 * 60),
);

export const rules = z.strictObject({
  preset: z.enum(["advanced", "basic"]).optional(),
  switches: z.strictObject(Object.fromEntries(SWITCHES.map((each) => [each, z.boolean().optional()]))).optional(),
  season: optional(z.int("must be a year, such as 1927")),
  park: optional(id),
});
