import {
  chmodSync,
  closeSync,
  cpSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "libsql";
import { databaseFile, existingDatabaseFile } from "../store/data-folder";

/** Copies the database as it stood at one moment, while a server goes on writing. Returns how many games it holds. */
function copyDatabase(fromFolder: string, toFolder: string): number {
  const source = new Sqlite(existingDatabaseFile(fromFolder));
  const file = databaseFile(toFolder);
  try {
    source.exec(`PRAGMA busy_timeout = 5000; VACUUM INTO '${file.replaceAll("'", "''")}'`);
  } finally {
    source.close();
  }
  chmodSync(file, 0o600);
  // VACUUM INTO does not wait for the disk.
  const descriptor = openSync(file, "r+");
  fsyncSync(descriptor);
  closeSync(descriptor);

  const copy = new Sqlite(file);
  try {
    const [verdict] = copy.prepare("PRAGMA quick_check").pluck().all();
    if (verdict !== "ok") throw new Error(`the copy is damaged (${String(verdict)})`);
    // A folder that no server of this release has opened still has the first schema.
    const migrated = copy.prepare("SELECT MAX(version) > 1 FROM migrations").pluck().all()[0];
    const games = migrated ? "streams WHERE kind = 'game'" : "games";
    return Number(copy.prepare(`SELECT COUNT(*) FROM ${games}`).pluck().all()[0]);
  } finally {
    copy.close();
  }
}

/** The copy is made beside its place and renamed, so that half a backup never passes for a whole one. */
export function backUp(data: string, folder: string): number {
  existingDatabaseFile(data);
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0)) {
    throw new Error("it already exists. Name a new or empty folder.");
  }
  mkdirSync(dirname(folder), { recursive: true });
  const partial = mkdtempSync(`${folder}.partial-`);
  try {
    const games = copyDatabase(data, partial);
    if (existsSync(join(data, "seasons"))) cpSync(join(data, "seasons"), join(partial, "seasons"), { recursive: true });
    if (existsSync(folder)) rmdirSync(folder);
    renameSync(partial, folder);
    return games;
  } finally {
    rmSync(partial, { recursive: true, force: true });
  }
}
