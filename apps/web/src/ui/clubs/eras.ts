/** Each era with its first season, latest first. */
const ERAS = [
  [2006, "The modern game"],
  [1994, "The long ball"],
  [1977, "Free agency"],
  [1961, "Expansion"],
  [1947, "Integration"],
  [1920, "The live ball"],
  [0, "The dead ball"],
] as const;

/** Clubs under the names of their eras, in the order that they come. */
export function byEra<Club extends { readonly year: number }>(clubs: readonly Club[]): [string, Club[]][] {
  const eras = new Map<string, Club[]>();
  for (const club of clubs) {
    const name = ERAS.find(([first]) => club.year >= first)?.[1] ?? "";
    eras.set(name, [...(eras.get(name) ?? []), club]);
  }
  return [...eras];
}
