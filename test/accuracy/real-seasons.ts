import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ClubLibrary, importSeasons } from "@hotcorner/cards";
import { scratch } from "../support/hotcorner";
import { needsShared, SHARED } from "../support/needs";

export const HAS_LAHMAN = needsShared("data/lahman", "the Lahman tables");

/** HOTCORNER_EVERY_SEASON=1 widens these tests from a season or two of each era to all of them. */
export const YEARS = process.env.HOTCORNER_EVERY_SEASON
  ? Array.from({ length: 125 }, (_, n) => 1901 + n)
  : [1901, 1914, 1930, 1943, 1968, 1989, 2007, 2023];

/** An import reads only the clubs that Teams lists, so cutting that table down makes a quick one. */
export async function importYears(years: readonly number[]) {
  const [source, folder, data] = [join(SHARED, "data/lahman"), scratch(), scratch()];
  for (const name of readdirSync(source)) if (name !== "Teams.csv") symlinkSync(join(source, name), join(folder, name));
  const [headings, ...teams] = readFileSync(join(source, "Teams.csv"), "utf8").split("\n");
  const kept = teams.filter((row) => years.includes(parseInt(row)));
  writeFileSync(join(folder, "Teams.csv"), [headings, ...kept].join("\n"));
  await importSeasons(folder, data);
  return { data, library: new ClubLibrary(data) };
}
