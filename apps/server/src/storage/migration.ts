import { sql, type Kysely } from "kysely";
import type { Environment } from "../runtime/environment";
import type { Dialect } from "../store/database";
import type { Tables } from "../store/tables";

export type Migration = (db: Kysely<Tables>, dialect: Dialect, environment: Environment) => Promise<void>;

export async function runAll(db: Kysely<Tables>, statements: readonly string[]): Promise<void> {
  for (const statement of statements) await sql.raw(statement).execute(db);
}
