import { existsSync } from "node:fs";
import { join } from "node:path";
import { StoreError } from "../errors/store-error";

export function databaseFile(folder: string): string {
  return join(folder, "hotcorner.db");
}

export function existingDatabaseFile(folder: string): string {
  const file = databaseFile(folder);
  if (existsSync(file)) return file;
  throw new StoreError("setup", `There is no database at ${file}. Name the server's folder with --data.`);
}
