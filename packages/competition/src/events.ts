import type { RulesChoice } from "@hotcorner/rules";
import { clubSchema } from "@hotcorner/rules/schemas";
import { z } from "zod";
import { gameReport } from "./report";

/** Raised only when a reader that passed over the new events would get a competition wrong. */
export const COMPETITION_FORMAT = 1;

const teamId = z.string().min(1);
const ordinal = z.int().min(1);

const rules: z.ZodType<RulesChoice> = z.looseObject({
  preset: z.enum(["advanced", "basic"]).optional(),
  switches: z.record(z.string(), z.boolean().optional()).optional(),
  season: z.int().optional(),
  park: z.string().optional(),
});

const seriesLength = z.union([z.object({ bestOf: z.literal([3, 5, 7]) }), z.object({ games: ordinal })]);

/** What kind of competition it is, which settles its schedule and when it is won. */
const plan = z.discriminatedUnion("kind", [z.object({ kind: z.literal("series"), length: seriesLength })]);

const setup = z.object({
  competitionId: z.string(),
  /** ISO 8601, from the host's clock. */
  createdAt: z.string(),
  plan,
  /** Each club's printed cards as they were on that day, whatever is imported later. */
  teams: z.array(z.object({ teamId, club: clubSchema })),
  rules,
  limitPlayingTime: z.boolean(),
});

/** A day on which a team has no game is a day of rest. */
const scheduledGame = z.object({ number: ordinal, day: ordinal, visitor: teamId, home: teamId });

const seq = ordinal;

export const competitionEvent = z.discriminatedUnion("type", [
  setup.extend({ type: z.literal("CompetitionCreated"), seq, format: ordinal }),
  z.object({ type: z.literal("GamesScheduled"), seq, games: z.array(scheduledGame) }),
  z.object({ type: z.literal("ManagerSeated"), seq, teamId, name: z.string(), computer: z.boolean() }),
  z.object({ type: z.literal("GameOpened"), seq, number: ordinal, gameId: z.string() }),
  z.object({ type: z.literal("GameRecorded"), seq, number: ordinal, report: gameReport }),
  z.object({
    type: z.literal("CompetitionEnded"),
    seq,
    reason: z.enum(["played", "calledOff"]),
    winner: teamId.nullable(),
  }),
]);

export type TeamId = string;
export type SeriesLength = z.infer<typeof seriesLength>;
export type CompetitionSetup = z.infer<typeof setup>;
export type ScheduledGame = z.infer<typeof scheduledGame>;
export type CompetitionEvent = z.infer<typeof competitionEvent>;

const anyEvent = z.looseObject({ type: z.string(), seq });

/** An event of any type, even one that a later release added. */
export type StoredEvent = CompetitionEvent | z.infer<typeof anyEvent>;

const KNOWN_TYPES: ReadonlySet<string> = new Set(competitionEvent.options.map(({ shape }) => shape.type.value));

export function isKnown(event: StoredEvent): event is CompetitionEvent {
  return KNOWN_TYPES.has(event.type);
}

export type EventReading =
  | { readonly ok: true; readonly event: StoredEvent }
  | { readonly ok: false; readonly fault: "newer_format" | "malformed"; readonly message: string };

function malformed(error: z.ZodError): EventReading {
  return { ok: false, fault: "malformed", message: `A competition's event is malformed. ${z.prettifyError(error)}` };
}

/** Checks stored JSON. An event of an unknown type is let through, for `evolve` to pass over. */
export function readEvent(json: unknown): EventReading {
  const outline = anyEvent.safeParse(json);
  if (!outline.success) return malformed(outline.error);
  const { type, format } = outline.data;
  if (type === "CompetitionCreated" && typeof format === "number" && format > COMPETITION_FORMAT) {
    return { ok: false, fault: "newer_format", message: "A newer release stored this competition. Upgrade." };
  }
  if (!KNOWN_TYPES.has(type)) return { ok: true, event: outline.data };
  const whole = competitionEvent.safeParse(json);
  return whole.success ? { ok: true, event: whole.data } : malformed(whole.error);
}
