import { DataError } from "../statistics/data-error";
import { FIRST_SEASON, type SeasonRecord } from "../statistics/records";
import { SeasonBuilder } from "./season-builder";
import { findTable, listSource } from "./source";
import { Table } from "./table";

/** `done` runs from 0 to 1. */
export type Progress = (done: number, step: string) => void;

interface Reading {
  /** Older releases' names follow the present one. */
  readonly names: readonly string[];
  readonly columns: readonly string[];
  readonly optional?: true;
  readonly add: "addTeams" | "addPeople" | "addBatting" | "addPitching" | "addFielding" | "addAppearances";
}

const STINT = ["playerID", "yearID", "teamID"];
const FIELDING = [...STINT, "POS", "G", "PO", "A", "E"];

const READINGS: readonly Reading[] = [
  { names: ["Teams"], columns: ["yearID", "teamID", "lgID", "name", "G", "W", "L", "R", "RA"], add: "addTeams" },
  { names: ["People", "Master"], columns: ["playerID", "nameFirst", "nameLast", "bats", "throws"], add: "addPeople" },
  { names: ["Batting"], columns: [...STINT, "G", "AB", "R", "H", "2B", "3B", "HR", "BB", "SO"], add: "addBatting" },
  {
    names: ["Pitching"],
    columns: [...STINT, "G", "GS", "CG", "IPouts", "H", "R", "ER", "HR", "BB", "SO"],
    add: "addPitching",
  },
  { names: ["Fielding"], columns: FIELDING, add: "addFielding" },
  { names: ["FieldingOFsplit"], columns: FIELDING, optional: true, add: "addFielding" },
  { names: ["Appearances"], columns: [...STINT, "G_p", "G_c", "G_lf", "G_cf", "G_rf"], add: "addAppearances" },
];

/** Every season since 1901 in a Lahman folder or zip. */
export function readLahman(path: string, progress: Progress = () => {}): SeasonRecord[] {
  const files = listSource(path);
  const readings = READINGS.map((reading) => ({ ...reading, file: findTable(files, reading.names) }));
  const missing = readings.filter(({ file, optional }) => !file && !optional).map(({ names }) => `${names[0]}.csv`);
  if (missing.length > 0) {
    throw new DataError(`${path}: no ${missing.join(", ")}. Give the CSV release of the Lahman database.`);
  }

  const builder = new SeasonBuilder();
  const bytes = readings.reduce((sum, { file }) => sum + (file?.size ?? 0), 1);
  let read = 0;
  for (const { file, names, columns, add } of readings) {
    if (!file) continue;
    progress(read / bytes, `reading ${names[0]}`);
    builder[add](new Table(file, columns));
    read += file.size;
  }
  const seasons = builder.seasons();
  if (seasons.length === 0) throw new DataError(`${path}: Teams lists no club since ${FIRST_SEASON}.`);
  return seasons;
}
