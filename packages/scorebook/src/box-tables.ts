import { inningsPitched } from "./averages";
import { decisionsOf } from "./box-notes";
import type { ClubBox } from "./box-score";
import { sum } from "./lines";

export interface BoxRow {
  readonly name: string;
  /** His positions, or a pitcher's decisions. */
  readonly remark: string;
  readonly substitute: boolean;
  readonly figures: readonly (number | string)[];
}

/** One table of a box score as a newspaper sets it. */
export interface BoxTable {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly BoxRow[];
  readonly totals: BoxRow["figures"];
}

const BATTING = ["AB", "R", "H", "RBI", "BB", "SO"] as const;
const PITCHING = ["outs", "H", "R", "ER", "BB", "SO", "HR", "BF"] as const;
const FIELDING = ["PO", "A", "E", "DP"] as const;

function figures<Count extends string>(counts: readonly Count[], line: Record<Count, number>): BoxRow["figures"] {
  return counts.map((count) => (count === "outs" ? inningsPitched(line[count]) : line[count]));
}

/** The totals of earned runs and double plays are the club's own, and not the sums of their columns. */
export function boxTables({ batting, pitching, fielding, ER, DP }: ClubBox): [BoxTable, BoxTable, BoxTable] {
  return [
    {
      title: "Batting",
      columns: BATTING,
      rows: batting.map((line) => ({
        name: line.name,
        remark: line.positions.join("-"),
        substitute: !line.starter,
        figures: figures(BATTING, line),
      })),
      totals: figures(BATTING, sum(BATTING, batting)),
    },
    {
      title: "Pitching",
      columns: ["IP", ...PITCHING.slice(1)],
      rows: pitching.map((line) => ({
        name: line.name,
        remark: decisionsOf(line),
        substitute: false,
        figures: figures(PITCHING, line),
      })),
      totals: figures(PITCHING, { ...sum(PITCHING, pitching), ER }),
    },
    {
      title: "Fielding",
      columns: FIELDING,
      rows: fielding.map((line) => ({
        name: line.name,
        remark: line.position,
        substitute: false,
        figures: figures(FIELDING, line),
      })),
      totals: figures(FIELDING, { ...sum(FIELDING, fielding), DP }),
    },
  ];
}
