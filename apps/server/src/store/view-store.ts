import { step, type Database } from "./database";
import type { StoredView } from "./stream-records";
import { viewSteps } from "./stream-steps";

/** The query table behind a league's pages. Nothing here reads an event. */
export class ViewStore {
  constructor(private readonly database: Database) {}

  /** A view's parts, in order. With no season, it is the latest. */
  async parts(streamId: string, name: string, season?: number): Promise<string[]> {
    const view = this.database.sql.selectFrom("views").where("stream_id", "=", streamId).where("name", "=", name);
    const latest = view.select(({ fn }) => fn.max("season").as("season"));
    const query = view
      .select("body")
      .where("season", "=", season ?? latest)
      .orderBy("part");
    return (await this.database.read(query)).map(({ body }) => body);
  }

  async replaceAll(streamId: string, views: readonly StoredView[]): Promise<void> {
    const db = this.database.sql;
    await this.database.commit([
      step(db.deleteFrom("views").where("stream_id", "=", streamId)),
      ...viewSteps(db, streamId, views),
    ]);
  }
}
