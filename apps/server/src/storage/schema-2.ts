import { runAll, type Migration } from "./migration";
import { migrateGames } from "./schema-2-games";
import { migrateSeries } from "./schema-2-series";

const STREAM = "stream_id TEXT NOT NULL REFERENCES streams (id) ON DELETE CASCADE";

/** Games become one kind of stream, series become competitions, and seats can belong to managers. */
export const streamsAndManagers: Migration = async (db, dialect, environment) => {
  await runAll(db, [
    "ALTER TABLE games RENAME TO streams",
    "ALTER TABLE streams ADD COLUMN kind TEXT NOT NULL DEFAULT 'game'",
    "ALTER TABLE log RENAME TO commits",
    "ALTER TABLE commits RENAME COLUMN game_id TO stream_id",
    // When a stored game was last played is not known, so its idle days are counted from now.
    `ALTER TABLE commits ADD COLUMN active_at BIGINT NOT NULL DEFAULT ${Math.floor(environment.now())}`,
    "ALTER TABLE commits ADD COLUMN waiting TEXT NOT NULL DEFAULT ''",
    `ALTER TABLE commits ADD COLUMN archive ${dialect === "postgres" ? "BYTEA" : "BLOB"}`,
    "ALTER TABLE chat RENAME COLUMN game_id TO stream_id",
    `CREATE TABLE listings (
      ${STREAM} PRIMARY KEY,
      kind TEXT NOT NULL,
      created_at BIGINT NOT NULL,
      status TEXT NOT NULL,
      listed INTEGER NOT NULL,
      winner TEXT,
      counts_as TEXT,
      summary TEXT NOT NULL
    )`,
    "CREATE INDEX listings_in_lobby ON listings (status, created_at) WHERE listed = 1",
    "CREATE TABLE managers (id TEXT PRIMARY KEY, name TEXT NOT NULL, created_at BIGINT NOT NULL)",
    `CREATE TABLE manager_keys (
      id TEXT PRIMARY KEY,
      manager_id TEXT NOT NULL REFERENCES managers (id),
      hash TEXT NOT NULL UNIQUE,
      label TEXT,
      created_at BIGINT NOT NULL
    )`,
    "CREATE INDEX keys_of_manager ON manager_keys (manager_id)",
    `CREATE TABLE seats (
      ${STREAM},
      seat TEXT NOT NULL,
      token_hash TEXT,
      manager_id TEXT REFERENCES managers (id),
      invite_hash TEXT,
      salt TEXT NOT NULL,
      PRIMARY KEY (stream_id, seat)
    )`,
    "CREATE INDEX seats_of_manager ON seats (manager_id) WHERE manager_id IS NOT NULL",
    "CREATE INDEX seats_by_token ON seats (token_hash)",
    `CREATE TABLE outbox (
      id TEXT PRIMARY KEY,
      topic TEXT NOT NULL,
      subject TEXT NOT NULL,
      body TEXT NOT NULL,
      due_at BIGINT NOT NULL,
      attempts INTEGER NOT NULL
    )`,
    "CREATE INDEX outbox_due ON outbox (due_at)",
    "CREATE INDEX outbox_subjects ON outbox (subject)",
    "CREATE TABLE clubs (id TEXT PRIMARY KEY, body TEXT NOT NULL)",
    "INSERT INTO clubs SELECT id, body FROM documents WHERE kind = 'club'",
    "CREATE TABLE servers (id TEXT PRIMARY KEY, seen_at BIGINT NOT NULL, stopped INTEGER NOT NULL)",
    "CREATE TABLE outages (started_at BIGINT NOT NULL, ended_at BIGINT NOT NULL)",
    "CREATE TABLE installation (secret TEXT NOT NULL)",
    "DROP INDEX games_listed",
  ]);
  await db
    .insertInto("installation")
    .values({ secret: environment.random(32) })
    .execute();
  await migrateGames(db, environment);
  await runAll(
    db,
    ["status", "listed", "summary"].map((column) => `ALTER TABLE streams DROP COLUMN ${column}`),
  );
  await migrateSeries(db, environment);
  await runAll(db, ["DROP TABLE documents"]);
};
