import { clubSchema } from "@hotcorner/rules/schemas";
import { z } from "zod";
import { ordinal, rulesChoice, scheduledGame, seq, teamId } from "../games/events";
import { gameReport } from "../games/report";

const seriesLength = z.union([z.object({ bestOf: z.literal([3, 5, 7]) }), z.object({ games: ordinal })]);

const plan = z.object({ kind: z.literal("series"), length: seriesLength });

const setup = z.object({
  competitionId: z.string(),
  /** ISO 8601, from the host's clock. */
  createdAt: z.string(),
  plan,
  /** Each club's printed cards as they were on that day, whatever is imported later. */
  teams: z.array(z.object({ teamId, club: clubSchema })),
  rules: rulesChoice,
  limitPlayingTime: z.boolean(),
});

export const SERIES_EVENTS = [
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
] as const;

export type SeriesLength = z.infer<typeof seriesLength>;
export type SeriesSetup = z.infer<typeof setup>;
export type SeriesEvent = z.infer<(typeof SERIES_EVENTS)[number]>;
