import { sql, type Kysely } from "kysely";
import { reasonOf, StoreError } from "../errors/store-error";
import type { Environment } from "../runtime/environment";
import { existingDatabaseFile } from "../store/database-file";
import type { Tables } from "../store/tables";
import { LONG_TIMEOUT_MS, openFolder, openPostgres } from "./open-store";

/** Each comes after those that it refers to. */
// prettier-ignore
const TABLES = [
  "installation", "servers", "outages", "managers", "manager_keys", "clubs", "streams", "commits", "listings", "seats",
  "views", "manager_clubs", "push_subscriptions", "outbox", "chat",
] as const satisfies readonly (keyof Tables)[];
const ROWS_AT_ONCE = 500;

export type Moved = Record<"games" | "series" | "leagues" | "managers" | "clubs" | "chat", number>;

async function copyTable(source: Kysely<Tables>, target: Kysely<Tables>, table: keyof Tables): Promise<number> {
  for (let copied = 0, after = 0; ;) {
    const { rows } = await sql<{ place: number; archive?: ArrayBuffer | null }>`select rowid as place, *
      from ${sql.table(table)} where rowid > ${after} order by rowid limit ${ROWS_AT_ONCE}`.execute(source);
    const last = rows.at(-1);
    if (!last) return copied;
    const values = rows.map(({ place: _, ...row }) =>
      row.archive ? { ...row, archive: Buffer.from(row.archive) } : row,
    );
    await target
      .insertInto(table)
      .values(values as never)
      .execute();
    copied += rows.length;
    after = last.place;
  }
}

async function copyAll(source: Kysely<Tables>, target: Kysely<Tables>): Promise<Moved> {
  await sql`lock table ${sql.join(TABLES.map((table) => sql.table(table)))} in exclusive mode`.execute(target);
  const { rows } =
    await sql`select id from streams union all select id from clubs union all select id from managers limit 1`.execute(
      target,
    );
  if (rows.length > 0) throw new StoreError("setup", "That PostgreSQL database is already in use. Name an empty one.");
  const counts = new Map<keyof Tables, number>();
  for (const table of ["installation", "servers", "outages"] as const) await target.deleteFrom(table).execute();
  for (const table of TABLES) counts.set(table, await copyTable(source, target, table));
  await sql`select setval(pg_get_serial_sequence('chat', 'id'), max(id)) from chat`.execute(target);
  const others = await target.selectFrom("streams").select("kind").where("kind", "!=", "game").execute();
  const leagues = others.filter(({ kind }) => kind === "league").length;
  const count = (table: keyof Tables): number => counts.get(table) ?? 0;
  return {
    games: count("streams") - others.length,
    series: others.length - leagues,
    leagues,
    managers: count("managers"),
    clubs: count("clubs"),
    chat: count("chat"),
  };
}

/** Copies everything or nothing. The folder's server must be stopped, so that no play is missed. */
export async function moveToPostgres(folder: string, url: string, environment: Environment): Promise<Moved> {
  existingDatabaseFile(folder);
  const source = await openFolder(folder, environment);
  try {
    const target = await openPostgres(url, environment, LONG_TIMEOUT_MS);
    return await target.sql
      .transaction()
      .execute((transaction) => copyAll(source.sql, transaction))
      .finally(() => target.close());
  } catch (error) {
    if (error instanceof StoreError && error.fault === "setup") throw error;
    throw new StoreError("setup", `The move failed: ${reasonOf(error)}`, error);
  } finally {
    await source.close();
  }
}
