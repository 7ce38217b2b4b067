/** The parts that a series' events and a league's have in common. */
import type { RulesChoice } from "@hotcorner/rules";
import { z } from "zod";

/** Raised only when a reader that passed over the new events would get a competition wrong. */
export const COMPETITION_FORMAT = 1;

export const teamId = z.string().min(1);
export const ordinal = z.int().min(1);
export const seq = ordinal;

export const rulesChoice: z.ZodType<RulesChoice> = z.looseObject({
  preset: z.enum(["advanced", "basic"]).optional(),
  switches: z.record(z.string(), z.boolean().optional()).optional(),
  season: z.int().optional(),
  park: z.string().optional(),
});

/** A day on which a team has no game is a day of rest. */
export const scheduledGame = z.object({ number: ordinal, day: ordinal, visitor: teamId, home: teamId });

export type ScheduledGame = z.infer<typeof scheduledGame>;
