import { sql } from "kysely";
import { StoreError } from "../errors/store-error";
import type { Environment } from "../runtime/environment";
import type { Database } from "../store/database";
import type { Migration } from "./migration";
import { firstSchema } from "./schema-1";
import { streamsAndManagers } from "./schema-2";
import { leagueViews } from "./schema-3";
import { managersClubs } from "./schema-4";
import { pushSubscriptions } from "./schema-5";

/** Schema version n is the first n of these. Add to the end, and never change what a released one does. */
export const MIGRATIONS: readonly Migration[] = [
  firstSchema,
  streamsAndManagers,
  leagueViews,
  managersClubs,
  pushSubscriptions,
];

/**
 * Brings the schema up to date, in one transaction. Kysely's own migrator keeps another table, and it is by this one that
 * every release knows a database that is too new for it.
 */
export async function migrate(
  database: Database,
  environment: Environment,
  migrations: readonly Migration[] = MIGRATIONS,
): Promise<void> {
  await database.sql.transaction().execute(async (db) => {
    // Servers that start together take turns. The number is arbitrary.
    if (database.dialect === "postgres") await sql`select pg_advisory_xact_lock(5430543)`.execute(db);
    await db.schema
      .createTable("migrations")
      .ifNotExists()
      .addColumn("version", "integer", (column) => column.primaryKey())
      .execute();
    const found =
      (await db.selectFrom("migrations").select("version").orderBy("version", "desc").executeTakeFirst())?.version ?? 0;
    if (found > migrations.length) {
      throw new StoreError(
        "setup",
        `The database has schema version ${found}, and this release reads up to ${migrations.length}. Upgrade Hot Corner.`,
      );
    }
    for (const [index, migration] of migrations.entries()) {
      if (index < found) continue;
      await migration(db, database.dialect, environment);
      await db
        .insertInto("migrations")
        .values({ version: index + 1 })
        .execute();
    }
  });
}
