import { LEAGUE_LIMITS } from "@hotcorner/competition";
import type { Club } from "@hotcorner/rules";
import { z } from "zod";
import { readUpload } from "../clubs/uploads";
import { parseJson, readable, readStored } from "../errors/read-stored";
import { isFault } from "../errors/store-error";
import { step, type Step } from "../store/database";
import type { Store } from "../store/store";
import { mentions, type Renames } from "./renaming";
import { renamingSteps } from "./rewrite-stream";

/** One place that holds what must go, and the steps that remove it. */
export interface Finding {
  readonly what: "manager" | "club" | "chat line" | "game" | "series" | "league";
  readonly streamId?: string;
  readonly steps: readonly Step[];
}

/** Goes through the database as it stands. It can be run again, until it finds nothing. */
export type Search = () => AsyncIterable<Finding>;

const ROWS_AT_ONCE = 500;
const KINDS = { game: "game", competition: "series", league: "league" } as const;

async function* renamedStreams(
  { database, streams }: Store,
  renames: Renames,
  within?: string,
): AsyncIterable<Finding> {
  for await (const { id, kind } of streams.all()) {
    const steps = await renamingSteps(database, id, renames, within).catch((error: unknown) => {
      // A damaged game is shown to nobody.
      if (isFault(error, "unreadable")) return [];
      throw error;
    });
    if (steps.length > 0) yield { what: KINDS[kind], streamId: id, steps };
  }
}

async function uploadsNamed({ database }: Store, text: string): Promise<string[]> {
  const clubs = database.sql.selectFrom("clubs").select(["id", "body"]).orderBy("id").limit(ROWS_AT_ONCE);
  const ids: string[] = [];
  for (let after = "", rows; (rows = await database.read(clubs.where("id", ">", after))).length > 0;) {
    after = rows.at(-1)?.id ?? after;
    const likely = rows.filter(({ body }) => mentions(body, [text]));
    const read = readable(likely, ({ id, body }) => readUpload({ id, body: parseJson(body, `club ${id}`) }));
    ids.push(...read.filter((upload) => upload.name === text).map(({ id }) => id));
  }
  return ids;
}

async function name(store: Store, text: string): Promise<Search> {
  const { database } = store;
  const removed = "Name removed";
  const uploads = await Promise.all((await uploadsNamed(store, text)).map((id) => club(store, id)));
  return async function* () {
    if (text === removed) return;
    for (const upload of uploads) yield* upload();
    for (const { id } of await database.read(
      database.sql.selectFrom("managers").select("id").where("name", "=", text),
    )) {
      yield {
        what: "manager",
        steps: [step(database.sql.updateTable("managers").set({ name: removed }).where("id", "=", id))],
      };
    }
    yield* renamedStreams(store, new Map([[text, removed]]));
  };
}

function chat({ database }: Store, text: string): Search {
  const lines = database.sql.selectFrom("chat").select(["id", "stream_id", "body"]).orderBy("id").limit(ROWS_AT_ONCE);
  return async function* () {
    for (let after = 0, rows; (rows = await database.read(lines.where("id", ">", after))).length > 0;) {
      for (const { id, stream_id, body } of rows) {
        after = id;
        const line = readStored(z.object({ text: z.string() }), parseJson(body, "a chat line"), "a chat line");
        if (!line.text.toLowerCase().includes(text.toLowerCase())) continue;
        yield {
          what: "chat line",
          streamId: stream_id,
          steps: [step(database.sql.deleteFrom("chat").where("id", "=", id))],
        };
      }
    }
  };
}

/** A league names a team after its club, and numbers any more teams of that club. */
function clubRenames({ name }: Club): (readonly [string, string])[] {
  const removed = "Club removed";
  return Array.from({ length: LEAGUE_LIMITS.teams.most }, (_, index) => {
    const copy = index === 0 ? "" : ` (${index + 1})`;
    return [name + copy, removed + copy] as const;
  });
}

/** Its games are other managers' too, so they stay, without its names. */
async function club(store: Store, id: string): Promise<Search> {
  const stored = await store.clubs.get(id);
  const club = stored && readUpload(stored);
  return async function* () {
    if (!club) return;
    const players = [...club.batters, ...club.pitchers].map(
      ({ name }, index) => [name, `Player ${index + 1}`] as const,
    );
    const renames = new Map([...players, ...clubRenames(club)]);
    if (club.credit) renames.set(club.credit, "Credit removed");
    // A name that is also a replacement would be found again by every pass.
    for (const replacement of [...renames.values()]) renames.delete(replacement);
    yield* renamedStreams(store, renames, id);
    if (await store.clubs.get(id))
      yield { what: "club", steps: [step(store.database.sql.deleteFrom("clubs").where("id", "=", id))] };
  };
}

function league({ database }: Store, id: string): Search {
  const db = database.sql;
  const own = db.selectFrom("streams").select(["id", "kind"]).where("id", "=", id).where("kind", "=", "league");
  const games = db
    .selectFrom("listings")
    .select(["stream_id as id", "kind", "summary"])
    .where("kind", "=", "game")
    .where("summary", "like", `%"series":{"id":${JSON.stringify(id)},%"league":%`);
  return async function* () {
    // LIKE takes some characters for wildcards, and SQLite's ignores case.
    const played = (await database.read(games)).filter(({ summary }) => summary.includes(JSON.stringify(id)));
    for (const row of [...(await database.read(own)), ...played]) {
      yield {
        what: KINDS[row.kind],
        streamId: row.id,
        steps: [step(db.deleteFrom("streams").where("id", "=", row.id))],
      };
    }
  };
}

export const SEARCHES = { name, chat, club, league };
