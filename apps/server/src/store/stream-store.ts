import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
import { damaged, parseJson } from "../errors/read-stored";
import { historyOf, packHistory, type History } from "./commit-rows";
import { mustChange, step, type Database } from "./database";
import type { Append, Head, NewStream, RawCommit, StoredStream } from "./stream-records";
import { AppendSteps, createSteps } from "./stream-steps";
import type { StreamKind } from "./tables";

const START: Head = { version: 0, seq: 0 };
const ROWS_AT_ONCE = 250;

/** The version of the latest commit of the stream whose id is in `column`. */
export function headVersion(column: string): ReturnType<typeof sql<number>> {
  return sql<number>`(select max(version) from commits as later where later.stream_id = ${sql.ref(column)})`;
}

/** The logs. A promise of a write resolves only once the write is durable. */
export class StreamStore {
  private readonly appendSteps: AppendSteps;
  private freedSpace: "none" | "lately" | "earlier" = "none";

  constructor(private readonly database: Database) {
    this.appendSteps = new AppendSteps(database.sql, database.dialect);
  }

  async create(stream: NewStream): Promise<Head> {
    await this.database.commit(createSteps(this.database.sql, stream));
    const { written, archive, events } = stream;
    return { version: written?.length ?? 1, seq: written?.length ?? archive?.seq ?? events.length };
  }

  async append(append: Append): Promise<Head> {
    await this.database.commit(this.appendSteps.of(append));
    return { version: append.expected.version + 1, seq: append.expected.seq + append.events.length };
  }

  /**
   * One consistent view of a stream. With `since`, only the events and receipts of later writes. With `most`, only that
   * many writes, so its head may not be the latest.
   */
  async load(id: string, since: Head = START, most: number = Infinity): Promise<StoredStream | null> {
    const { database } = this;
    const latest = database.sql
      .selectFrom("streams")
      .leftJoin("commits", (join) => join.onRef("stream_id", "=", "id").on("version", "=", headVersion("streams.id")))
      .select(["kind", "secrets", "deadline", "version", "seq", "active_at"])
      .where("id", "=", id);
    const [row] = await database.read(latest);
    if (!row) return null;
    const { kind, version, seq, deadline, active_at: activeAt } = row;
    const what = `${kind} ${id}`;
    if (version === null || seq === null || activeAt === null || version < since.version) throw damaged(what);
    // Stopping at the head just read keeps the view consistent without a transaction.
    const read = await this.history(id, since, Math.min(version, since.version + most), what);
    if (read === null) return this.load(id, since, most);
    const { head, ...history } = read;
    const partial = head.version < version && { partial: true };
    return { kind, head, ...partial, ...history, secrets: parseJson(row.secrets, what), activeAt, deadline };
  }

  /** Some of the writes after one version and up to another, in order. For a stream that is never archived. */
  rawCommits(id: string, after: number, upTo: number, limit: number): Promise<RawCommit[]> {
    const query = this.database.sql.selectFrom("commits").select(["version", "events"]).where("stream_id", "=", id);
    return this.database.read(
      query.where("version", ">", after).where("version", "<=", upTo).orderBy("version").limit(limit),
    );
  }

  /** The packed logs of those that have been archived. */
  async archives(ids: readonly string[]): Promise<Map<string, Uint8Array>> {
    const { database } = this;
    const query = database.sql.selectFrom("commits").select(["stream_id", "archive"]);
    const rows = await database.read(query.where(database.isOneOf("stream_id", ids)).where("archive", "is not", null));
    return new Map(rows.map(({ stream_id, archive }) => [stream_id, new Uint8Array(archive as Uint8Array)]));
  }

  /** Streams that do not exist are left out. */
  async versions(ids: readonly string[]): Promise<Map<string, number>> {
    const { database } = this;
    const query = database.sql.selectFrom("streams").select(["id", headVersion("streams.id").as("version")]);
    const rows = await database.read(query.where(database.isOneOf("id", ids)));
    return new Map(rows.map(({ id, version }) => [id, version]));
  }

  /** Replaces the writes up to `head` with one compressed row. `history` must be all that they held. */
  async archive(id: string, head: Head, history: History): Promise<void> {
    const db = this.database.sql;
    const packed = { archive: await packHistory(history), events: "[]", command: null };
    await this.database.commit([
      step(db.deleteFrom("commits").where("stream_id", "=", id).where("version", "<", head.version)),
      mustChange(db.updateTable("commits").set(packed).where("stream_id", "=", id).where("version", "=", head.version)),
    ]);
    this.freedSpace = "lately";
  }

  /** To be called now and then. While games keep ending, others will use the space, so it waits for a lull. */
  reclaimSpace(): void {
    if (this.freedSpace === "none") return;
    const more = this.freedSpace === "lately" || this.database.reclaimSpace();
    this.freedSpace = more ? "earlier" : "none";
  }

  /** Those whose deadline has come, the longest overdue first. */
  due(now: number, limit: number, kind?: StreamKind): Promise<{ id: string; kind: StreamKind }[]> {
    let query = this.database.sql.selectFrom("streams").select(["id", "kind"]);
    if (kind) query = query.where("kind", "=", kind);
    return this.database.read(query.where("deadline", "<=", Math.floor(now)).orderBy("deadline").limit(limit));
  }

  /** Deletes those past their `expiresAt`, with their seats and chat, and names them. */
  expire(now: number): Promise<{ id: string; kind: StreamKind }[]> {
    const expired = this.database.sql.deleteFrom("streams").where("expires_at", "<=", Math.floor(now));
    return this.database.commit([step(expired.returning(["id", "kind"]))]);
  }

  /** Goes through them all, a page at a time. */
  all(): AsyncIterable<{ id: string; kind: StreamKind; created_at: number }> {
    const query = this.database.sql
      .selectFrom("streams")
      .select(["id", "kind", "created_at"])
      .orderBy("id")
      .limit(ROWS_AT_ONCE);
    return this.database.readAll("", (after: string) => query.where("id", ">", after));
  }

  /** Null if the stream has been archived or deleted meanwhile. */
  private async history(
    id: string,
    since: Head,
    upTo: number,
    what: string,
  ): Promise<(History & { head: Head }) | null> {
    const { database } = this;
    const writes = database.sql.selectFrom("commits").select(["version", "seq", "command", "events", "archive"]);
    const wanted = writes
      .where("stream_id", "=", id)
      .where("version", "<=", upTo)
      .orderBy("version")
      .limit(ROWS_AT_ONCE);
    const parts: History[] = [];
    let head = since;
    while (head.version < upTo) {
      if (parts.length > 0) await setImmediate();
      const rows = await database.read(wanted.where("version", ">", head.version));
      const last = rows.at(-1);
      if (!last) return null;
      parts.push(historyOf(rows, head, what));
      head = { version: last.version, seq: last.seq };
    }
    return { head, events: parts.flatMap(({ events }) => events), receipts: parts.flatMap(({ receipts }) => receipts) };
  }
}
