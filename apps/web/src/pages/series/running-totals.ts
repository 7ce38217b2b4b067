import { BATTING_COUNTS, PITCHING_COUNTS, sum } from "@hotcorner/scorebook/lines";
import type { Totals } from "@hotcorner/scorebook/totals";
import type { TemplateResult } from "lit";
import { statTables } from "../../ui/clubs/stat-table";

/** One club's batting and pitching over the finished games. */
export function runningTotals({ games, batting, pitching }: Totals): TemplateResult {
  const batters = batting.filter((line) => line.PA || line.R || line.SB || line.CS);
  const club = { name: "Total", G: games };
  return statTables(batters, pitching, [
    { ...club, ...sum(BATTING_COUNTS, batting) },
    { ...club, ...sum(PITCHING_COUNTS, pitching) },
  ]);
}
