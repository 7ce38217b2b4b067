import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { readStoredFile } from "@hotcorner/cards";
import { seasonRecord, type SeasonRecord } from "./season-record";

const FORMAT = 1;

export type Phase = "regular" | "post";

export function seasonFile(year: number, phase: Phase): string {
  return `${year}-${phase}.json`;
}

export function seasonText(season: SeasonRecord): string {
  return JSON.stringify({ format: FORMAT, ...season });
}

/** Imported games: a file for each regular season and each post-season. An import replaces a file whole. */
export class HistoryStore {
  readonly folder: string;

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, "history");
  }

  /** In order of year. */
  files(): string[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return names.filter((name) => /^\d{4}-(regular|post)\.json$/.test(name)).sort();
  }

  /** Changes whenever the file is replaced. Null if there is none. */
  revision(file: string): string | null {
    const found = statSync(join(this.folder, file), { throwIfNoEntry: false });
    return found ? `${file} ${found.ino} ${found.mtimeMs}` : null;
  }

  read(file: string): SeasonRecord {
    return readStoredFile(join(this.folder, file), FORMAT, seasonRecord);
  }
}
