import { defaultPace, type TableOptions } from "@hotcorner/protocol";
import { SIDES, type Side } from "@hotcorner/rules";
import type { Kysely } from "kysely";
import { z } from "zod";
import { StoreError } from "../errors/store-error";
import { Refusal } from "../errors/refusal";
import { readLog, type ReadLog } from "../games/read-game";
import { historyOf } from "../store/commit-rows";
import type { StoredSeat } from "../store/stream-records";
import type { Tables } from "../store/tables";

/** The parts that the private record of a game, and the record of a series, had in common. */
export const commonFields = {
  v: z.literal(1),
  key: z.string(),
  options: z.object({
    opponent: z.enum(["friend", "computer", "anyone"]),
    listed: z.boolean(),
    odds: z.boolean(),
    clockSeconds: z.int().nullable(),
  }),
  invite: z.object({ side: z.enum(SIDES), hash: z.string() }).nullable(),
};

type Common = z.infer<z.ZodObject<typeof commonFields>> & { seats: Record<Side, { tokenHash: string | null }> };

/** Nobody who began an untimed game agreed to lose it by staying away. */
export function optionsWithPace({ options }: Common): TableOptions {
  return { ...options, pace: options.clockSeconds === null ? "slow" : defaultPace(options) };
}

export function seatsIn({ seats, invite, key }: Common): StoredSeat[] {
  return SIDES.map((seat) => {
    const { tokenHash } = seats[seat];
    const holder = tokenHash === null ? null : { tokenHash, managerId: null };
    return { seat, holder, inviteHash: invite?.side === seat ? invite.hash : null, salt: key };
  });
}

export async function logOf(db: Kysely<Tables>, gameId: string): Promise<ReadLog> {
  const commits = db.selectFrom("commits").select(["version", "seq", "command", "events", "archive"]);
  const rows = await commits.where("stream_id", "=", gameId).orderBy("version").execute();
  return readLog(gameId, historyOf(rows, { version: 0, seq: 0 }, `game ${gameId}`).events, null);
}

/** Null for a record that was already damaged. It is left as it was, and the others are not held up. */
export async function unlessDamaged<T>(convert: () => T | Promise<T>): Promise<T | null> {
  try {
    return await convert();
  } catch (error) {
    if (error instanceof StoreError || error instanceof Refusal) return null;
    throw error;
  }
}
