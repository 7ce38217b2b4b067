import { step, type Database, type Step } from "./database";
import type { Tables } from "./tables";

export type ServerRow = Tables["servers"];

export interface Outage {
  readonly from: number;
  readonly to: number;
}

/** Longer than any clock can run. */
const OUTAGES_KEPT_MS = 60 * 24 * 60 * 60 * 1000;

/** Which servers are running, and when none could be relied on. */
export class UptimeStore {
  constructor(private readonly database: Database) {}

  servers(): Promise<ServerRow[]> {
    return this.database.read(this.database.sql.selectFrom("servers").selectAll());
  }

  outagesEndedAfter(time: number): Promise<Outage[]> {
    const query = this.database.sql.selectFrom("outages").select(["started_at as from", "ended_at as to"]);
    return this.database.read(query.where("ended_at", ">", time));
  }

  /** A server's sign of life, with an outage that has just ended and the servers that it knows to be gone. */
  async report(server: ServerRow, outage: Outage | null = null, gone: readonly string[] = []): Promise<void> {
    const { database } = this;
    const db = database.sql;
    const { id, ...columns } = server;
    const steps: Step[] = [
      step(
        db
          .insertInto("servers")
          .values({ id, ...columns })
          .onConflict((taken) => taken.column("id").doUpdateSet(columns)),
      ),
    ];
    if (gone.length > 0) steps.push(step(db.deleteFrom("servers").where(database.isOneOf("id", gone))));
    if (outage) {
      steps.push(step(db.insertInto("outages").values({ started_at: outage.from, ended_at: outage.to })));
      steps.push(step(db.deleteFrom("outages").where("ended_at", "<", outage.to - OUTAGES_KEPT_MS)));
    }
    await database.commit(steps);
  }
}
