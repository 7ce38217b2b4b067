import { step, type Database } from "./database";

const LINES_KEPT = 1000;

export class ChatStore {
  constructor(private readonly database: Database) {}

  /** Resolves to the line's id. Ids rise within a stream, with gaps. */
  async add(streamId: string, channel: string, body: unknown): Promise<number> {
    const db = this.database.sql;
    const lines = db.selectFrom("chat").select("id").where("stream_id", "=", streamId).where("channel", "=", channel);
    const oldest = lines
      .orderBy("id", "desc")
      .limit(1)
      .offset(LINES_KEPT - 1);
    const [row] = await this.database.commit<{ id: number }>([
      step(
        db
          .deleteFrom("chat")
          .where("stream_id", "=", streamId)
          .where("channel", "=", channel)
          .where("id", "<=", oldest),
      ),
      step(
        db
          .insertInto("chat")
          .values({ stream_id: streamId, channel, body: JSON.stringify(body) })
          .returning("id"),
      ),
    ]);
    return Number(row?.id);
  }

  /** A channel's latest lines, oldest first. */
  async latest(streamId: string, channel: string, limit: number): Promise<{ id: number; body: string }[]> {
    const lines = this.database.sql.selectFrom("chat").select(["id", "body"]).where("stream_id", "=", streamId);
    return (
      await this.database.read(lines.where("channel", "=", channel).orderBy("id", "desc").limit(limit))
    ).reverse();
  }
}
