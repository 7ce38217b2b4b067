import { basename } from "node:path";
import { DataError, linesOf, TextError, type Line, type Note, type Progress, type SourceFile } from "@hotcorner/cards";
import { readEventFile } from "../reading/event-file";
import { RecordError } from "../reading/record-error";
import { readRosterRow, readTeamRow } from "../reading/rosters";
import { digestOf } from "./season-record";
import { seriesName } from "./series";
import { eachDownload, eventBytesIn, isEventFile } from "./sources";
import { Staging } from "./staging";
import { HistoryStore } from "./store";

/** Five times a whole season joined into one file. */
const LARGEST_FILE = 64 << 20;
/** Four times the fullest season's. */
const MOST_GAMES_A_YEAR = 10_000;
/** The share of an import's time that goes on reading. */
const READING = 0.9;

/** The ids of the games that were read, by year. */
type GamesRead = Map<number, Set<string>>;

async function readLines(file: SourceFile, read: (lines: Iterable<Line>) => void): Promise<void> {
  const bytes = await file.read(LARGEST_FILE);
  try {
    read(linesOf(bytes));
  } catch (error) {
    if (!(error instanceof RecordError || error instanceof TextError)) throw error;
    const line = error instanceof RecordError ? error.line : error.row;
    throw new DataError(`${file.name}${line ? `, line ${line}` : ""}: ${error.message}. No game was stored.`);
  }
}

function readGames(file: SourceFile, staging: Staging, found: GamesRead): Promise<void> {
  return readLines(file, (lines) => {
    for (const read of readEventFile(lines)) {
      const year = parseInt(read.game.date, 10);
      const ids = (found.get(year) ?? new Set<string>()).add(read.game.id);
      if (ids.size > MOST_GAMES_A_YEAR) throw new RecordError(`a year has at most ${MOST_GAMES_A_YEAR} games`);
      found.set(year, ids);
      staging.addGame(digestOf(read, seriesName(file.name, read.game), /\.ED.$/i.test(file.name)));
    }
  });
}

async function readNames(file: SourceFile, staging: Staging): Promise<void> {
  const [, teams, roster] = /^TEAM(\d{4})(?:\.txt)?$|(\d{4})\.ROS$/i.exec(basename(file.name)) ?? [];
  if (teams)
    await readLines(file, (lines) =>
      staging.addNames(Number(teams), { clubs: Array.from(lines, readTeamRow), hands: [] }),
    );
  if (roster)
    await readLines(file, (lines) =>
      staging.addNames(Number(roster), { clubs: [], hands: Array.from(lines, readRosterRow) }),
    );
}

/** Loads Retrosheet's event files into a data folder, and counts the games of each year. A fault stores nothing. */
export async function importHistory(
  paths: readonly string[],
  dataFolder: string,
  progress: Progress = () => {},
  note: Note = () => {},
): Promise<Map<number, number>> {
  let [bytes, read, boxScores] = [0, 0, 0];
  for (const path of paths) bytes += await eventBytesIn(path);
  const found: GamesRead = new Map();
  const staging = new Staging(new HistoryStore(dataFolder));
  try {
    for (const path of paths) {
      await eachDownload(path, async (files) => {
        boxScores += files.filter(({ name }) => /\.EB[A-Z]$/i.test(name)).length;
        for (const file of files) {
          if (isEventFile(file)) {
            progress((READING * read) / bytes, `reading ${/\d{4}/.exec(basename(file.name))?.[0] ?? "games"}`);
            if (file.size === 0) note(`${file.name} is empty.`);
            await readGames(file, staging, found);
            read += file.size;
          } else await readNames(file, staging);
        }
      });
    }
    if (found.size === 0) throw new DataError(`${paths.join(", ")}: the event files hold no game.`);
    staging.commit((done) => progress(READING + (1 - READING) * done, "storing games"));
  } finally {
    staging.discard();
  }
  if (boxScores > 0) note("box-score files (.EBA, .EBN and the like) have no plays, and were left out.");
  return new Map([...found].sort(([a], [b]) => a - b).map(([year, ids]) => [year, ids.size]));
}
