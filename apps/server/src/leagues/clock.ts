import { deadlineOf, type League } from "@hotcorner/competition";
import type { Uptime } from "../uptime/uptime";
import type { LeagueSecrets, LeagueSnapshot } from "./stored/secrets";

export type LeagueClock = LeagueSecrets["clock"];

/** Names the present pick or round. */
export function stageOf({ season, status, draft, round }: League): string {
  return [season, status, draft?.made, round?.number].join();
}

/** The same object for as long as the pick or round, and its deadline, stay the same. */
export function clockOf({ state, secrets: { clock } }: LeagueSnapshot, now: number): LeagueClock {
  const endsAt = deadlineOf(state);
  if (endsAt === null) return null;
  const of = stageOf(state);
  if (clock?.of !== of) return { of, startedAt: now, endsAt };
  return clock.endsAt === endsAt ? clock : { ...clock, endsAt };
}

/** It stands still while a manager could not have been heard. */
export function clockEnd(clock: LeagueClock, uptime: Uptime): number | null {
  return clock && uptime.endOfClock(clock.startedAt, clock.endsAt);
}
