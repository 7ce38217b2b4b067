import { decodeText } from "@hotcorner/cards";
import {
  BATTER_RESULTS,
  BUNTS,
  cardFaults,
  CHTS,
  isRandomNumber,
  onlySwitches,
  OUT_CODES,
  PITCHER_RESULTS,
  switchConflict,
  SWITCHES,
} from "@hotcorner/rules";
import { readFileSync } from "node:fs";
import { z } from "zod";
import { BadInput } from "../bad-input";

export const RESULTS = ["W", "IW", "HBP", "K", "pop", "1B", "2B", "3B", "HR", "E"] as const;
export const FIELDS = [
  "result",
  "card",
  "number",
  "inning",
  "outs",
  "bases",
  "runs",
  "pb",
  "points",
  "grade",
  "limit",
] as const;

const MOST_REPEATS = 1000;

function card(results: readonly string[]): z.ZodType<Record<string, string>> {
  return z.record(z.string(), z.union([z.string(), z.number()]).transform(String)).superRefine((ranges, context) => {
    for (const { message } of cardFaults(ranges, results)) context.addIssue({ code: "custom", message });
  });
}

function whole(what: string, least: number, most: number): z.ZodInt {
  const error = `${what} is a whole number from ${least} to ${most}`;
  return z.int({ error }).min(least, { error }).max(most, { error });
}

const count = whole("this rating", 0, 999);
const randomNumber = z.number().refine(isRandomNumber, "a random number has two digits, each 1-8");
const remarks = Object.fromEntries(
  ["name", "title", "description", "note", "comment", "why"].map((key) => [key, z.string()]),
);
const annotated = z.object(remarks as Record<never, never>).partial().shape;

const pitcher = z
  .strictObject({
    pb: z.string().regex(/^2-([2-9]|1[0-2])$/, 'a PB range is like "2-7"'),
    poe: count,
    sr: count,
    rr: count,
    era: z.number().min(0),
    bf: whole("BF", 1, 999),
    eh: whole("EH", 0, 3),
    cg: whole("CG", 1, 5).nullable(),
    s: count,
    sRaised: count,
    throws: z.enum(["R", "L"]),
    card: card(PITCHER_RESULTS),
  })
  .partial();

const batter = z
  .strictObject({
    card: card(BATTER_RESULTS),
    bats: z.enum(["R", "L", "S"]),
    cht: z.enum(CHTS),
    obr: z.enum(["A", "B", "C", "D", "E"]),
    sac: z.enum(["AA", "BB", "CC", "DD"]),
  })
  .partial();

const defense = z
  .strictObject({
    infield: z.enum(["back", "in", "corners"]),
    pitchAround: z.literal([0, 1, 2]),
    guardLine: z.boolean(),
  })
  .partial();

const step = z
  .strictObject({
    ...annotated,
    result: z.enum(RESULTS),
    pb: whole("a PB number", 2, 12),
    number: randomNumber,
    out: z.enum(OUT_CODES),
    offense: z.enum(["swing", ...BUNTS]),
    reliever: pitcher,
    defense,
    die: whole("a die", 1, 6),
    repeat: whole("a repeat", 1, MOST_REPEATS),
    expect: z.partialRecord(z.enum(FIELDS), z.unknown()),
  })
  .partial()
  .superRefine((given, context) => {
    const bunt = given.offense !== undefined && given.offense !== "swing";
    const kinds = [given.result !== undefined, given.reliever !== undefined, bunt, !bunt && given.pb !== undefined];
    if (kinds.filter(Boolean).length !== 1) {
      context.addIssue({
        code: "custom",
        message: 'a step has exactly one of "result", "pb", "offense" and "reliever"',
      });
    } else if ((bunt || given.pb !== undefined) && given.number === undefined) {
      context.addIssue({ code: "custom", message: 'a swing or a bunt needs "number"' });
    }
  });

const scenario = z.strictObject({
  ...annotated,
  rules: z.array(z.enum(SWITCHES)).superRefine((on, context) => {
    const message = switchConflict(onlySwitches(on));
    if (message !== null) context.addIssue({ code: "custom", message });
  }),
  start: z
    .strictObject({ outs: whole("the count of outs", 0, 2), bases: z.array(z.literal([1, 2, 3])) })
    .partial()
    .optional(),
  pitcher: pitcher.optional(),
  batter: batter.optional(),
  plays: z.array(step),
});

export type Scenario = z.infer<typeof scenario>;
export type Step = z.infer<typeof step>;
export type PitcherRatings = z.infer<typeof pitcher>;

function place([first, ...rest]: readonly PropertyKey[]): string {
  const inStep = first === "plays" && rest.length > 0;
  const path = inStep ? [`step ${Number(rest[0]) + 1}`, ...rest.slice(1)] : [first ?? "the top level", ...rest];
  return path.map(String).join(", ");
}

function readJson(file: string): unknown {
  try {
    return JSON.parse(decodeText(readFileSync(file)) ?? "");
  } catch (error) {
    const cause = error instanceof SyntaxError ? "it is not JSON" : "it cannot be read";
    throw new BadInput(`${file}: ${cause} (${(error as Error).message})`);
  }
}

export function readScenario(file: string): Scenario {
  const parsed = scenario.safeParse(readJson(file));
  if (parsed.success) return parsed.data;
  throw new BadInput(parsed.error.issues.map(({ path, message }) => `${file}: ${place(path)}: ${message}`).join("\n"));
}
