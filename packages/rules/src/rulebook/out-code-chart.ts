import { CHTS, outChart } from "../charts/outs";
import type { Conditions } from "../club";
import { OUT_CODES } from "../out-code";
import type { PrintedChart } from "./printed-chart";

/** The out codes for a club that bats under these conditions. */
export function outCodeChart(conditions: Conditions): PrintedChart {
  const serials = (table: readonly string[], code: string): string =>
    [...new Set([table.indexOf(code) + 1, table.lastIndexOf(code) + 1])].join("-");
  return {
    title: "Out codes",
    columns: ["Code", ...CHTS],
    rows: OUT_CODES.map((code) => [code, ...CHTS.map((cht) => serials(outChart(cht, conditions), code))]),
  };
}
