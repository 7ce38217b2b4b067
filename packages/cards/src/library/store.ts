import { mkdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { causeOf, DataError } from "../statistics/data-error";
import type { Progress } from "../lahman/read-lahman";
import { seasonRecord, type SeasonRecord } from "../statistics/records";
import { MissingOrDamaged, readStoredFile } from "./stored-file";

const FORMAT = 1;
const INDEX = "index.json";

const listing = z.object({
  id: z.string(),
  year: z.number(),
  name: z.string(),
  league: z.string(),
  wins: z.number().default(0),
  losses: z.number().default(0),
  /** What the statistics lack, for a club that they cannot field. */
  lacks: z.string().optional(),
});

const index = z.object({ clubs: z.array(listing) });

const names = z.object({
  clubs: z.array(z.object({ id: z.string(), players: z.array(z.object({ id: z.string(), name: z.string() })) })),
});

export type Listing = z.infer<typeof listing>;

/** Imported statistics: a file for each season and an index of the clubs. Cards are made from them on demand. */
export class SeasonStore {
  private readonly folder: string;

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, "seasons");
  }

  /** Changes with every import. */
  revision(): string {
    try {
      const { mtimeMs, ino } = statSync(join(this.folder, INDEX));
      return `${ino} ${mtimeMs}`;
    } catch {
      return "";
    }
  }

  listings(): Listing[] {
    return this.revision() === "" ? [] : this.read(INDEX, index).clubs;
  }

  season(year: number): SeasonRecord {
    return this.read(`${year}.json`, seasonRecord);
  }

  /** Who played for each club, which is much quicker to read than the whole season. */
  names(year: number): z.infer<typeof names>["clubs"] {
    return this.read(`${year}.json`, names).clubs;
  }

  /** Replaces these seasons and keeps the others. Nothing is replaced until all has been written. */
  save(seasons: readonly SeasonRecord[], listings: readonly Listing[], progress: Progress): void {
    const kept = this.soundListings().filter((club) => !seasons.some(({ year }) => year === club.year));
    const files = new Map<string, object>(seasons.map((season) => [`${season.year}.json`, season]));
    files.set(INDEX, { clubs: [...kept, ...listings] });
    const staging = join(this.folder, `.import-${process.pid}`);
    try {
      mkdirSync(staging, { recursive: true });
      try {
        [...files].forEach(([name, content], done) => {
          progress(done / files.size, "storing seasons");
          const text = JSON.stringify({ format: FORMAT, ...content });
          writeFileSync(join(staging, name), withoutZeros(text));
        });
        for (const name of files.keys()) renameSync(join(staging, name), join(this.folder, name));
      } finally {
        rmSync(staging, { recursive: true, force: true });
      }
    } catch (error) {
      throw new DataError(`${this.folder}: cannot be written (${causeOf(error)}).`);
    }
  }

  /** Importing again is the cure for a damaged index, so that must not stop it. */
  private soundListings(): Listing[] {
    try {
      return this.listings();
    } catch (error) {
      if (!(error instanceof MissingOrDamaged)) throw error;
      return [];
    }
  }

  private read<T>(name: string, schema: z.ZodType<T>): T {
    return readStoredFile(join(this.folder, name), FORMAT, schema);
  }
}

/** Halves the files. A quote inside a name is escaped, so only a key can match. */
function withoutZeros(json: string): string {
  return json.replace(/,"\w+":0(?=[,}])/g, "");
}
