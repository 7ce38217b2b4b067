import {
  CompiledQuery,
  Kysely,
  PostgresDialect,
  PostgresDriver,
  type Compilable,
  type DatabaseConnection,
  type PostgresDialectConfig,
  type PostgresPoolClient,
} from "kysely";
import pg from "pg";
import { conflict, StoreError } from "../errors/store-error";
import { Database, step, type Step } from "./database";
import type { Tables } from "./tables";

/** Past this a command is refused, rather than left waiting on a database that does not answer. */
const TIMEOUT_MS = 3000;

/** Classes 23 and 40 are broken constraints and transactions that lost a race. */
function isConflict(error: unknown): boolean {
  return error instanceof pg.DatabaseError && /^(23|40)/.test(error.code ?? "");
}

/** PostgreSQL refuses a NUL, which only an id that names nothing can hold: all else is stored as JSON. */
function bindable(value: unknown): unknown {
  if (typeof value === "string") return value.replaceAll("\0", "\uFFFD");
  return Array.isArray(value) ? value.map(bindable) : value;
}

/** After any failure but a conflict the connection is thrown away, which also ends its transaction. */
async function borrow(pool: pg.Pool): Promise<PostgresPoolClient> {
  const client = await pool.connect();
  let failure: unknown;
  async function query(text: string, values: readonly unknown[]): Promise<pg.QueryResult> {
    if (failure) throw failure;
    try {
      return await client.query(text, values.map(bindable));
    } catch (error) {
      if (!isConflict(error)) failure = error;
      throw error;
    }
  }
  return { query: query as unknown as PostgresPoolClient["query"], release: () => client.release(Boolean(failure)) };
}

/**
 * A query that only the client gave up on would keep its connection, and a server lost in mid-transaction its locks. The
 * limits are set in each transaction, since PgBouncer refuses them at the start and shares a session among its clients.
 */
function dialectWithin(timeoutMs: number, config: PostgresDialectConfig): PostgresDialect {
  const begin = CompiledQuery.raw(
    `begin; set local statement_timeout = ${timeoutMs}; set local idle_in_transaction_session_timeout = ${2 * timeoutMs}`,
  );
  class Driver extends PostgresDriver {
    override async beginTransaction(connection: DatabaseConnection): Promise<void> {
      await connection.executeQuery(begin);
    }
  }
  return new (class extends PostgresDialect {
    override createDriver(): Driver {
      return new Driver(config);
    }
  })(config);
}

export class PostgresDatabase extends Database {
  readonly dialect = "postgres";
  readonly sql: Kysely<Tables>;
  private readonly pool: pg.Pool;

  constructor(url: string, queryTimeoutMs: number = TIMEOUT_MS) {
    super();
    const types = new pg.TypeOverrides();
    types.setTypeParser(pg.types.builtins.INT8, Number);
    this.pool = new pg.Pool({
      connectionString: url,
      application_name: "hotcorner",
      types,
      keepAlive: true,
      connectionTimeoutMillis: TIMEOUT_MS,
      query_timeout: queryTimeoutMs,
    });
    // A dropped connection fails its query or leaves the pool. Unheard, its error would also end the process.
    this.pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));
    const pool = { connect: () => borrow(this.pool), end: () => this.close() };
    this.sql = new Kysely({ dialect: dialectWithin(queryTimeoutMs, { pool }) });
  }

  /** In a transaction, for its time limit. */
  read<Row>(query: Compilable<Row>): Promise<Row[]> {
    return this.commit([step(query)]);
  }

  /** Even one step gets a transaction: sent alone to a stalled database, it would be refused now and stored later. */
  async commit<Row>(steps: readonly Step[]): Promise<Row[]> {
    try {
      return await this.sql.transaction().execute(async (transaction) => {
        let rows: unknown[] = [];
        for (const { query, mustChange } of steps) {
          const result = await transaction.executeQuery(query);
          if (mustChange && !result.numAffectedRows) throw conflict();
          rows = result.rows;
        }
        return rows as Row[];
      });
    } catch (error) {
      throw this.failed(error);
    }
  }

  async close(): Promise<void> {
    if (!this.pool.ending) await this.pool.end();
  }

  protected translate(error: unknown): StoreError {
    if (error instanceof StoreError) return error;
    if (isConflict(error)) return conflict(error);
    const full = error instanceof pg.DatabaseError && error.code === "53100";
    const cause = full ? "disk is full" : "database cannot be reached";
    return new StoreError("unavailable", `The server's ${cause}. Try again shortly.`, error);
  }
}
