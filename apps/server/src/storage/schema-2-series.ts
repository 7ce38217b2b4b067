import {
  decide,
  reportOf,
  seriesSetup,
  type SeriesCommand,
  type CompetitionEvent,
  type Series,
} from "@hotcorner/competition";
import { SIDES, type RulesChoice } from "@hotcorner/rules";
import { clubSchema } from "@hotcorner/rules/schemas";
import { sql, type Kysely } from "kysely";
import { z } from "zod";
import { OPEN_DUE_GAMES } from "../competitions/competitions";
import { SECRETS_VERSION, type CompetitionSecrets } from "../competitions/secrets";
import { seriesListing } from "../competitions/series-summary";
import { parseJson, readStored } from "../errors/read-stored";
import { accepted } from "../errors/refusal";
import { gameSecrets } from "../games/secrets";
import { pairOf } from "../games/summary";
import type { Environment } from "../runtime/environment";
import type { NewStream } from "../store/stream-records";
import { createSteps } from "../store/stream-steps";
import type { Tables } from "../store/tables";
import { commonFields, logOf, optionsWithPace, seatsIn, unlessDamaged } from "./schema-1-records";

const oldSeries = z.object({
  ...commonFields,
  createdAt: z.number(),
  clubs: pairOf(clubSchema),
  rules: z.object({
    preset: z.enum(["advanced", "basic"]).optional(),
    switches: z.record(z.string(), z.boolean()).optional(),
  }),
  length: z.union([z.object({ bestOf: z.literal([3, 5, 7]) }), z.object({ games: z.int() })]),
  limitPlayingTime: z.boolean(),
  seats: pairOf(z.object({ name: z.string().nullable(), tokenHash: z.string().nullable(), computer: z.boolean() })),
  gameIds: z.array(z.string()),
});

/** These came later, and a series keeps the rules that it began with. */
const LATER_SWITCHES = { era: false, parks: false, range: false };

/** Gives the competition the commands that it would have had, with each result read from its game's log. */
async function competitionOf(
  db: Kysely<Tables>,
  id: string,
  body: string,
  environment: Environment,
): Promise<NewStream & { createdAt: number }> {
  const old = readStored(oldSeries, parseJson(body, id), id);
  const { clubs, length, limitPlayingTime, createdAt } = old;
  const rules: RulesChoice = { ...old.rules, switches: { ...old.rules.switches, ...LATER_SWITCHES } };
  const events: CompetitionEvent[] = [];
  const issue = (before: Series | null, command: SeriesCommand): Series => {
    const decision = accepted(decide(before, command));
    events.push(...decision.events);
    return decision.state;
  };
  const terms = {
    competitionId: id,
    createdAt: new Date(createdAt).toISOString(),
    clubs,
    rules,
    length,
    limitPlayingTime,
  };
  let state = issue(null, { type: "create", ...seriesSetup(terms) });
  for (const teamId of SIDES) {
    const { name, computer } = old.seats[teamId];
    if (name !== null) state = issue(state, { type: "seat", teamId, name, computer });
  }
  const orders: CompetitionSecrets["orders"] = {};
  for (const [index, gameId] of old.gameIds.entries()) {
    state = issue(state, { type: "openGame", number: index + 1, gameId });
    const log = await logOf(db, gameId);
    if (log.state.result === null) continue;
    state = issue(state, { type: "recordGame", report: reportOf(log.events) });
    const row = await db.selectFrom("streams").select("secrets").where("id", "=", gameId).executeTakeFirstOrThrow();
    const { seats } = readStored(gameSecrets, parseJson(row.secrets, gameId), gameId);
    for (const side of SIDES) orders[state.games[index]?.[side] ?? side] = seats[side].orders;
  }
  const secrets: CompetitionSecrets = {
    v: SECRETS_VERSION,
    options: optionsWithPace(old),
    orders,
    callOffOfferedBy: null,
  };
  const listing = seriesListing({ state, secrets });
  return {
    streamId: id,
    kind: "competition",
    createdAt,
    events,
    secrets,
    seats: seatsIn(old),
    listing,
    activeAt: environment.now(),
    waiting: [],
    deadline: null,
    expiresAt: listing.status === "open" ? createdAt + environment.limits.openInviteMs : null,
    outbox: [{ id: environment.random(12), topic: OPEN_DUE_GAMES.name, subject: id, body: null, dueAt: 0 }],
  };
}

export async function migrateSeries(db: Kysely<Tables>, environment: Environment): Promise<void> {
  const { rows: ids } = await sql<{ id: string }>`select id from documents where kind = 'series'`.execute(db);
  for (const { id } of ids) {
    const { rows } = await sql<{
      body: string;
    }>`select body from documents where kind = 'series' and id = ${id}`.execute(db);
    const body = rows[0]?.body ?? "";
    const stream = await unlessDamaged(() => competitionOf(db, id, body, environment));
    if (stream) for (const { query } of createSteps(db, stream, stream.createdAt)) await db.executeQuery(query);
    // It reads as damaged, as it did before, and what is left of it is kept.
    else
      await db
        .insertInto("streams")
        .values({ id, kind: "competition", created_at: environment.now(), secrets: body })
        .execute();
  }
}
