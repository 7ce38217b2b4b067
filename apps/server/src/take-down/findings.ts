import { LEAGUE_LIMITS, nameOfCopy } from "@hotcorner/competition";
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

async function uploadsNamed({ database }: Store, text: string): Promise<Club[]> {
  const clubs = database.sql.selectFrom("clubs").select(["id", "body"]).orderBy("id").limit(ROWS_AT_ONCE);
  const likely = [];
  for await (const row of database.readAll("", (after: string) => clubs.where("id", ">", after))) {
    if (mentions(row.body, [text])) likely.push(row);
  }
  const uploads = readable(likely, ({ id, body }) => readUpload({ id, body: parseJson(body, `club ${id}`) }));
  return uploads.filter(({ name }) => name === text);
}

async function name(store: Store, text: string): Promise<Search> {
  const { database } = store;
  const removed = "Name removed";
  const uploads = await uploadsNamed(store, text);
  return async function* () {
    if (text === removed) return;
    for (const upload of uploads) yield* uploadAndItsNames(store, upload);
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
    for await (const row of database.readAll(0, (after: number) => lines.where("id", ">", after))) {
      const line = readStored(z.object({ text: z.string() }), parseJson(row.body, "a chat line"), "a chat line");
      if (!line.text.toLowerCase().includes(text.toLowerCase())) continue;
      yield {
        what: "chat line",
        streamId: row.stream_id,
        steps: [step(database.sql.deleteFrom("chat").where("id", "=", row.id))],
      };
    }
  };
}

/** Its games are other managers' too, so they stay, without its names. */
async function* uploadAndItsNames(store: Store, club: Club): AsyncIterable<Finding> {
  const players = [...club.batters, ...club.pitchers].map(({ name }, index) => [name, `Player ${index + 1}`] as const);
  // A league names a team after its club, which may be in it many times.
  const teams = Array.from(
    { length: LEAGUE_LIMITS.teams.most },
    (_, index) => [nameOfCopy(club.name, index + 1), nameOfCopy("Club removed", index + 1)] as const,
  );
  const renames = new Map([...players, ...teams]);
  if (club.credit) renames.set(club.credit, "Credit removed");
  // A name that is also a replacement would be found again by every pass.
  for (const replacement of [...renames.values()]) renames.delete(replacement);
  yield* renamedStreams(store, renames, club.id);
  if (await store.clubs.get(club.id))
    yield { what: "club", steps: [step(store.database.sql.deleteFrom("clubs").where("id", "=", club.id))] };
}

async function club(store: Store, id: string): Promise<Search> {
  const stored = await store.clubs.get(id);
  const upload = stored && readUpload(stored);
  return async function* () {
    if (upload) yield* uploadAndItsNames(store, upload);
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
