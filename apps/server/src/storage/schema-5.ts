import { runAll, type Migration } from "./migration";

/** A browser's push subscription lasts only as long as the key that it was made with. */
export const pushSubscriptions: Migration = (db) =>
  runAll(db, [
    `CREATE TABLE push_subscriptions (
      id TEXT PRIMARY KEY,
      key_hash TEXT NOT NULL REFERENCES manager_keys (hash) ON DELETE CASCADE,
      endpoint TEXT NOT NULL,
      p256dh TEXT NOT NULL,
      auth TEXT NOT NULL,
      site TEXT,
      created_at BIGINT NOT NULL
    )`,
    "CREATE INDEX push_subscriptions_of_key ON push_subscriptions (key_hash)",
  ]);
