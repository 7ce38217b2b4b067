import { parseJson } from "../errors/read-stored";
import { step, type Database, type Step } from "./database";
import type { Tables } from "./tables";

export type ListedClub = Tables["manager_clubs"];

export interface StoredClub {
  readonly id: string;
  readonly body: unknown;
  /** Null keeps it for good. */
  readonly expiresAt: number | null;
}

/** Few enough that deleting them holds up no game. */
const EXPIRED_AT_ONCE = 25;

/** Clubs that users have uploaded, and each manager's list of them. */
export class ClubStore {
  constructor(private readonly database: Database) {}

  /** Undefined if there is none. */
  async get(id: string): Promise<StoredClub | undefined> {
    const query = this.database.sql.selectFrom("clubs").select(["body", "expires_at"]).where("id", "=", id);
    const [row] = await this.database.read(query);
    return row && { id, body: parseJson(row.body, `club ${id}`), expiresAt: row.expires_at };
  }

  async add(club: StoredClub): Promise<void> {
    await this.database.commit([this.addStep(club)]);
  }

  /** Newest first. */
  listOf(managerId: string): Promise<ListedClub[]> {
    const query = this.database.sql.selectFrom("manager_clubs").selectAll().where("manager_id", "=", managerId);
    return this.database.read(query.orderBy("added_at", "desc").orderBy("name"));
  }

  /** Stores a club and lists it together, so that it cannot expire in between. */
  async list(club: StoredClub, entry: ListedClub): Promise<void> {
    const insert = this.database.sql.insertInto("manager_clubs").values(entry);
    await this.database.commit([this.addStep(club), step(insert.onConflict((taken) => taken.doNothing()))]);
  }

  async unlist(managerId: string, clubId: string, expiresAt: number): Promise<void> {
    const entry = this.database.sql.deleteFrom("manager_clubs").where("manager_id", "=", managerId);
    await this.database.commit([this.renewStep([clubId], expiresAt), step(entry.where("club_id", "=", clubId))]);
  }

  /** Deletes those whose time is up. One that is on somebody's list is given until `renewedTo` instead. */
  async expire(now: number, renewedTo: number): Promise<void> {
    const db = this.database.sql;
    const due = db.selectFrom("clubs").select("id").where("expires_at", "<=", now).limit(EXPIRED_AT_ONCE);
    for (let rows; (rows = await this.database.read(due)).length > 0;) {
      const ids = rows.map(({ id }) => id);
      const listed = db.selectFrom("manager_clubs").select("club_id").where(this.database.isOneOf("club_id", ids));
      // The time is checked again, since one may have been listed or taken into play meanwhile.
      const expired = db.deleteFrom("clubs").where(this.database.isOneOf("id", ids)).where("expires_at", "<=", now);
      await this.database.commit([step(expired.where("id", "not in", listed)), this.renewStep(ids, renewedTo)]);
    }
  }

  /** A club's id comes from its cards, so one that is there already has only its time changed. */
  private addStep({ id, body, expiresAt }: StoredClub): Step {
    const row = { id, body: JSON.stringify(body), expires_at: expiresAt };
    const insert = this.database.sql.insertInto("clubs").values(row);
    return step(
      insert.onConflict((taken) =>
        taken.column("id").doUpdateSet({ expires_at: expiresAt }).where("clubs.expires_at", "is not", null),
      ),
    );
  }

  private renewStep(ids: readonly string[], expiresAt: number): Step {
    const clubs = this.database.sql.updateTable("clubs").where(this.database.isOneOf("id", ids));
    return step(clubs.where("expires_at", "is not", null).set({ expires_at: expiresAt }));
  }
}
