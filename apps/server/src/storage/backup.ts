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
import { basename, dirname, join } from "node:path";
import type Sqlite from "libsql";
import { databaseFile, existingDatabaseFile } from "../store/database-file";

/** Read through the source's connection: libsql keeps a closed one's file open, and Windows cannot then rename its folder. */
function checkCopy(connection: Sqlite.Database, file: string): number {
  const first = (query: string): unknown => connection.prepare(query).pluck().all()[0];
  connection.prepare("ATTACH ? AS copy").run([file]);
  try {
    const verdict = first("PRAGMA copy.quick_check");
    if (verdict !== "ok") throw new Error(`the copy is damaged (${String(verdict)})`);
    // A folder that no server of this release has opened still has the first schema.
    const migrated = first("SELECT MAX(version) > 1 FROM copy.migrations");
    return Number(first(`SELECT COUNT(*) FROM copy.${migrated ? "streams WHERE kind = 'game'" : "games"}`));
  } finally {
    connection.exec("DETACH copy");
  }
}

/** Copies the database as it stood at one moment, while a server goes on writing. Returns how many games it holds. */
async function copyDatabase(fromFolder: string, toFolder: string): Promise<number> {
  const { default: Connection } = await import("libsql");
  const source = new Connection(existingDatabaseFile(fromFolder));
  const file = databaseFile(toFolder);
  try {
    source.exec(`PRAGMA busy_timeout = 5000; VACUUM INTO '${file.replaceAll("'", "''")}'`);
    chmodSync(file, 0o600);
    // VACUUM INTO does not wait for the disk.
    const descriptor = openSync(file, "r+");
    fsyncSync(descriptor);
    closeSync(descriptor);
    return checkCopy(source, file);
  } finally {
    source.close();
  }
}

/** The copy is made beside its place and renamed, so that half a backup never passes for a whole one. */
export async function backUp(data: string, folder: string): Promise<number> {
  existingDatabaseFile(data);
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0)) {
    throw new Error("it already exists. Name a new or empty folder.");
  }
  mkdirSync(dirname(folder), { recursive: true });
  const partial = mkdtempSync(`${folder}.partial-`);
  try {
    const games = await copyDatabase(data, partial);
    for (const imports of ["seasons", "history"].filter((name) => existsSync(join(data, name)))) {
      // An import that is under way keeps its unfinished files in a hidden folder.
      const filter = (path: string): boolean => !basename(path).startsWith(".");
      cpSync(join(data, imports), join(partial, imports), { recursive: true, filter });
    }
    if (existsSync(folder)) rmdirSync(folder);
    renameSync(partial, folder);
    return games;
  } finally {
    rmSync(partial, { recursive: true, force: true });
  }
}
