import { sql, type Compilable, type CompiledQuery, type Expression, type Kysely, type SqlBool } from "kysely";
import { isFault, type StoreError } from "../errors/store-error";
import type { Tables } from "./tables";

export interface Step {
  readonly query: CompiledQuery;
  /** Changing no row is a conflict. */
  readonly mustChange?: boolean;
}

export function step(query: Compilable): Step {
  return { query: query.compile() };
}

export function mustChange(query: Compilable): Step {
  return { query: query.compile(), mustChange: true };
}

export type Dialect = "sqlite" | "postgres";

/** The little that differs between SQLite and PostgreSQL. Every method rejects with a `StoreError`. */
export abstract class Database {
  abstract readonly dialect: Dialect;
  /** Builds queries. Run them through `read` or `commit`. */
  abstract readonly sql: Kysely<Tables>;
  private unavailable: () => void = () => undefined;

  abstract read<Row>(query: Compilable<Row>): Promise<Row[]>;

  /** All of the steps or none, durably. A broken constraint is a conflict. Resolves to what the last step returns. */
  abstract commit<Row>(steps: readonly Step[]): Promise<Row[]>;

  /** Goes through a table a page at a time. `pageAfter` gives the next rows, in order of id. */
  async *readAll<Row extends { id: string | number }>(
    before: NoInfer<Row["id"]>,
    pageAfter: (id: Row["id"]) => Compilable<Row>,
  ): AsyncIterable<Row> {
    for (let after: Row["id"] | undefined = before; after !== undefined;) {
      const page: Row[] = await this.read(pageAfter(after));
      yield* page;
      after = page.at(-1)?.id;
    }
  }

  /** One statement for a list of any length. */
  isOneOf(column: string, values: readonly string[]): Expression<SqlBool> {
    return this.dialect === "postgres"
      ? sql<SqlBool>`${sql.ref(column)} = any(${values})`
      : sql<SqlBool>`${sql.ref(column)} in (select value from json_each(${JSON.stringify(values)}))`;
  }

  onUnavailable(listener: () => void): void {
    this.unavailable = listener;
  }

  /** Resolves if the database can be used. */
  async ping(): Promise<void> {
    await this.read(this.sql.selectFrom("migrations").select("version").limit(1));
  }

  /** Gives some unused space back to the disk, and says whether there is more. */
  reclaimSpace(): boolean {
    return false;
  }

  /** Finishes the writes that are waiting, then lets go of the database. */
  abstract close(): Promise<void>;

  protected abstract translate(error: unknown): StoreError;

  protected failed(error: unknown): StoreError {
    const failure = this.translate(error);
    if (isFault(failure, "unavailable")) this.unavailable();
    return failure;
  }
}
