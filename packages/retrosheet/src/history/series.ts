import type { RealGame } from "../reading/real-game";

/** By the letters after the year in a file's name, as in 1995ALD1.EVE. */
const BY_FILE: readonly (readonly [RegExp, string])[] = [
  [/^WS$/, "World Series"],
  [/^([AN]L)CS$/, "$1 Championship Series"],
  [/^([AN]L)D.$/, "$1 Division Series"],
  [/^([AN]L)W.$/, "$1 Wild Card"],
  [/^AS\d?$/, "All-Star Game"],
];

/** By `info,gametype`, which only newer files have. A tie-breaking `playoff` belongs to the regular season. */
const BY_TYPE = new Map([
  ["worldseries", "World Series"],
  ["championship", "Championship Series"],
  ["lcs", "League Championship Series"],
  ["divisionseries", "Division Series"],
  ["wildcard", "Wild Card"],
  ["allstar", "All-Star Game"],
  ["exhibition", "Exhibition"],
]);

/** Null for a game of the regular season. */
export function seriesName(fileName: string, { info }: RealGame): string | null {
  const code = /\d{4}([A-Z\d]+)\.E[VD]E$/.exec(fileName.toUpperCase())?.[1] ?? "";
  const [pattern, name] = BY_FILE.find(([each]) => each.test(code)) ?? [];
  return pattern && name ? code.replace(pattern, name) : (BY_TYPE.get(info.get("gametype") ?? "") ?? null);
}

/** The same for every game of one series, and empty in the regular season. */
export function seriesKey({ series, clubs }: Pick<RealGame, "clubs"> & { readonly series: string | null }): string {
  return series === null ? "" : [series, ...[clubs.visitor, clubs.home].sort()].join(" ");
}
