import { sql, type SelectQueryBuilder } from "kysely";
import { step, type Database } from "./database";
import type { Listing } from "./stream-records";
import { listingColumns } from "./stream-steps";
import { headVersion } from "./stream-store";
import type { Status, StreamKind, Tables } from "./tables";

export interface ListedRow {
  readonly stream_id: string;
  readonly summary: string;
}

/** A listing as the holder of one of its seats sees it. */
export interface SeatedRow extends ListedRow {
  readonly kind: StreamKind;
  readonly created_at: number;
  readonly seat: string;
  readonly token_hash: string | null;
  readonly manager_id: string | null;
  readonly waiting: string;
  readonly active_at: number;
}

export interface RecordRow {
  readonly counts_as: "people" | "computer" | null;
  readonly games: number;
  readonly wins: number;
}

/** A place in a list that runs newest first. */
export interface Cursor {
  readonly createdAt: number;
  readonly id: string;
}

/** The query table behind every list. Nothing here reads an event. */
export class ListingStore {
  constructor(private readonly database: Database) {}

  /** The games that the lobby may show, newest first. */
  lobby(status: Status, limit: number, among?: readonly string[]): Promise<ListedRow[]> {
    const { database } = this;
    let query = database.sql
      .selectFrom("listings")
      .select(["stream_id", "summary"])
      .where("listed", "=", sql.lit(1))
      .where("status", "=", status);
    if (among) query = query.where(database.isOneOf("stream_id", among));
    return database.read(query.orderBy("created_at", "desc").orderBy("stream_id").limit(limit));
  }

  byIds(ids: readonly string[], kind?: StreamKind): Promise<ListedRow[]> {
    let query = this.database.sql.selectFrom("listings").select(["stream_id", "summary"]);
    if (kind) query = query.where("kind", "=", kind);
    return this.database.read(query.where(this.database.isOneOf("stream_id", ids)));
  }

  /** A row for each seat of these streams. */
  seatsIn(ids: readonly string[]): Promise<SeatedRow[]> {
    return this.database.read(this.seated().where(this.database.isOneOf("seats.stream_id", ids)));
  }

  /** A row for each of his seats, newest first. */
  ofManager(managerId: string, kind: StreamKind, over: boolean, limit: number, before?: Cursor): Promise<SeatedRow[]> {
    let query = this.seated()
      .where("manager_id", "=", managerId)
      .where("kind", "=", kind)
      .where("status", over ? "=" : "!=", "over");
    if (before) query = query.where(sql<boolean>`(created_at, seats.stream_id) < (${before.createdAt}, ${before.id})`);
    return this.database.read(query.orderBy("created_at", "desc").orderBy("seats.stream_id", "desc").limit(limit));
  }

  recordOf(managerId: string): Promise<RecordRow[]> {
    const query = this.database.sql
      .selectFrom("seats")
      .innerJoin("listings", "listings.stream_id", "seats.stream_id")
      .select(["counts_as", sql<number>`count(*)`.as("games")])
      .select(sql<number>`count(*) filter (where winner = seats.seat)`.as("wins"))
      .where("manager_id", "=", managerId)
      .where("counts_as", "is not", null)
      .where(({ not, exists, selectFrom }) => {
        const others = selectFrom("seats as other").select("other.seat");
        const sameGame = others.whereRef("other.stream_id", "=", "seats.stream_id");
        return not(
          exists(sameGame.whereRef("other.seat", "!=", "seats.seat").where("other.manager_id", "=", managerId)),
        );
      })
      .groupBy("counts_as");
    return this.database.read(query);
  }

  async put(stream: { id: string; kind: StreamKind; created_at: number }, listing: Listing): Promise<void> {
    const columns = listingColumns(listing);
    const row = { stream_id: stream.id, kind: stream.kind, created_at: stream.created_at, ...columns };
    const insert = this.database.sql.insertInto("listings").values(row);
    await this.database.commit([step(insert.onConflict((taken) => taken.column("stream_id").doUpdateSet(columns)))]);
  }

  private seated(): SelectQueryBuilder<Tables, "seats" | "listings" | "commits", SeatedRow> {
    return this.database.sql
      .selectFrom("seats")
      .innerJoin("listings", "listings.stream_id", "seats.stream_id")
      .innerJoin("commits", (join) =>
        join.onRef("commits.stream_id", "=", "seats.stream_id").on("version", "=", headVersion("seats.stream_id")),
      )
      .select(["seats.stream_id", "kind", "created_at", "summary", "seat", "token_hash", "manager_id"])
      .select(["waiting", "active_at"]);
  }
}
