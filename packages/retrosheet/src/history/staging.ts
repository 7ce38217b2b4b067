import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { causeOf, DataError, MissingOrDamaged } from "@hotcorner/cards";
import { seasonWith, type GameDigest, type Names, type SeasonRecord } from "./season-record";
import { seasonFile, seasonText, type HistoryStore } from "./store";

/** What an import has read so far. It waits on disk, so that only one season is ever in memory, and a fault stores nothing. */
export class Staging {
  private readonly folder: string;
  /** The year of each season file that has new games. */
  private readonly years = new Map<string, number>();

  constructor(private readonly store: HistoryStore) {
    this.folder = this.onDisk(() => {
      mkdirSync(store.folder, { recursive: true });
      return mkdtempSync(join(store.folder, ".import-"));
    });
  }

  addGame(game: GameDigest): void {
    const year = parseInt(game.stored.date, 10);
    const file = seasonFile(year, game.stored.series === null ? "regular" : "post");
    this.years.set(file, year);
    this.append(`${file}.games`, game);
  }

  addNames(year: number, names: Names): void {
    this.append(`${year}.names`, names);
  }

  /** Merges the new games into their seasons. Nothing is replaced until all has been written. */
  commit(progress: (done: number) => void): void {
    [...this.years].forEach(([file, year], done) => {
      progress(done / this.years.size);
      const lists = this.rows<Names>(`${year}.names`);
      const names = { clubs: lists.flatMap(({ clubs }) => clubs), hands: lists.flatMap(({ hands }) => hands) };
      const season = seasonWith(this.earlier(file), this.rows<GameDigest>(`${file}.games`), names);
      this.onDisk(() => writeFileSync(join(this.folder, file), seasonText(season)));
    });
    for (const file of this.years.keys())
      this.onDisk(() => renameSync(join(this.folder, file), join(this.store.folder, file)));
  }

  discard(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Importing again is the cure for a damaged season, so that must not stop it. */
  private earlier(file: string): SeasonRecord | null {
    try {
      return this.store.read(file);
    } catch (error) {
      if (!(error instanceof MissingOrDamaged)) throw error;
      return null;
    }
  }

  private append(name: string, row: object): void {
    this.onDisk(() => appendFileSync(join(this.folder, name), `${JSON.stringify(row)}\n`));
  }

  private rows<Row>(name: string): Row[] {
    const path = join(this.folder, name);
    const lines = existsSync(path) ? readFileSync(path, "utf8").trimEnd().split("\n") : [];
    return lines.map((line) => JSON.parse(line) as Row);
  }

  private onDisk<T>(write: () => T): T {
    try {
      return write();
    } catch (error) {
      throw new DataError(`${this.store.folder}: cannot be written (${causeOf(error)}).`);
    }
  }
}
