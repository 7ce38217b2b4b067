import { packHistory, unpackHistory, type History } from "../store/commit-rows";
import { step, type Database, type Step } from "../store/database";
import type { LoggedEvent } from "../store/stream-records";
import { mentions, renamedJson, withNewChecksums, type Renames } from "./renaming";

/** The steps that change the names in a stream's log. None unless the log names `within`, if that is given. */
async function logSteps(database: Database, id: string, renames: Renames, within?: string): Promise<Step[] | null> {
  const db = database.sql;
  const query = db.selectFrom("commits").select(["version", "events", "archive"]).where("stream_id", "=", id);
  const rows = (await database.read(query.orderBy("version"))).map(({ version, events, archive }) => {
    const packed: History | null = archive && unpackHistory(archive, `stream ${id}`);
    return { version, packed, json: packed ? JSON.stringify(packed.events) : events };
  });
  if (within !== undefined && !rows.some(({ json }) => mentions(json, [within]))) return null;
  const renamed = rows.map(({ json }) => renamedJson(json, renames));
  if (rows.every(({ json }, index) => json === renamed[index])) return [];
  const writes = renamed.map((json) => JSON.parse(json) as LoggedEvent[]);
  const log = withNewChecksums(writes.flat());
  const steps: Step[] = [];
  let at = 0;
  for (const [index, { version, packed, json }] of rows.entries()) {
    const events = log.slice(at, (at += writes[index]?.length ?? 0));
    if (JSON.stringify(events) === json) continue;
    const row = db.updateTable("commits").where("stream_id", "=", id).where("version", "=", version);
    // A row that has been archived meanwhile is left for the next pass.
    if (packed) steps.push(step(row.set({ archive: await packHistory({ ...packed, events }) })));
    else steps.push(step(row.where("archive", "is", null).set({ events: JSON.stringify(events) })));
  }
  return steps;
}

const BESIDE_THE_LOG = [
  ["streams", "id", "secrets"],
  ["listings", "stream_id", "summary"],
  ["views", "stream_id", "body"],
  ["chat", "stream_id", "body"],
] as const;

/** The steps that change the names wherever one game, series or league holds them. */
export async function renamingSteps(
  database: Database,
  id: string,
  renames: Renames,
  within?: string,
): Promise<Step[]> {
  const db = database.sql;
  const steps = await logSteps(database, id, renames, within);
  if (steps === null) return [];
  for (const [table, key, column] of BESIDE_THE_LOG) {
    for (const { json } of await database.read(db.selectFrom(table).select(`${column} as json`).where(key, "=", id))) {
      const renamed = renamedJson(json, renames);
      // What a server has written since is left for the next pass.
      const unchanged = db.updateTable(table).where(key, "=", id).where(column, "=", json);
      if (renamed !== json) steps.push(step(unchanged.set({ [column]: renamed })));
    }
  }
  return steps;
}
