import { RehearsalError } from "@hotcorner/rules";
import { isDeepStrictEqual } from "node:util";
import { BadInput } from "../bad-input";
import { FIELDS, readScenario, type Step } from "./file";
import { ScenarioGame, type Line } from "./play";

function missed({ expect = {} }: Step, line: Line): string[] {
  return FIELDS.filter((field) => field in expect && !isDeepStrictEqual(expect[field], line[field])).map(
    (field) => `${field} is ${JSON.stringify(line[field])}, not the expected ${JSON.stringify(expect[field])}`,
  );
}

export function playThrough(file: string): { lines: Line[]; misses: string[] } {
  const scenario = readScenario(file);
  const game = new ScenarioGame(scenario);
  const lines: Line[] = [];
  const misses = scenario.plays.flatMap((step, index) => {
    const place = `${file}: step ${index + 1}`;
    try {
      for (let count = 0; count < (step.repeat ?? 1); count++) lines.push(game.play(step));
    } catch (error) {
      throw error instanceof RehearsalError ? new BadInput(`${place}: ${error.message}`) : error;
    }
    return missed(step, lines.at(-1) as Line).map((miss) => `${place}: ${miss}`);
  });
  return { lines, misses };
}

export function asTable(lines: readonly Line[]): string[] {
  const rows = [FIELDS, ...lines.map((line) => FIELDS.map((field) => String(line[field] ?? "") || "-"))];
  const widths = FIELDS.map((_, column) => rows.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}
