import type { RealStatistics } from "@hotcorner/protocol";
import type { Club, PlayerId } from "@hotcorner/rules";
import type { TemplateResult } from "lit";
import { statTables } from "../../ui/clubs/stat-table";

/** What the club's players really did, the busiest first. */
export function realSeason(club: Club, statistics: RealStatistics): TemplateResult {
  const names = new Map([...club.batters, ...club.pitchers].map(({ id, name }) => [id, name]));
  const carded = <Line extends { id: PlayerId }>(lines: readonly Line[]): (Line & { name: string })[] =>
    lines.flatMap((line) => (names.has(line.id) ? { ...line, name: names.get(line.id) as string } : []));
  const batting = carded(statistics.batting)
    .filter((line) => line.AB)
    .sort((one, other) => Number(other.AB) - Number(one.AB));
  const pitching = carded(statistics.pitching)
    .map((line) => ({ ...line, outs: Number(line.IPouts) }))
    .sort((one, other) => other.outs - one.outs);
  return statTables(batting, pitching);
}
