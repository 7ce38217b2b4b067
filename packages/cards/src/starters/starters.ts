import type { Club } from "@hotcorner/rules";
import shipped from "./clubs.json";

let clubs: ReadonlyMap<string, Club> | undefined;

/** The one season whose every club ships, so that it can be replayed with no import. */
export const SHIPPED_SEASON = 1941;

/** They are found by id and as a season, and stay out of the lists of clubs. */
export function shippedSeasonClubs(): readonly Club[] {
  return shipped.season as unknown as Club[];
}

/** The famous clubs whose computed cards ship with the product, by id. */
export function starterClubs(): ReadonlyMap<string, Club> {
  return (clubs ??= new Map((shipped.clubs as unknown as Club[]).map((club) => [club.id, club])));
}
