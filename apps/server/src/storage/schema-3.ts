import { runAll, type Migration } from "./migration";

/** Leagues are a third kind of stream, and what their pages show is kept ready to send. */
export const leagueViews: Migration = (db) =>
  runAll(db, [
    `CREATE TABLE views (
      stream_id TEXT NOT NULL REFERENCES streams (id) ON DELETE CASCADE,
      name TEXT NOT NULL,
      season INTEGER NOT NULL,
      part INTEGER NOT NULL,
      body TEXT NOT NULL,
      PRIMARY KEY (stream_id, name, season, part)
    )`,
  ]);
