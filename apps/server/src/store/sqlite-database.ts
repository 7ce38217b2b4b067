import { CompiledQuery, Kysely, SqliteDialect, type Compilable, type SqliteStatement } from "kysely";
import Sqlite from "libsql";
import { conflict, isFault, StoreError } from "../errors/store-error";
import { Database, type Step } from "./database";
import type { Tables } from "./tables";

interface Waiting {
  readonly steps: readonly Step[];
  readonly resolve: (rows: unknown[]) => void;
  readonly reject: (error: StoreError) => void;
}

const NO_ROWS: unknown[] = [];
const INCREMENTAL = 2;
/** About 8 MB, which takes some milliseconds. */
const PAGES_AT_ONCE = 2000;

export function sqliteCode(error: unknown): string {
  return String((error as { code?: unknown } | null)?.code);
}

/** Writes that arrive in one turn of the event loop share a transaction, and so one wait for the disk. */
export class SqliteDatabase extends Database {
  readonly dialect = "sqlite";
  readonly sql: Kysely<Tables>;
  private readonly connection: Sqlite.Database;
  private readonly statements = new Map<string, SqliteStatement>();
  private waiting: Waiting[] = [];
  private failing = false;

  constructor(
    file: string,
    private readonly unlock: () => void = () => undefined,
  ) {
    super();
    this.connection = new Sqlite(file);
    try {
      this.connection.exec(`PRAGMA busy_timeout = 1000; PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL;
        PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; PRAGMA cache_size = -32768;
        PRAGMA journal_size_limit = 67108864`);
      // A file that was made without that setting cannot shrink until it has been rewritten once.
      if (this.pragma("auto_vacuum") !== INCREMENTAL) this.connection.exec("VACUUM");
      this.connection.exec("PRAGMA temp_store = MEMORY");
    } catch (error) {
      this.connection.close();
      throw error;
    }
    const database = { prepare: (text: string) => this.prepare(text), close: () => undefined };
    this.sql = new Kysely({ dialect: new SqliteDialect({ database }) });
  }

  async read<Row>(query: Compilable<Row>): Promise<Row[]> {
    try {
      return (await this.sql.executeQuery(query)).rows;
    } catch (error) {
      throw this.failed(error);
    }
  }

  commit<Row>(steps: readonly Step[]): Promise<Row[]> {
    return new Promise<unknown[]>((resolve, reject) => {
      if (this.waiting.push({ steps, resolve, reject }) === 1) setImmediate(() => this.flush());
    }) as Promise<Row[]>;
  }

  /** A full disk still reads, so after a failed write only another write shows that all is well. */
  override async ping(): Promise<void> {
    if (!this.failing) return super.ping();
    await this.commit([{ query: CompiledQuery.raw("PRAGMA user_version = 0") }]);
    this.failing = false;
  }

  override reclaimSpace(): boolean {
    this.prepare(`PRAGMA incremental_vacuum(${PAGES_AT_ONCE})`).all([]);
    // A checkpoint that waited for a backup to finish reading would hold up every game.
    this.connection.exec("PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = 1000");
    return this.pragma("freelist_count") > 0;
  }

  async close(): Promise<void> {
    if (!this.connection.open) return;
    this.flush();
    try {
      this.connection.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch {
      // The write-ahead log is durable too, and the next start reads it.
    }
    this.statements.clear();
    this.connection.close();
    this.unlock();
  }

  protected translate(error: unknown): StoreError {
    if (error instanceof StoreError) return error;
    const code = sqliteCode(error);
    if (code.startsWith("SQLITE_CONSTRAINT")) return conflict(error);
    if (code.startsWith("SQLITE_CORRUPT")) {
      return new StoreError("unreadable", "This part of the server's database is damaged.", error);
    }
    const cause = /^SQLITE_(FULL|IOERR)/.test(code) ? "disk is full or failing" : "database cannot be used just now";
    return new StoreError("unavailable", `The server's ${cause}. Try again shortly.`, error);
  }

  private flush(): void {
    const group = this.waiting;
    if (group.length === 0) return;
    this.waiting = [];
    try {
      this.prepare("BEGIN IMMEDIATE").run([]);
      const outcomes = group.map(({ steps }) => this.attempt(steps));
      this.prepare("COMMIT").run([]);
      group.forEach(({ resolve, reject }, index) => {
        const outcome = outcomes[index] ?? NO_ROWS;
        if (outcome instanceof StoreError) reject(outcome);
        else resolve(outcome);
      });
    } catch (error) {
      this.failing = true;
      if (this.connection.open && this.connection.inTransaction) this.connection.exec("ROLLBACK");
      const failure = this.failed(error);
      for (const { reject } of group) reject(failure);
    }
  }

  /** A conflict undoes this write alone. Any other failure ends the whole group. */
  private attempt(steps: readonly Step[]): unknown[] | StoreError {
    const several = steps.length > 1;
    let outcome: unknown[] | StoreError = NO_ROWS;
    if (several) this.prepare("SAVEPOINT one").run([]);
    try {
      for (const each of steps) outcome = this.run(each);
    } catch (error) {
      outcome = this.translate(error);
      if (!isFault(outcome, "conflict")) throw outcome;
      if (several) this.prepare("ROLLBACK TO one").run([]);
    }
    if (several) this.prepare("RELEASE one").run([]);
    return outcome;
  }

  private run({ query: { sql, parameters }, mustChange }: Step): unknown[] {
    const statement = this.prepare(sql);
    if (statement.reader) return statement.all(parameters);
    if (statement.run(parameters).changes === 0 && mustChange) throw conflict();
    return NO_ROWS;
  }

  private pragma(name: string): number {
    const [row] = this.prepare(`PRAGMA ${name}`).all([]) as Record<string, number>[];
    return row?.[name] ?? 0;
  }

  /** Values are always bound, so the texts are few and each is prepared once. */
  private prepare(text: string): SqliteStatement {
    if (!this.connection.open) throw new Error("The database is closed.");
    let statement = this.statements.get(text);
    if (!statement) this.statements.set(text, (statement = this.connection.prepare(text) as SqliteStatement));
    return statement;
  }
}
