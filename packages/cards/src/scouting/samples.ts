import { ratio, sum } from "../math/sums";
import type { PlayerRecord } from "../statistics/records";
import type { Post } from "./stints";

/** What is counted. A post stands for the plays made there. */
export type Measure =
  Post | "errors" | "outfieldAssists" | "runnersCaught" | "steals" | "triples" | "runs" | "doublePlays";

/** What a player did, and what his league's average man would have done with the same chances. */
export interface Sample {
  readonly player: PlayerRecord;
  readonly measure: Measure;
  readonly count: number;
  readonly expected: number;
}

/** `chances` may be on any scale: the league's count is shared out in proportion to them. */
export function samplesOf<T extends { readonly player: PlayerRecord }>(
  measure: Measure,
  league: readonly T[],
  count: (item: T) => number,
  chances: (item: T) => number,
): Sample[] {
  const usual = ratio(sum(league, count), sum(league, chances));
  return league.map((item) => ({ player: item.player, measure, count: count(item), expected: usual * chances(item) }));
}
