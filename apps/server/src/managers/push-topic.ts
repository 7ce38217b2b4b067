import type { PushNotice } from "@hotcorner/protocol";
import { opponent, type Side } from "@hotcorner/rules";
import { z } from "zod";
import type { SeatTaken } from "./seats";

/** How long a notice is worth delivering, if it is about no deadline. */
export const NOTICE_LIFE_MS = 3 * 24 * 60 * 60 * 1000;

export const pushNotice: z.ZodType<PushNotice> = z.object({ title: z.string(), body: z.string(), path: z.string() });

/** For whoever holds a seat, `unless` he is that manager. */
export const PUSH_TO_SEAT = {
  name: "pushToSeat",
  body: z.object({
    streamId: z.string(),
    seat: z.string(),
    unless: z.string().nullable().optional(),
    notice: pushNotice,
    expiresAt: z.number(),
  }),
};

export type SeatPush = z.infer<typeof PUSH_TO_SEAT.body>;

/** For the maker of a game or series, whose other seat has been taken. */
export function seatTakenPush(streamId: string, taken: SeatTaken, notice: PushNotice, now: number): SeatPush {
  const seat = opponent(taken.seat as Side);
  return { streamId, seat, unless: taken.managerId, notice, expiresAt: now + NOTICE_LIFE_MS };
}
