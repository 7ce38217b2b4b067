import { OUT_OF_REACH, RUN_DOWN, SINGLE_PAST } from "../charts/range";
import { positionOf, type Fielder } from "../positions";
import { battedBall } from "../out-code";
import type { PrintedChart } from "./printed-chart";

function hitsRunDown(): PrintedChart {
  const rows = Object.entries(RUN_DOWN).flatMap(([hit, chances]) => {
    let first = 1;
    return chances.map(([code, serials]) => {
      const band = (steps: number): string => `${first}-${first + steps * serials - 1}`;
      const row = [hit, positionOf(battedBall(code).fielder), band(2), band(1), code];
      first += 2 * serials;
      return row;
    });
  });
  return {
    title: "Hits run down",
    note: "The serial numbers on which a fielder of good range turns a hit into an out.",
    columns: ["Hit", "Fielder", "Range 1", "Range 2", "Becomes"],
    rows,
  };
}

function outsOutOfReach(): PrintedChart {
  return {
    title: "Outs out of reach",
    note: "The serial numbers on which an out gets by a fielder of poor range. A slow grounder (G..A) becomes 1BF instead, and a deep fly (FD) a double to that field. Pop-ups are always reached.",
    columns: ["Fielder", "Range 4", "Range 5", "Becomes"],
    rows: Object.entries(OUT_OF_REACH).map(([number, serials]) => {
      const fielder = Number(number) as Fielder;
      return [positionOf(fielder), `1-${serials}`, `1-${2 * serials}`, SINGLE_PAST[fielder]];
    }),
  };
}

export function rangeCharts(): PrintedChart[] {
  return [hitsRunDown(), outsOutOfReach()];
}
