import { BATTER_RESULTS, PITCHER_RESULTS, type Batter, type Card, type Fielding, type Pitcher } from "@hotcorner/rules";
import type { CardRow } from "./card-row";

/*
 * The Estimated column gives each starred rating with the value that it had, as in "era=3.45 bf=28". So a rating that
 * was typed over since can be told from one that is still an estimate.
 */

const GLOVE_RATINGS: Readonly<Record<string, keyof Fielding>> = { fielding: "e", range: "range", arm: "arm", cd: "cd" };

function ranges(card: Card): string {
  return [...new Set([...BATTER_RESULTS, ...PITCHER_RESULTS])].flatMap((result) => card[result] ?? []).join("/");
}

function valueOf(player: Batter | Pitcher, rating: string): string {
  const batting = "batting" in player ? player.batting : player;
  if (rating === "card") return ranges(player.card);
  if (rating === "batting") return ranges(batting.card);
  if (Object.hasOwn(GLOVE_RATINGS, rating)) {
    const gloves = Object.entries(player.fielding).sort(([a], [b]) => a.localeCompare(b));
    return gloves.flatMap(([, glove]) => glove[GLOVE_RATINGS[rating] as keyof Fielding] ?? []).join("/") || "none";
  }
  return String(new Map<string, unknown>(Object.entries({ ...batting, ...player })).get(rating) ?? "none");
}

export function printStars(player: Batter | Pitcher): string | undefined {
  return player.estimated?.map((rating) => `${rating}=${valueOf(player, rating)}`).join(" ");
}

/** Stars what his row left to be estimated, and what it says was. A name with no value, as 1.0.0 wrote it, stays starred. */
export function withStars<T extends Batter | Pitcher>(player: T, row: CardRow): T {
  const stated = [...(row.text("Estimated") ?? "").matchAll(/([a-z]+)(?:=(\S+))?/gi)];
  const unchanged = stated.filter(([, rating, value]) => !value || value === valueOf(player, rating as string));
  const estimated = [...new Set([...unchanged.map(([, rating]) => rating as string), ...row.estimated])];
  return estimated.length > 0 ? { ...player, estimated } : player;
}
