import { isFault, reasonOf, StoreError } from "../errors/store-error";
import type { Environment } from "../runtime/environment";
import type { Database } from "../store/database";
import { databaseFile, existingDatabaseFile } from "../store/database-file";
import { storeOn, type Store } from "../store/store";
import { migrate } from "./migrate";

export interface StorePlace {
  readonly data: string;
  readonly databaseUrl?: string | undefined;
}

/** A migration or a move may take far longer than a play is allowed to. */
export const LONG_TIMEOUT_MS = 600_000;

function certificateAdvice(cause: unknown): string {
  if (!/CERT|UNABLE_TO_VERIFY/.test(String((cause as NodeJS.ErrnoException).code))) return "";
  return `. Here sslmode=require also checks the server's certificate, which psql does not. Name its authority with \
sslrootcert=FILE, or add uselibpqcompat=true to the URL to encrypt without checking, as psql does.`;
}

/** Opens a database and brings its schema up to date. Whatever goes wrong is the operator's to mend. */
async function prepare(name: string, open: () => Database, environment: Environment): Promise<Database> {
  let database: Database | undefined;
  try {
    database = open();
    await migrate(database, environment);
    return database;
  } catch (error) {
    await database?.close();
    if (isFault(error, "setup")) throw error;
    const cause = error instanceof StoreError ? (error.cause ?? error) : error;
    throw new StoreError("setup", `Cannot use ${name}: ${reasonOf(cause)}${certificateAdvice(cause)}`, cause);
  }
}

/** Each driver is loaded only when it is used: libsql has no build for some machines that can reach PostgreSQL. */
export async function openFolder(folder: string, environment: Environment): Promise<Database> {
  const { openDataFolder } = await import("../store/data-folder");
  return prepare(databaseFile(folder), () => openDataFolder(folder), environment);
}

export async function openPostgres(url: string, environment: Environment, queryTimeoutMs?: number): Promise<Database> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new StoreError("setup", "--database-url must look like postgres://user:password@host:5432/database.");
  }
  const { PostgresDatabase } = await import("../store/postgres-database");
  await (
    await prepare("the PostgreSQL database", () => new PostgresDatabase(url, LONG_TIMEOUT_MS), environment)
  ).close();
  return new PostgresDatabase(url, queryTimeoutMs);
}

export async function openStore({ data, databaseUrl }: StorePlace, environment: Environment): Promise<Store> {
  return storeOn(await (databaseUrl ? openPostgres(databaseUrl, environment) : openFolder(data, environment)));
}

/** For a command that makes small writes while a server may have the data folder. */
export async function openBesideServer(place: StorePlace, environment: Environment): Promise<Store> {
  if (place.databaseUrl) return openStore(place, environment);
  const file = existingDatabaseFile(place.data);
  const { SqliteDatabase } = await import("../store/sqlite-database");
  return storeOn(await prepare(file, () => new SqliteDatabase(file), environment));
}
