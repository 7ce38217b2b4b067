import type { BatterRow, PitcherRow, RealSeason, Stage, StatisticsView } from "@hotcorner/competition";
import { html, nothing, type TemplateResult } from "lit";
import { COLUMNS, type StatLine } from "../../../ui/clubs/stat-table";
import { segments } from "../../../ui/segments";
import type { LeagueState } from "../data/league-state";

type Row = BatterRow | PitcherRow;

export interface StatTables {
  readonly statistics: StatisticsView;
  /** What a row is. By default, a player. */
  readonly subject?: string;
  readonly label: (row: Row) => unknown;
  readonly realOf?: (row: Row) => RealSeason | null | undefined;
  /** The name of a last row that adds up the others. */
  readonly total?: string | undefined;
  readonly pageSize?: number;
}

/** Older seasons did not record these, and on-base percentage counts them as none. */
const UNRECORDED = { HBP: 0, SF: 0 };

function sum(name: string, rows: readonly Row[]): StatLine {
  const total: Record<string, number> = {};
  for (const [count, figure] of rows.flatMap((row) => Object.entries(row))) {
    if (typeof figure === "number" && count !== "G") total[count] = (total[count] ?? 0) + figure;
  }
  return { ...total, name };
}

/** Batting and pitching, with each player's real season under his line where it is known. */
export function leagueStatTables({
  statistics,
  subject = "Player",
  label,
  realOf,
  total,
  pageSize,
}: StatTables): TemplateResult {
  const table = (caption: string, kind: keyof RealSeason, rows: readonly Row[]): TemplateResult | typeof nothing => {
    if (rows.length === 0) return nothing;
    const lines = rows.map((row): StatLine => {
      const real = realOf?.(row)?.[kind];
      return { ...row, label: label(row), beside: real && { ...UNRECORDED, ...real, name: "Real" } };
    });
    return html`<hc-stat-table
      class="panel"
      .caption=${caption}
      .columns=${COLUMNS[kind]}
      .subject=${subject}
      .lines=${lines}
      .total=${total === undefined ? undefined : sum(total, rows)}
      .pageSize=${pageSize ?? Infinity}
    ></hc-stat-table>`;
  };
  return html`${table("Batting", "batting", statistics.batters)}${table("Pitching", "pitching", statistics.pitchers)}`;
}

const STAGES = [
  ["season", "Regular season"],
  ["playoffs", "Play-offs"],
] as const;

/** Only where the league has had both. */
export function stagePicker({ view }: LeagueState, stage: Stage, choose: (stage: Stage) => void): unknown {
  return view.plan.gamesPerTeam > 0 && view.bracket.seeds.length > 0
    ? segments("Games", STAGES, stage, choose)
    : nothing;
}
