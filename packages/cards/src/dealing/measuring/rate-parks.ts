import { readTable } from "../../lahman/read-lahman";
import { roundTo, sum } from "../../math/sums";
import { FIRST_SEASON } from "../../statistics/records";
import { RUNS_PER_STEP, type Tenancy } from "../parks";

/**
 * Lahman's factors, for batters and for pitchers, are halved for a season with half its games away. A park with
 * neither is rated neutral.
 */
function ratingOf(factors: readonly number[]): number {
  const known = factors.filter((factor) => factor > 0);
  if (known.length === 0) return 0;
  const percent = 2 * (known.reduce((total, factor) => total + factor) / known.length - 100);
  return Math.trunc(percent / (100 * RUNS_PER_STEP));
}

export interface ParkRatings {
  /** Each club's parks, by its team id. */
  readonly clubs: ReadonlyMap<string, readonly Tenancy[]>;
  /** The mean rating of each league in each season, where it is not neutral. */
  readonly leagues: Readonly<Record<string, number>>;
}

/** From a Lahman folder or zip. */
export async function rateParks(path: string): Promise<ParkRatings> {
  const teams = await readTable(path, "Teams", ["yearID", "lgID", "teamID", "name", "park", "BPF", "PPF"]);
  const rows = [...teams.rows()].map((row) => ({ row, year: teams.count(row, "yearID") }));
  const clubs = new Map<string, [firstYear: number, name: string, ratings: number[]][]>();
  const leagues = new Map<string, number[]>();
  for (const { row, year } of rows.filter(({ year }) => year >= FIRST_SEASON).sort((a, b) => a.year - b.year)) {
    const team = teams.key(row, "teamID").toUpperCase();
    const name = teams.text(row, "park") || teams.text(row, "name");
    const rating = ratingOf([teams.count(row, "BPF"), teams.count(row, "PPF")]);
    const tenancies = clubs.get(team) ?? [];
    const last = tenancies.at(-1);
    if (last?.[1] === name && last[0] + last[2].length === year) last[2].push(rating);
    else clubs.set(team, [...tenancies, [year, name, [rating]]]);
    const league = `${year} ${teams.key(row, "lgID").toUpperCase()}`;
    leagues.set(league, [...(leagues.get(league) ?? []), rating]);
  }
  const means = [...leagues].map(
    ([league, ratings]) => [league, roundTo(sum(ratings, (rating) => rating) / ratings.length, 1)] as const,
  );
  return { clubs, leagues: Object.fromEntries(means.filter(([, mean]) => mean !== 0)) };
}
