import { withSource } from "../source/source";
import type { SourceFile } from "../source/zip";
import { DataError } from "../statistics/data-error";
import { FIRST_SEASON, type SeasonRecord } from "../statistics/records";
import { filesNamed, findTables } from "./find-tables";
import { SeasonBuilder } from "./season-builder";
import { Table, type TableLayout } from "./table";

/** `done` runs from 0 to 1. */
export type Progress = (done: number, step: string) => void;

/** Hears of what the tables hold, or lack, that an import does without. */
export type Note = (note: string) => void;

interface Reading extends TableLayout {
  /** Older releases' names follow the present one. */
  readonly names: readonly [string, ...string[]];
  readonly optional?: true;
  readonly add: "addTeams" | "addPeople" | "addBatting" | "addPitching" | "addFielding" | "addAppearances";
}

/** Each limit is over ten times what the 2025 release needs. */
const LARGEST_TABLE = 128 << 20;
const MOST_ROWS = { clubs: 50_000, people: 300_000, stints: 2_000_000 };

const STINT = ["playerID", "yearID", "teamID"];
const FIELDING = [...STINT, "POS", "G", "PO", "A", "E"];

function stints(name: string, add: Reading["add"], columns: readonly string[]): Reading {
  return { names: [name], columns, mostRows: MOST_ROWS.stints, add };
}

export const READINGS: readonly Reading[] = [
  {
    names: ["Teams"],
    columns: ["yearID", "teamID", "lgID", "name", "G", "W", "L", "R", "RA"],
    mostRows: MOST_ROWS.clubs,
    add: "addTeams",
  },
  {
    names: ["People", "Master"],
    columns: ["playerID", "nameFirst", "nameLast", "bats", "throws"],
    mostRows: MOST_ROWS.people,
    add: "addPeople",
  },
  stints("Batting", "addBatting", [...STINT, "G", "AB", "R", "H", "2B", "3B", "HR", "BB", "SO"]),
  stints("Pitching", "addPitching", [...STINT, "G", "GS", "CG", "IPouts", "H", "R", "ER", "HR", "BB", "SO"]),
  stints("Fielding", "addFielding", FIELDING),
  { ...stints("FieldingOFsplit", "addFielding", FIELDING), optional: true },
  stints("Appearances", "addAppearances", [...STINT, "G_p", "G_c", "G_lf", "G_cf", "G_rf"]),
];

const NAMES = READINGS.map(({ names }) => names);

/** Whether a folder or zip holds Lahman's tables. Retrosheet's downloads have a Teams or a Batting too, but no People. */
export function isLahman(files: readonly SourceFile[]): boolean {
  return filesNamed(files, ["People", "Master"]).length > 0;
}

/** One table by itself. */
export function readTable(path: string, name: string, columns: readonly string[]): Promise<Table> {
  return withSource(path, async (files) => {
    const file = findTables(files, NAMES)[NAMES.findIndex(([first]) => first === name)];
    if (!file) throw new DataError(`${path}: no ${name}.csv.`);
    return new Table(file.name, await file.read(LARGEST_TABLE), { columns, mostRows: MOST_ROWS.stints });
  });
}

/** Every season since 1901 in a Lahman folder or zip. */
export function readLahman(path: string, progress?: Progress, note: Note = () => {}): Promise<SeasonRecord[]> {
  return withSource(path, async (all) => {
    const files = findTables(all, NAMES);
    const missing = READINGS.filter(({ optional }, at) => !files[at] && !optional).map(({ names }) => names[0]);
    if (missing.length > 0) {
      throw new DataError(
        `${path}: no ${missing.join(".csv, ")}.csv. Give the CSV release of the Lahman database, or Retrosheet's event files.`,
      );
    }

    const builder = new SeasonBuilder();
    const bytes = files.reduce((sum, file) => sum + (file?.size ?? 0), 1);
    let read = 0;
    for (const [at, reading] of READINGS.entries()) {
      const file = files[at];
      if (!file) continue;
      progress?.(read / bytes, `reading ${reading.names[0]}`);
      const table = new Table(file.name, await file.read(LARGEST_TABLE), reading);
      builder[reading.add](table);
      table.notes().forEach((each) => note(each));
      read += file.size;
    }
    const seasons = builder.seasons();
    if (seasons.length === 0) throw new DataError(`${path}: Teams lists no club since ${FIRST_SEASON}.`);
    return seasons;
  });
}
