import * as z from "zod/mini";
import type {
  Batter,
  Batting,
  Club,
  Conditions,
  EraStyle,
  Fielding,
  LineupSpot,
  Pitcher,
  Player,
  Source,
} from "./club";
import { POSITIONS } from "./positions";

/** A schema for every field of `T`, so that a field which is added to the type cannot be left unchecked. */
export type Fields<T> = { readonly [Key in keyof Required<T>]: z.ZodMiniType<T[Key]> };

export function objectOf<T>(fields: Fields<T>): z.ZodMiniType<T> {
  return z.object(fields as z.core.$ZodShape) as unknown as z.ZodMiniType<T>;
}

const text = z.string();
const number = z.number();
const grade = z.enum(["A", "B", "C", "D", "E"]);
const pbRange = z.templateLiteral(["2-", z.number()]);
const card = z.record(text, text);
const shift = z.optional(z.array(number));

export const position = z.enum(POSITIONS);
export const lineupSpot = objectOf<LineupSpot>({ player: text, position });

const fielding = objectOf<Fielding>({
  e: number,
  range: z.optional(number),
  arm: z.optional(z.enum(["T2", "T3", "T4", "T5", "TA", "TB", "TC"])),
  cd: z.optional(number),
  games: z.optional(number),
  printedE: z.optional(number),
});

const player: Fields<Player> = {
  id: text,
  name: text,
  retroId: z.optional(text),
  source: z.optional(objectOf<Source>({ club: text, year: number, league: text, custom: z.optional(z.boolean()) })),
  throws: z.enum(["R", "L"]),
  fielding: z.record(text, fielding),
  inj: z.optional(number),
  estimated: z.optional(z.array(text)),
};

const batting: Fields<Batting> = {
  card,
  bats: z.enum(["R", "L", "S"]),
  cht: z.enum(["RN", "RP", "LN", "LP", "SN", "SP", "P"]),
  obr: grade,
  sp: grade,
  hitAndRun: number,
  sac: z.enum(["AA", "BB", "CC", "DD"]),
  bd: number,
  stealRate: z.optional(number),
  shift,
  stealScale: z.optional(number),
};

const batter = objectOf<Batter>({ ...player, ...batting, playingTime: number, turnShare: z.optional(number) });

const pitcher = objectOf<Pitcher>({
  ...player,
  card,
  pb: pbRange,
  shift,
  printedPb: z.optional(pbRange),
  support: z.optional(number),
  era: number,
  sr: number,
  rr: number,
  poe: number,
  poeRelief: number,
  bf: number,
  bfRelief: number,
  eh: number,
  cg: z.nullable(number),
  s: number,
  sRaised: number,
  starts: number,
  reliefGames: number,
  saveRate: z.optional(number),
  batting: objectOf(batting),
});

const conditions = objectOf<Conditions>({
  doublePlayShare: number,
  deepFlyShare: number,
  running: number,
  stealing: number,
});

const style = objectOf<EraStyle>({
  runs: number,
  sacrifices: number,
  stealAttempts: number,
  intentionalWalks: number,
  pitchers: number,
  outsPerStart: number,
  completeGameShare: number,
});

const club = objectOf<Club>({
  id: text,
  year: z.int().check(z.gte(0), z.lte(9999)),
  name: text,
  league: text,
  retroId: z.optional(text),
  custom: z.optional(z.boolean()),
  credit: z.optional(text),
  dh: z.boolean(),
  autoRunner: z.boolean(),
  batters: z.array(batter),
  pitchers: z.array(pitcher),
  roster: z.array(text),
  orders: z.object({ withDh: z.array(lineupSpot), withoutDh: z.array(lineupSpot) }),
  rotation: z.array(text),
  conditions,
  style,
  printed: z.optional(z.object({ conditions, style })),
});

/**
 * A stored club's shape; `clubFaults` says whether it can play. Parsing gives back the same object and not a copy, so
 * that its key order and any fields of a later release are kept.
 */
export const clubSchema = z.custom<Club>().check(
  z.superRefine((value, context) => {
    for (const { path } of club.safeParse(value).error?.issues ?? [])
      context.addIssue({ code: "custom", path, message: "missing or not valid" });
  }),
);
