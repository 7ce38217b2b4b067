import { isFault } from "../errors/store-error";
import { mustChange, step, type Database } from "./database";
import type { OutboxMessage } from "./stream-records";
import { outboxStep } from "./stream-steps";
import type { Tables } from "./tables";

export type OutboxRow = Tables["outbox"];

export class OutboxStore {
  constructor(private readonly database: Database) {}

  /** For messages that follow from no stream's write. One whose id is there already is left out. */
  async add(messages: readonly OutboxMessage[]): Promise<void> {
    if (messages.length > 0) await this.database.commit(messages.map((each) => outboxStep(this.database.sql, each)));
  }

  due(now: number, limit: number, topics: readonly string[]): Promise<OutboxRow[]> {
    const query = this.database.sql.selectFrom("outbox").selectAll().where("due_at", "<=", now);
    return this.database.read(query.where(this.database.isOneOf("topic", topics)).orderBy("due_at").limit(limit));
  }

  /** In order of id. */
  queuedFor(subject: string, limit: number): Promise<OutboxRow[]> {
    const query = this.database.sql.selectFrom("outbox").selectAll().where("subject", "=", subject);
    return this.database.read(query.orderBy("id").limit(limit));
  }

  /** Removes the messages that are `done`, and keeps the subject's others waiting until then. */
  async postpone(subject: string, until: number, done: readonly string[] = []): Promise<void> {
    const { database } = this;
    await database.commit([
      step(database.sql.deleteFrom("outbox").where(database.isOneOf("id", done))),
      step(
        database.sql
          .updateTable("outbox")
          .set({ due_at: Math.ceil(until) })
          .where("subject", "=", subject),
      ),
    ]);
  }

  /** Keeps other servers from the row until then. False if one of them was first. */
  async lease({ id, attempts }: OutboxRow, until: number): Promise<boolean> {
    const update = this.database.sql.updateTable("outbox").set({ due_at: until, attempts: attempts + 1 });
    try {
      await this.database.commit([mustChange(update.where("id", "=", id).where("attempts", "=", attempts))]);
      return true;
    } catch (error) {
      if (isFault(error, "conflict")) return false;
      throw error;
    }
  }

  async remove(id: string): Promise<void> {
    await this.database.commit([step(this.database.sql.deleteFrom("outbox").where("id", "=", id))]);
  }

  async pendingFor(subject: string): Promise<string[]> {
    const query = this.database.sql.selectFrom("outbox").select("id").where("subject", "=", subject);
    return (await this.database.read(query)).map(({ id }) => id);
  }
}
