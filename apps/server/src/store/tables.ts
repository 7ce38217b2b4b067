import type { Generated } from "kysely";

export type StreamKind = "game" | "competition" | "league";

/** An "open" game or series still has an empty seat. */
export type Status = "open" | "live" | "over";

/** Times are milliseconds since the epoch, flags are 0 or 1, and structured values are JSON text. */
export interface Tables {
  streams: {
    id: string;
    kind: StreamKind;
    created_at: number;
    secrets: string;
    deadline: number | null;
    expires_at: number | null;
  };
  /** One row for each write, so that a plain play is a single insert. `seq` is its last event's. */
  commits: {
    stream_id: string;
    version: number;
    seq: number;
    command: string | null;
    events: string;
    active_at: number;
    /** The seats that owe a decision after this write, with commas. */
    waiting: string;
    /** Every event and receipt up to this write, compressed. The earlier rows are gone. */
    archive: Uint8Array | null;
  };
  /** A query table, which can be rebuilt from the streams. */
  listings: {
    stream_id: string;
    kind: StreamKind;
    created_at: number;
    status: Status;
    listed: number;
    winner: string | null;
    /** Which part of a manager's record it counts toward, if any. */
    counts_as: "people" | "computer" | null;
    summary: string;
  };
  /** A query table of JSON that is sent as it is. A long view is in parts, so that a write replaces only a few. */
  views: { stream_id: string; name: string; season: number; part: number; body: string };
  seats: {
    stream_id: string;
    seat: string;
    /** Null while the seat is free. */
    token_hash: string | null;
    manager_id: string | null;
    /** Null for a seat that was never on offer. */
    invite_hash: string | null;
    salt: string;
  };
  managers: { id: string; name: string; created_at: number };
  manager_keys: { id: string; manager_id: string; hash: string; label: string | null; created_at: number };
  /** `id` is a hash of `endpoint`, and `site` the origin of the page that asked. */
  push_subscriptions: {
    id: string;
    key_hash: string;
    endpoint: string;
    p256dh: string;
    auth: string;
    site: string | null;
    created_at: number;
  };
  outbox: { id: string; topic: string; subject: string; body: string; due_at: number; attempts: number };
  chat: { id: Generated<number>; stream_id: string; channel: string; body: string };
  /** `expires_at` is null for one that is kept for good. */
  clubs: { id: string; body: string; expires_at: number | null };
  manager_clubs: { manager_id: string; club_id: string; year: number; name: string; added_at: number };
  servers: { id: string; seen_at: number; stopped: number };
  outages: { started_at: number; ended_at: number };
  installation: { secret: string };
  migrations: { version: number };
}
