import { SIDES } from "@hotcorner/rules";
import type { BoxScore } from "../box-score";

type Cell = string | number | null;

/** A table in plain text, with names to the left and figures to the right. */
export function aligned(rows: readonly (readonly Cell[])[], gap: string = "  "): string {
  const texts = rows.map((row) => row.map((cell) => String(cell ?? "")));
  const widths = (texts[0] ?? []).map((_, column) => Math.max(...texts.map((row) => row[column]?.length ?? 0)));
  const padded = (text: string, column: number): string =>
    text[column === 0 ? "padEnd" : "padStart"](widths[column] ?? 0);
  return texts.map((row) => row.map(padded).join(gap).trimEnd()).join("\n");
}

/** The score by innings. */
export function lineText(box: BoxScore, gap?: string): string {
  const innings = Array.from({ length: box.innings }, (_, index) => index + 1);
  const clubs = SIDES.map((side) => box[side]).map(({ title, runs, R, H, E }) => [title, ...runs, "", R, H, E]);
  return aligned([[box.final ? "Final" : "In play", ...innings, "", "R", "H", "E"], ...clubs], gap);
}
