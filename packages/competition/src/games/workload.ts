import type { PlayerId } from "@hotcorner/rules";
import type { ClubReport } from "./report";

export interface Outing {
  readonly day: number;
  readonly starter: boolean;
  readonly batters: number;
}

export interface PlayerWork {
  /** Plate appearances. */
  readonly turns: number;
  /** As a pitcher. */
  readonly outs: number;
  readonly starts: number;
  readonly reliefGames: number;
  /** His last three, latest first. */
  readonly outings: readonly Outing[];
  /** The count of his club's games after which he is fit again. */
  readonly hurtUntil: number;
}

/** What a club's games have taken out of its players. */
export interface Workload {
  readonly games: number;
  readonly players: ReadonlyMap<PlayerId, PlayerWork>;
}

export const NO_WORKLOAD: Workload = { games: 0, players: new Map() };

const NO_WORK: PlayerWork = { turns: 0, outs: 0, starts: 0, reliefGames: 0, outings: [], hurtUntil: 0 };

export function workOf({ players }: Workload, player: PlayerId): PlayerWork {
  return players.get(player) ?? NO_WORK;
}

export function workloadAfter(
  before: Workload,
  day: number,
  report: Pick<ClubReport, "batting" | "outings" | "injuries"> & Partial<Pick<ClubReport, "pitching">>,
): Workload {
  const after = { games: before.games + 1, players: new Map(before.players) };
  for (const { id, PA = 0 } of report.batting) {
    const work = workOf(after, id);
    after.players.set(id, { ...work, turns: work.turns + PA });
  }
  for (const { pitcher, starter, batters } of report.outings) {
    const work = workOf(after, pitcher);
    after.players.set(pitcher, {
      ...work,
      outs: work.outs + (report.pitching?.find(({ id }) => id === pitcher)?.outs ?? 0),
      starts: work.starts + Number(starter),
      reliefGames: work.reliefGames + Number(!starter),
      outings: [{ day, starter, batters }, ...work.outings.slice(0, 2)],
    });
  }
  for (const { player, games } of report.injuries) {
    after.players.set(player, { ...workOf(after, player), hurtUntil: after.games + games });
  }
  return after;
}
