import { isFault } from "../errors/store-error";
import { mustChange, step, type Database } from "./database";
import type { Tables } from "./tables";

export type OutboxRow = Tables["outbox"];

export class OutboxStore {
  constructor(private readonly database: Database) {}

  due(now: number, limit: number): Promise<OutboxRow[]> {
    const query = this.database.sql.selectFrom("outbox").selectAll().where("due_at", "<=", now);
    return this.database.read(query.orderBy("due_at").limit(limit));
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
