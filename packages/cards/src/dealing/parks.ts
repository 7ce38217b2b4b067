import type { Park } from "@hotcorner/rules";
import shipped from "./parks.json";

/** A club's unbroken run of seasons in one park, with the park's rating in each. */
export type Tenancy = readonly [firstYear: number, name: string, ratings: readonly number[]];

/** A rating is a count of these steps above or below a neutral park's runs. */
export const RUNS_PER_STEP = 0.02;

const TENANCIES = new Map(Object.entries(shipped.clubs as unknown as Record<string, readonly Tenancy[]>));

/** The park of the club with this id, or null if none is known. After the last season rated, a club stays put. */
export function parkOf(clubId: string): Park | null {
  const [id, year, team = ""] = /^(\d{4})-(\w+)$/.exec(clubId.toUpperCase()) ?? [];
  const season = Math.min(Number(year), shipped.lastSeason);
  for (const [firstYear, name, ratings] of TENANCIES.get(team) ?? []) {
    const rating = ratings[season - firstYear];
    if (id && rating !== undefined) return { id, name, runs: Number((1 + RUNS_PER_STEP * rating).toFixed(2)) };
  }
  return null;
}

/** What his own park did to the runs of a player from this club, who played half his games away. */
export function homeParkEffect(clubId: string): number {
  return (1 + (parkOf(clubId)?.runs ?? 1)) / 2;
}
