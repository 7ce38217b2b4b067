import { sql, type CompiledQuery, type Kysely, type Updateable } from "kysely";
import { mustChange, step, type Dialect, type Step } from "./database";
import type { Append, Listing, LoggedEvent, NewStream, OutboxMessage, StoredSeat, StoredView } from "./stream-records";
import type { Tables } from "./tables";

type Sql = Kysely<Tables>;

function toJson(value: unknown): string {
  return JSON.stringify(value ?? null);
}

function wholeMs(time: number | null): number | null {
  return time === null ? null : Math.ceil(time);
}

function checkNumbering(events: readonly LoggedEvent[], after: number): void {
  if (events.some((event, index) => event.seq !== after + index + 1)) {
    throw new RangeError(`Events must be numbered on from ${after}.`);
  }
}

export function listingColumns(listing: Listing): Omit<Tables["listings"], "stream_id" | "kind" | "created_at"> {
  const { status, listed, winner, countsAs, summary } = listing;
  return { status, listed: Number(listed), winner, counts_as: countsAs, summary: toJson(summary) };
}

export function outboxStep(db: Sql, { id, topic, subject, body, dueAt }: OutboxMessage): Step {
  const row = { id, topic, subject, body: toJson(body), due_at: Math.ceil(dueAt), attempts: 0 };
  return step(
    db
      .insertInto("outbox")
      .values(row)
      .onConflict((taken) => taken.doNothing()),
  );
}

function seatColumns({ holder, inviteHash, salt }: StoredSeat): Omit<Tables["seats"], "stream_id" | "seat"> {
  return {
    token_hash: holder?.tokenHash ?? null,
    manager_id: holder?.managerId ?? null,
    invite_hash: inviteHash,
    salt,
  };
}

export function seatSteps(db: Sql, stream_id: string, seats: readonly StoredSeat[]): Step[] {
  return seats.map((each) => step(db.insertInto("seats").values({ stream_id, seat: each.seat, ...seatColumns(each) })));
}

export function viewSteps(db: Sql, stream_id: string, views: readonly StoredView[] = []): Step[] {
  return views.map((view) =>
    step(
      db
        .insertInto("views")
        .values({ stream_id, ...view })
        .onConflict((taken) =>
          taken
            .columns(["stream_id", "name", "season", "part"])
            .doUpdateSet(({ ref }) => ({ body: ref("excluded.body") })),
        ),
    ),
  );
}

export function createSteps(db: Sql, stream: NewStream, createdAt: number = stream.activeAt): Step[] {
  const { streamId: stream_id, kind, events, archive, written } = stream;
  checkNumbering(events, 0);
  const row = {
    id: stream_id,
    kind,
    created_at: createdAt,
    secrets: toJson(stream.secrets),
    deadline: wholeMs(stream.deadline),
    expires_at: wholeMs(stream.expiresAt),
  };
  const commit = {
    active_at: stream.activeAt,
    waiting: stream.waiting.join(),
    archive: archive ? Buffer.from(archive.bytes) : null,
  };
  const writes = written?.map((json, index) => ({ version: index + 1, seq: index + 1, events: json })) ?? [
    { version: 1, seq: archive?.seq ?? events.length, events: toJson(events) },
  ];
  return [
    step(db.insertInto("streams").values(row)),
    ...writes.map((write) => step(db.insertInto("commits").values({ stream_id, ...commit, ...write }))),
    step(
      db.insertInto("listings").values({ stream_id, kind, created_at: createdAt, ...listingColumns(stream.listing) }),
    ),
    ...seatSteps(db, stream_id, stream.seats),
    ...viewSteps(db, stream_id, stream.views),
    ...(stream.creates ?? []).flatMap((other) => createSteps(db, other)),
    ...(stream.outbox ?? []).map((message) => outboxStep(db, message)),
  ];
}

/** Turns appends into steps. The insert that every play needs is compiled once, since that costs as much as running it. */
export class AppendSteps {
  private readonly insert: CompiledQuery;

  constructor(
    private readonly db: Sql,
    dialect: Dialect,
  ) {
    const name = <T>(parameter: keyof ReturnType<typeof commitValues>): T => parameter as T;
    // If the expected row is missing, the version is null; if it is not the last, the version is taken. Both conflict.
    const nextVersion = db
      .selectFrom("commits")
      .select(sql<number>`version + 1`.as("version"))
      .where("stream_id", "=", name<string>("streamId"))
      .where("version", "=", name<number>("expectedVersion"))
      .where("seq", "=", name<number>("expectedSeq"))
      // Or archiving could delete the later rows meanwhile, and free that version.
      .$if(dialect === "postgres", (query) => query.forKeyShare());
    this.insert = db
      .insertInto("commits")
      .values({
        stream_id: name<string>("streamId"),
        version: nextVersion,
        seq: name<number>("seq"),
        command: name<string>("command"),
        events: name<string>("events"),
        active_at: name<number>("activeAt"),
        waiting: name<string>("waiting"),
      })
      .compile();
  }

  of(append: Append): Step[] {
    const { db, insert } = this;
    const { streamId, listing, seatTaken } = append;
    checkNumbering(append.events, append.expected.seq);
    const values = commitValues(append);
    const parameters = insert.parameters.map((name) => values[name as keyof typeof values]);
    const steps: Step[] = [{ query: { ...insert, parameters } }];
    const columns = streamColumns(append);
    if (columns) steps.push(step(db.updateTable("streams").set(columns).where("id", "=", streamId)));
    if (listing)
      steps.push(step(db.updateTable("listings").set(listingColumns(listing)).where("stream_id", "=", streamId)));
    if (seatTaken) {
      const holder = { token_hash: seatTaken.tokenHash, manager_id: seatTaken.managerId };
      const seat = db.updateTable("seats").set(holder).where("stream_id", "=", streamId);
      steps.push(mustChange(seat.where("seat", "=", seatTaken.seat).where("token_hash", "is", null)));
    }
    for (const change of append.seatChanges ?? []) {
      const seats = db.updateTable("seats").set(seatColumns(change)).where("stream_id", "=", change.streamId);
      steps.push(step(seats.where("seat", "=", change.seat)));
    }
    if (append.views) steps.push(...viewSteps(db, streamId, append.views));
    for (const stream of append.creates ?? []) steps.push(...createSteps(db, stream));
    for (const message of append.outbox ?? []) steps.push(outboxStep(db, message));
    return steps;
  }
}

type CommitValues = Record<
  "streamId" | "expectedVersion" | "expectedSeq" | "seq" | "command" | "events" | "activeAt" | "waiting",
  string | number | null
>;

function commitValues({ streamId, expected, events, command, activeAt, waiting }: Append): CommitValues {
  return {
    streamId,
    expectedVersion: expected.version,
    expectedSeq: expected.seq,
    seq: expected.seq + events.length,
    // As JSON, a command's id comes back exactly, whatever characters the client chose.
    command: command ? toJson([command.seat, command.id, ...(command.answer ? [command.answer] : [])]) : null,
    events: toJson(events),
    activeAt,
    waiting: waiting.join(),
  };
}

function streamColumns({ secrets, deadline, expiresAt }: Append): Updateable<Tables["streams"]> | null {
  if (secrets === undefined && deadline === undefined && expiresAt === undefined) return null;
  return {
    ...(secrets !== undefined && { secrets: toJson(secrets) }),
    ...(deadline !== undefined && { deadline: wholeMs(deadline) }),
    ...(expiresAt !== undefined && { expires_at: wholeMs(expiresAt) }),
  };
}
