// Writes baselines.json and parks.json: node scripts/run.mjs packages/cards/src/dealing/measuring/write-baselines.ts LAHMAN
import { writeFileSync } from "node:fs";
import { readLahman } from "../../lahman/read-lahman";
import { CREDIT } from "../../maker/make-clubs";
import { Scout, yearsAround } from "../../scouting/scout";
import { surveySeason } from "../../scouting/season-survey";
import { toRow } from "../baseline-row";
import { measureLeagues } from "./measure-leagues";
import { rateParks } from "./rate-parks";

const FOLDER = "packages/cards/src/dealing";

/** One entry to a line, so that a change shows where it is. */
function write(
  file: string,
  heading: object,
  name: string,
  entries: Iterable<readonly [string | number, unknown]>,
): void {
  const lines = [...entries].map(([key, value]) => `"${key}":${JSON.stringify(value)}`);
  const opening = JSON.stringify({ credit: CREDIT, ...heading }).slice(0, -1);
  writeFileSync(`${FOLDER}/${file}`, `${opening},"${name}":{\n${lines.join(",\n")}}}\n`);
}

const [lahman] = process.argv.slice(2);
if (!lahman) throw new Error("Give the folder or zip of the Lahman database.");

const seasons = (await readLahman(lahman)).sort((a, b) => a.year - b.year);
const surveys = seasons.map(surveySeason);
const rows = seasons.map((season) => {
  const around = surveys.filter(({ year }) => yearsAround(season.year).includes(year));
  const leagues = [...measureLeagues(season, new Scout(season.year, around))].map(([name, baseline]) => [
    name,
    toRow(baseline),
  ]);
  return [season.year, Object.fromEntries(leagues)] as const;
});
write("baselines.json", {}, "seasons", rows);
const { clubs, leagues } = await rateParks(lahman);
write("parks.json", { lastSeason: seasons.at(-1)?.year, leagues }, "clubs", clubs);
