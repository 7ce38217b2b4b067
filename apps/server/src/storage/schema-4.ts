import { runAll, type Migration } from "./migration";

/** Managers list their uploaded clubs, and an unused one expires. Those stored before never do: a browser may list them. */
export const managersClubs: Migration = (db) =>
  runAll(db, [
    "ALTER TABLE clubs ADD COLUMN expires_at BIGINT",
    "CREATE INDEX clubs_expiring ON clubs (expires_at) WHERE expires_at IS NOT NULL",
    `CREATE TABLE manager_clubs (
      manager_id TEXT NOT NULL REFERENCES managers (id) ON DELETE CASCADE,
      club_id TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
      year INTEGER NOT NULL,
      name TEXT NOT NULL,
      added_at BIGINT NOT NULL,
      PRIMARY KEY (manager_id, club_id)
    )`,
    "CREATE INDEX manager_clubs_listing ON manager_clubs (club_id)",
  ]);
