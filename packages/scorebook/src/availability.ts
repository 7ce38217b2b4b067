import type { ClubStatus } from "@hotcorner/rules";

const OUT_REASONS = {
  injured: "injured",
  afterStart: "resting after a start",
  afterLongRelief: "resting after long relief",
  afterThreeDays: "resting after three days in a row",
  shareUsed: "has used his share of playing time",
  elsewhere: "not with the club on this day",
} as const;

/** Why a player cannot play today: the code that is stored as his status's `out`. */
export type OutReason = keyof typeof OUT_REASONS;

/** The words for a status's `out`. A log from release 1.0.0 holds the words themselves, which pass unchanged. */
export function tellOut(out: string): string {
  return Object.hasOwn(OUT_REASONS, out) ? OUT_REASONS[out as OutReason] : out;
}

/** A club's status as replies give it, with each reason in words. */
export function tellStatus(status: ClubStatus): ClubStatus {
  return Object.fromEntries(
    Object.entries(status).map(([id, player]) => [id, player.out ? { ...player, out: tellOut(player.out) } : player]),
  );
}
