import { writeFileSync } from "node:fs";
import type { ClubLibrary, Note, Progress } from "@hotcorner/cards";
import type { Command } from "commander";
import { BadInput } from "./bad-input";
import { withLibrary } from "./open-library";
import type { DataOption } from "./options";

interface ImportOptions extends DataOption {
  readonly starters?: string;
}

/** Runs an import with a progress bar, and prints its notes afterwards. */
async function withProgress<T>(work: (progress: Progress, note: Note) => Promise<T>): Promise<T> {
  const { SingleBar } = (await import("cli-progress")).default;
  const bar = new SingleBar({
    format: "{bar} {percentage}% {step}",
    barsize: 30,
    noTTYOutput: true,
    hideCursor: false,
  });
  let shown: string | null = null;
  const progress = (done: number, step: string): void => {
    if (shown === null) bar.start(1, 0, { step });
    bar.update(done, { step });
    // The import seldom yields, so the bar's own timer may not fire.
    if (step !== shown) bar.render();
    shown = step;
  };
  const notes: string[] = [];
  let result;
  try {
    result = await work(progress, (note) => notes.push(note));
    progress(1, "done");
  } finally {
    bar.stop();
  }
  for (const note of notes) console.error(`Note: ${note}`);
  return result;
}

function span(years: readonly number[]): string {
  return years.length > 1 ? `${years.length} seasons, ${years[0]} to ${years.at(-1)},` : `${years[0]}`;
}

async function loadStatistics(path: string, data: string): Promise<void> {
  const { importSeasons } = await import("@hotcorner/cards");
  const clubs = await withProgress((progress, note) => importSeasons(path, data, progress, note));
  const fielded = clubs.filter(({ lacks }) => !lacks);
  const years = [...new Set(fielded.map(({ year }) => year))];
  console.log(`Imported ${fielded.length} ${fielded.length === 1 ? "club" : "clubs"} of ${span(years)} into ${data}.`);
  if (fielded.length === clubs.length) return;
  console.log(`The statistics cannot field ${clubs.length - fielded.length} more:`);
  for (const reason of new Set(clubs.flatMap(({ lacks }) => lacks ?? []))) {
    const ids = clubs.filter(({ lacks }) => lacks === reason).map(({ id }) => id);
    console.log(`  ${reason} (${ids.length}): ${ids.slice(0, 6).join(", ")}${ids.length > 6 ? " and others" : ""}`);
  }
}

async function loadGames(paths: readonly string[], data: string, library: ClubLibrary): Promise<void> {
  const { importHistory } = await import("@hotcorner/retrosheet/history");
  const { counted, RETROSHEET_NOTICE } = await import("@hotcorner/scorebook");
  const found = await withProgress((progress, note) => importHistory(paths, data, progress, note));
  const games = [...found.values()].reduce((sum, count) => sum + count);
  console.log(`Imported ${counted(games, "game")} of ${span([...found.keys()])} into ${data}.\n${RETROSHEET_NOTICE}`);
  if ([...found.keys()].some((year) => library.hasSeason(year))) return;
  console.log("They can be replayed now. To take them over, import the Lahman database too: it makes the cards.");
}

/** A path without event files is taken for Lahman's, whose reader says what it lacks. */
async function load(paths: readonly string[], data: string, library: ClubLibrary): Promise<void> {
  const { eachDownload, isEventFile } = await import("@hotcorner/retrosheet/history");
  const { isLahman } = await import("@hotcorner/cards");
  const withGames: string[] = [];
  for (const path of paths) {
    const holds = { games: false, statistics: false };
    await eachDownload(path, (files) => {
      holds.games ||= files.some(isEventFile);
      holds.statistics ||= isLahman(files);
    });
    if (holds.games) withGames.push(path);
    if (holds.statistics || !holds.games) await loadStatistics(path, data);
  }
  if (withGames.length > 0) await loadGames(withGames, data, library);
}

const WHERE_TO_DOWNLOAD = `
The Lahman database is at https://sabr.org/lahman-database/ (the comma-delimited version).
Retrosheet's event files are at https://www.retrosheet.org/game.htm (a season, a decade or all post-seasons).`;

export function addImportCommand(program: Command): void {
  program
    .command("import")
    .description("load the Lahman database, for every club since 1901, or Retrosheet's event files, for real games")
    .argument("<path...>", "folders or zips, as they are downloaded")
    .option("--starters <file>", "also write the starter clubs' cards to this file (for contributors)")
    .addHelpText("after", WHERE_TO_DOWNLOAD)
    .action((paths: string[], { data, starters }: ImportOptions) =>
      withLibrary(data, async (library) => {
        await load(paths, data, library);
        if (starters === undefined) return;
        const text = (await import("@hotcorner/cards")).printStarters(library);
        try {
          writeFileSync(starters, text);
        } catch (error) {
          throw new BadInput(`${starters}: cannot be written (${(error as Error).message}).`);
        }
        console.log(`Wrote the starter clubs to ${starters}.`);
      }),
    );
}
