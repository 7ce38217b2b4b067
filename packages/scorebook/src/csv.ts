import { opponent, SIDES } from "@hotcorner/rules";
import type { BoxScore, ClubBox } from "./box-score";
import { BATTING_COUNTS, FIELDING_COUNTS, PITCHING_COUNTS } from "./lines";

type Cell = string | number;

const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";

/** What a spreadsheet would take for a formula, a number or a date, or a truth value. */
const MISREAD = [
  /^[\t\r\n]|^\s*[=+\-@＝＋－＠]/,
  /^[\s$(.]*\d[\d\s.,:/%)e+-]*$/i,
  new RegExp(`^(${MONTH}[ -]\\d+|\\d+[ -]${MONTH}([ -]\\d+)?|true|false)$`, "i"),
];

function cell(value: Cell): string {
  if (typeof value === "number") return String(value);
  const text = MISREAD.some((pattern) => pattern.test(value)) ? `'${value}` : value;
  // Semicolons and tabs are quoted too: some spreadsheets split on them, and what follows would start a cell.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The byte order mark is what makes Excel read accents as UTF-8. */
export function csvText(rows: readonly (readonly Cell[])[]): string {
  return `\uFEFF${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}

function table(boxes: readonly BoxScore[], columns: readonly string[], rows: (club: ClubBox) => Cell[][]): string {
  const body = boxes.flatMap((box) =>
    SIDES.flatMap((side) =>
      rows(box[side]).map((row) => [box.gameId, side, box[side].name, box[opponent(side)].name, ...row]),
    ),
  );
  const header = ["game", "side", "club", "opponent", "id", "name", ...columns];
  return csvText([header, ...body]);
}

/** Three tables by file name, with a row for each player in each game. */
export function statisticsCsv(boxes: readonly BoxScore[]): Map<string, string> {
  const batting = table(boxes, ["slot", "positions", ...BATTING_COUNTS], (club) =>
    club.batting.map((line) => [
      line.id,
      line.name,
      line.slot + 1,
      line.positions.join("-"),
      ...BATTING_COUNTS.map((name) => line[name]),
    ]),
  );
  const pitching = table(boxes, PITCHING_COUNTS, (club) =>
    club.pitching.map((line) => [line.id, line.name, ...PITCHING_COUNTS.map((name) => line[name])]),
  );
  const fielding = table(boxes, ["position", ...FIELDING_COUNTS], (club) =>
    club.fielding.map((line) => [line.id, line.name, line.position, ...FIELDING_COUNTS.map((name) => line[name])]),
  );
  return new Map(Object.entries({ "batting.csv": batting, "pitching.csv": pitching, "fielding.csv": fielding }));
}
