import { step, type Database } from "./database";
import type { Tables } from "./tables";

export type Subscription = Tables["push_subscriptions"];

/** Several browsers may have been given one key. */
const KEPT_PER_KEY = 5;

/** The browsers that have asked for push notices. */
export class PushStore {
  constructor(private readonly database: Database) {}

  /** It takes the place of any earlier one of that browser's, whoever's that was. */
  async add(subscription: Subscription): Promise<void> {
    const db = this.database.sql;
    const { id, key_hash } = subscription;
    const others = db
      .selectFrom("push_subscriptions")
      .select("id")
      .where("key_hash", "=", key_hash)
      .where("id", "!=", id);
    const newest = others.orderBy("created_at", "desc").limit(KEPT_PER_KEY - 1);
    const insert = db.insertInto("push_subscriptions").values(subscription);
    await this.database.commit([
      step(db.deleteFrom("push_subscriptions").where("key_hash", "=", key_hash).where("id", "not in", newest)),
      step(insert.onConflict((taken) => taken.column("id").doUpdateSet(subscription))),
    ]);
  }

  async get(id: string): Promise<Subscription | undefined> {
    return (
      await this.database.read(this.database.sql.selectFrom("push_subscriptions").selectAll().where("id", "=", id))
    )[0];
  }

  async remove(id: string): Promise<void> {
    await this.database.commit([step(this.database.sql.deleteFrom("push_subscriptions").where("id", "=", id))]);
  }

  /** Those of whoever now holds the seat. */
  ofSeat(streamId: string, seat: string): Promise<{ id: string; manager_id: string }[]> {
    const query = this.database.sql
      .selectFrom("seats")
      .innerJoin("manager_keys", "manager_keys.manager_id", "seats.manager_id")
      .innerJoin("push_subscriptions", "key_hash", "manager_keys.hash")
      .select(["push_subscriptions.id", "manager_keys.manager_id"]);
    return this.database.read(query.where("stream_id", "=", streamId).where("seat", "=", seat));
  }
}
