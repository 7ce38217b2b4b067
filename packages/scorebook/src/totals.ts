import { BATTING_COUNTS, PITCHING_COUNTS, type BattingCounts, type Named, type PitchingCounts } from "./lines";

type Played = Named & { readonly G: number };

/** One club over several games. */
export interface Totals {
  readonly games: number;
  readonly R: number;
  readonly H: number;
  readonly E: number;
  /** Most plate appearances first. */
  readonly batting: readonly (Played & BattingCounts)[];
  /** Most innings first. */
  readonly pitching: readonly (Played & PitchingCounts)[];
}

/** Totals that are still being added to: players by id, in the order that they first played. */
export interface RunningTotals extends Omit<Totals, "batting" | "pitching"> {
  readonly batting: ReadonlyMap<string, Played & BattingCounts>;
  readonly pitching: ReadonlyMap<string, Played & PitchingCounts>;
}

/** A count that is left out is 0, and a line with no `G` is one game's. */
type Line<Count extends string> = Named & { readonly [Name in Count | "G"]?: number | undefined };

/** One club's side of a box score, or with `games`, its totals. */
export interface ClubLines extends Pick<Totals, "R" | "H" | "E"> {
  readonly games?: number;
  readonly batting: readonly Line<keyof BattingCounts>[];
  readonly pitching: readonly Line<keyof PitchingCounts>[];
}

export const NO_TOTALS: RunningTotals = { games: 0, R: 0, H: 0, E: 0, batting: new Map(), pitching: new Map() };

function withLines<Count extends string>(
  players: ReadonlyMap<string, Played & Record<Count, number>>,
  counts: readonly Count[],
  lines: readonly Line<Count>[],
): Map<string, Played & Record<Count, number>> {
  const updated = new Map(players);
  for (const line of lines) {
    const earlier = updated.get(line.id);
    const total = { ...earlier, id: line.id, name: line.name, G: (earlier?.G ?? 0) + (line.G ?? 1) };
    for (const count of counts) (total as Record<Count, number>)[count] = (earlier?.[count] ?? 0) + (line[count] ?? 0);
    updated.set(line.id, total as Played & Record<Count, number>);
  }
  return updated;
}

export function addToTotals(running: RunningTotals, more: ClubLines): RunningTotals {
  return {
    games: running.games + (more.games ?? 1),
    R: running.R + more.R,
    H: running.H + more.H,
    E: running.E + more.E,
    batting: withLines(running.batting, BATTING_COUNTS, more.batting),
    pitching: withLines(running.pitching, PITCHING_COUNTS, more.pitching),
  };
}

export function sortedTotals({ batting, pitching, ...club }: RunningTotals): Totals {
  return {
    ...club,
    batting: [...batting.values()].sort((a, b) => b.PA - a.PA),
    pitching: [...pitching.values()].sort((a, b) => b.outs - a.outs),
  };
}

export function totals(games: readonly ClubLines[]): Totals {
  return sortedTotals(games.reduce(addToTotals, NO_TOTALS));
}
