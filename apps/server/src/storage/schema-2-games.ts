import { orders } from "@hotcorner/protocol/schemas";
import { bySide, SIDES } from "@hotcorner/rules";
import { sql, type Kysely } from "kysely";
import { z } from "zod";
import { parseJson, readStored } from "../errors/read-stored";
import { clockMsFor } from "../games/clock";
import { gameSecrets, SECRETS_VERSION, type Secrets } from "../games/secrets";
import { waitingOn } from "../games/standing-orders";
import { listingFrom, gameSummary, pairOf } from "../games/summary";
import { ARCHIVE } from "../games/topics";
import type { Environment } from "../runtime/environment";
import { listingColumns, outboxStep, seatSteps } from "../store/stream-steps";
import { headVersion } from "../store/stream-store";
import type { Tables } from "../store/tables";
import { commonFields, logOf, optionsWithPace, seatsIn, unlessDamaged } from "./schema-1-records";

interface OldRow {
  readonly id: string;
  readonly created_at: number;
  readonly secrets: string;
  readonly summary: string;
}

const oldSecrets = z.object({
  ...commonFields,
  drawSecret: z.string(),
  seats: pairOf(
    z.object({
      tokenHash: z.string().nullable(),
      name: z.string().nullable(),
      orders: orders.nullable(),
      hold: z.enum(["claimed", "used"]).nullable(),
      standIn: z.boolean(),
    }),
  ),
  held: gameSecrets.shape.held,
  clock: z.object({ promptSeq: z.int(), endsAt: z.number() }).nullable(),
  pausedUntil: z.number().nullable(),
  rematch: z.object({ gameId: z.string(), offeredBy: z.enum(SIDES) }).nullable(),
});

const oldSummary = z.object({ game: z.looseObject({}) });
const HOLDS = { claimed: "requested", used: "active" } as const;
const AT_ONCE = 200;

/** By the id of each rematch that was offered: the game that it follows, and how the offer stands. */
type Rematches = Map<string, { readonly of: string; readonly stands: boolean; readonly accepted: boolean }>;

async function* oldRows(db: Kysely<Tables>): AsyncGenerator<OldRow> {
  for (let after = ""; ;) {
    const query = db.selectFrom("streams").select(["id", "created_at", "secrets", sql<string>`summary`.as("summary")]);
    const rows = await query.where("id", ">", after).orderBy("id").limit(AT_ONCE).execute();
    yield* rows;
    if (rows.length < AT_ONCE) return;
    after = rows.at(-1)?.id ?? "";
  }
}

function secretsIn({ id, secrets }: OldRow): z.infer<typeof oldSecrets> {
  return readStored(oldSecrets, parseJson(secrets, id), id);
}

async function findRematches(db: Kysely<Tables>): Promise<Rematches> {
  const rematches: Rematches = new Map();
  for await (const row of oldRows(db)) {
    await unlessDamaged(async () => {
      const { rematch } = secretsIn(row);
      if (rematch === null) return;
      const { state } = await logOf(db, rematch.gameId);
      const accepted = SIDES.every((side) => state.seats[side] !== null);
      rematches.set(rematch.gameId, { of: row.id, stands: state.result?.reason !== "abandoned", accepted });
    });
  }
  return rematches;
}

async function migrateGame(
  db: Kysely<Tables>,
  row: OldRow,
  rematches: Rematches,
  environment: Environment,
): Promise<void> {
  const { id, created_at } = row;
  const old = secretsIn(row);
  const options = optionsWithPace(old);
  const rematchOf = rematches.get(id)?.of ?? null;
  const { game } = readStored(oldSummary, parseJson(row.summary, id), id);
  const summary = readStored(gameSummary, { ...game, options, setting: {}, rematchOf }, id);
  const offer = old.rematch && rematches.get(old.rematch.gameId);
  const clockMs = clockMsFor(options.clockSeconds ?? 0, summary.inning === 0);
  const secrets: Secrets = {
    v: SECRETS_VERSION,
    drawSecret: old.drawSecret,
    key: old.key,
    options,
    chosen: {},
    advertised: options.opponent === "anyone" && (options.listed || summary.origin === null),
    seats: bySide((side) => {
      const { name, orders, hold, standIn } = old.seats[side];
      return { name, orders, hold: hold && HOLDS[hold], standIn: standIn ? "absence" : null, voided: null };
    }),
    held: old.held,
    clock: old.clock && { ...old.clock, startedAt: old.clock.endsAt - clockMs },
    pausedUntil: old.pausedUntil,
    rematch: old.rematch && offer?.stands ? { ...old.rematch, accepted: offer.accepted } : null,
    rematchOf,
  };
  await db
    .updateTable("streams")
    .set({ secrets: JSON.stringify(secrets) })
    .where("id", "=", id)
    .execute();
  const listing = listingColumns(listingFrom(summary, secrets.advertised));
  await db
    .insertInto("listings")
    .values({ stream_id: id, kind: "game", created_at, ...listing })
    .execute();
  for (const { query } of seatSteps(db, id, seatsIn(old))) await db.executeQuery(query);
  if (summary.status === "over") {
    // Due after the series, which go first.
    await db.executeQuery(
      outboxStep(db, { id: environment.random(12), topic: ARCHIVE.name, subject: id, body: null, dueAt: 1 }).query,
    );
  } else {
    const waiting = waitingOn({ state: (await logOf(db, id)).state, secrets }).join();
    const head = db.updateTable("commits").set({ waiting }).where("stream_id", "=", id);
    await head.where("version", "=", headVersion("commits.stream_id")).execute();
  }
}

export async function migrateGames(db: Kysely<Tables>, environment: Environment): Promise<void> {
  const rematches = await findRematches(db);
  for await (const row of oldRows(db)) await unlessDamaged(() => migrateGame(db, row, rematches, environment));
}
