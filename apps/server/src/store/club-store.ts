import { parseJson } from "../errors/read-stored";
import { step, type Database } from "./database";

/** Clubs that users have uploaded. */
export class ClubStore {
  constructor(private readonly database: Database) {}

  /** Undefined if there is none. */
  async get(id: string): Promise<unknown> {
    const [row] = await this.database.read(this.database.sql.selectFrom("clubs").select("body").where("id", "=", id));
    return row && parseJson(row.body, `club ${id}`);
  }

  /** A club's id comes from its cards, so one that is there already is left as it is. */
  async add(id: string, body: unknown): Promise<void> {
    const insert = this.database.sql.insertInto("clubs").values({ id, body: JSON.stringify(body) });
    await this.database.commit([step(insert.onConflict((taken) => taken.doNothing()))]);
  }
}
