import type { Park, Source } from "@hotcorner/rules";
import shipped from "./parks.json";

/** A club's unbroken run of seasons in one park, with the park's rating in each. */
export type Tenancy = readonly [firstYear: number, name: string, ratings: readonly number[]];

/** A rating is a count of these steps above or below a neutral park's runs. */
export const RUNS_PER_STEP = 0.02;

const TENANCIES = new Map(Object.entries(shipped.clubs as unknown as Record<string, readonly Tenancy[]>));

/** The mean rating of each league's parks, by its year and name, as in "1955 AL". */
const LEAGUE_RATINGS = new Map(Object.entries(shipped.leagues));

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

/** What parks did to the runs of a player who had half his games at home, and half around his league. */
export function ownParksEffect({ club, year, league }: Source): number {
  const away = LEAGUE_RATINGS.get(`${Math.min(year, shipped.lastSeason)} ${league}`) ?? 0;
  return ((parkOf(club)?.runs ?? 1) + 1 + RUNS_PER_STEP * away) / 2;
}
