import { mustChange, step, type Database, type Step } from "./database";
import type { StoredSeat } from "./stream-records";
import type { Tables } from "./tables";

export type KeyRow = Tables["manager_keys"];

/** Managers, their keys, and who holds each seat. */
export class ManagerStore {
  constructor(private readonly database: Database) {}

  async create(name: string, key: KeyRow): Promise<void> {
    const manager = { id: key.manager_id, name, created_at: key.created_at };
    await this.database.commit([step(this.database.sql.insertInto("managers").values(manager)), this.keyStep(key)]);
  }

  async nameOf(managerId: string): Promise<string | null> {
    const query = this.database.sql.selectFrom("managers").select("name").where("id", "=", managerId);
    return (await this.database.read(query))[0]?.name ?? null;
  }

  async rename(managerId: string, name: string): Promise<void> {
    await this.database.commit([
      step(this.database.sql.updateTable("managers").set({ name }).where("id", "=", managerId)),
    ]);
  }

  /** Hashes that are no key's are left out. */
  byKeys(hashes: readonly string[]): Promise<{ managerId: string; name: string; keyHash: string }[]> {
    const query = this.database.sql
      .selectFrom("manager_keys")
      .innerJoin("managers", "managers.id", "manager_id")
      .select(["manager_id as managerId", "name", "hash as keyHash"]);
    return this.database.read(query.where(this.database.isOneOf("hash", hashes)));
  }

  keysOf(managerId: string): Promise<KeyRow[]> {
    const query = this.database.sql.selectFrom("manager_keys").selectAll().where("manager_id", "=", managerId);
    return this.database.read(query.orderBy("created_at").orderBy("id"));
  }

  async addKey(key: KeyRow): Promise<void> {
    await this.database.commit([this.keyStep(key)]);
  }

  /** A conflict if it is gone, or is his last. */
  async revokeKey({ id, manager_id }: KeyRow): Promise<void> {
    const db = this.database.sql;
    const another = db
      .selectFrom("manager_keys")
      .select("id")
      .where("manager_id", "=", manager_id)
      .where("id", "!=", id);
    await this.database.commit([
      this.lock(manager_id),
      mustChange(
        db
          .deleteFrom("manager_keys")
          .where("id", "=", id)
          .where(({ exists }) => exists(another)),
      ),
    ]);
  }

  async merge(from: string, into: string): Promise<void> {
    const db = this.database.sql;
    const hisClubs = db.selectFrom("manager_clubs").select("club_id").where("manager_id", "=", into);
    const otherClubs = db
      .updateTable("manager_clubs")
      .where("manager_id", "=", from)
      .where("club_id", "not in", hisClubs);
    await this.database.commit([
      this.lock(from),
      step(otherClubs.set({ manager_id: into })),
      step(db.updateTable("seats").set({ manager_id: into }).where("manager_id", "=", from)),
      step(db.updateTable("manager_keys").set({ manager_id: into }).where("manager_id", "=", from)),
      step(db.deleteFrom("managers").where("id", "=", from)),
    ]);
  }

  async seatsOf(streamId: string): Promise<StoredSeat[]> {
    const rows = await this.database.read(
      this.database.sql.selectFrom("seats").selectAll().where("stream_id", "=", streamId),
    );
    return rows.map(({ seat, token_hash, manager_id, invite_hash, salt }) => ({
      seat,
      holder: token_hash === null ? null : { tokenHash: token_hash, managerId: manager_id },
      inviteHash: invite_hash,
      salt,
    }));
  }

  /** One token opens a series and its games, or a game and its rematches, so all of those are adopted together. */
  async adopt(managerId: string, tokenHashes: readonly string[]): Promise<void> {
    const { database } = this;
    const free = database.sql.updateTable("seats").set({ manager_id: managerId }).where("manager_id", "is", null);
    await database.commit([step(free.where(database.isOneOf("token_hash", tokenHashes)))]);
  }

  private keyStep(key: KeyRow): Step {
    return step(this.database.sql.insertInto("manager_keys").values(key));
  }

  /** Makes two changes to one manager's keys take turns. */
  private lock(managerId: string): Step {
    const manager = this.database.sql.updateTable("managers").where("id", "=", managerId);
    return mustChange(manager.set(({ ref }) => ({ name: ref("name") })));
  }
}
