import { SIDES } from "@hotcorner/rules";
import { z } from "zod";

const side = z.enum(SIDES);

export const chatLine = z.object({
  id: z.int(),
  channel: z.enum(["managers", "observers"]),
  seat: side.nullable(),
  name: z.string(),
  text: z.string(),
  at: z.number(),
});

/** A hint that something has happened. Between servers it may be late, out of order or lost: the store is the truth. */
export const notice = z.discriminatedUnion("type", [
  z.object({ type: z.literal("moved"), streamId: z.string(), version: z.int() }),
  z.object({ type: z.literal("chat"), gameId: z.string(), line: chatLine }),
  /** A stream's row in the lists of those `seats` has changed, and with `listing`, its summary for everyone. */
  z.object({
    type: z.literal("changed"),
    streamId: z.string(),
    seats: z.array(z.string()).readonly(),
    listing: z.boolean(),
    /** The series or league that it is, or belongs to. */
    competitionId: z.string().optional(),
  }),
  /** An operator has changed or deleted what is stored of these. */
  z.object({ type: z.literal("rewritten"), streamIds: z.array(z.string()) }),
  z.object({ type: z.literal("expired"), streamId: z.string() }),
  z.object({ type: z.literal("leagueChat"), leagueId: z.string() }),
  /** His name, or which seats he holds, has changed. */
  z.object({ type: z.literal("manager"), managerId: z.string() }),
  z.object({ type: z.literal("revoked"), keyHash: z.string() }),
  z.object({
    type: z.literal("waiting"),
    gameId: z.string(),
    side,
    opponentWaiting: z.boolean(),
    graceMs: z.number().nullable(),
  }),
  /** Asks for a game's `waiting` again. */
  z.object({ type: z.literal("whoWaits"), gameId: z.string() }),
  /** Someone came to a game, or left it. */
  z.object({ type: z.literal("attendance"), gameId: z.string() }),
  /** Some notices may have been lost. */
  z.object({ type: z.literal("missed") }),
]);

export type Notice = z.infer<typeof notice>;
