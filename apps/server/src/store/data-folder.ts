import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "libsql";
import { sqliteCode, SqliteDatabase } from "./sqlite-database";
import { StoreError } from "../errors/store-error";
import { databaseFile } from "./database-file";

/** The lock is the operating system's, so it ends with the process however that ends. Returns what releases it. */
function lockFolder(folder: string): () => void {
  const lock = new Sqlite(join(folder, "hotcorner.lock"));
  try {
    lock.exec("PRAGMA busy_timeout = 500; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  } catch (error) {
    lock.close();
    if (!sqliteCode(error).startsWith("SQLITE_BUSY")) throw error;
    throw new StoreError("setup", `Another Hot Corner server is already using ${folder}. Stop it first.`);
  }
  return () => lock.close();
}

/** The folder's database, for this process alone. */
export function openDataFolder(folder: string): SqliteDatabase {
  mkdirSync(folder, { recursive: true });
  const unlock = lockFolder(folder);
  try {
    const file = databaseFile(folder);
    // It holds the draw secrets of live games, so other accounts on the machine may not read it.
    if (!existsSync(file)) closeSync(openSync(file, "a", 0o600));
    return new SqliteDatabase(file, unlock);
  } catch (error) {
    unlock();
    throw error;
  }
}
