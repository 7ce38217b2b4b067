import { CompiledQuery } from "kysely";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { migrate, MIGRATIONS } from "../../apps/server/src/storage/migrate";
import { runAll } from "../../apps/server/src/storage/migration";
import { scratch } from "../support/hotcorner";
import { needsPostgres, type Postgres, startPostgres } from "../support/services";
import { ENVIRONMENT, storeAt } from "../support/store";
import { append, events, newGame, OPEN } from "./sample-writes";

const raw = (sql: string, values = []) => ({ query: CompiledQuery.raw(sql, values) });
const rows = async (database, sql: string) => (await database.sql.executeQuery(raw(sql).query)).rows;

const hasPostgres = needsPostgres();
let postgres: Postgres;
beforeAll(async () => void (hasPostgres && (postgres = await startPostgres())));
afterAll(() => postgres?.remove());

describe.each(hasPostgres ? ["SQLite", "PostgreSQL"] : ["SQLite"])("the %s store", (kind) => {
  let place, database, store, streams;
  const open = async () => {
    store = await storeAt(place);
    ({ database, streams } = store);
  };
  beforeEach(async () => {
    place = { data: scratch(), databaseUrl: kind === "SQLite" ? undefined : await postgres.database() };
    await open();
  });
  afterEach(() => database.close());

  const conflicts = (write) => expect(write).rejects.toMatchObject({ fault: "conflict" });

  test("gives back a game as it was written, after closing and opening", async () => {
    const expected = await streams.create(newGame("a", { deadline: 5, expiresAt: 4e12 }));
    const command = { seat: "home", id: "x\0\ud800'\"$1" };
    const written = streams.append(append("a", expected, { events: events(2, 3), command, secrets: { n: "\0é⚾" } }));
    if (kind === "PostgreSQL") await written;
    await database.close();
    expect(await written).toEqual({ version: 2, seq: 3 });
    await open();
    expect(await streams.load("a")).toEqual({
      head: { version: 2, seq: 3 },
      events: events(1, 3),
      kind: "game",
      receipts: [{ ...command, after: 1, seq: 3 }],
      secrets: { n: "\0é⚾" },
      activeAt: 2000,
      deadline: 5,
    });
  });

  test("loads only what came after a head", async () => {
    const first = await streams.create(newGame("a"));
    const second = await streams.append(append("a", first, { events: events(2, 4) }));
    expect((await streams.load("a", first)).events).toEqual(events(2, 4));
    expect(await streams.load("a", second)).toMatchObject({ head: second, receipts: [] });
  });

  test.each(["nothing", "", "__proto__", "a\0", "\ud800", "' OR 1=1 --"])("knows no game called %j", async (id) => {
    await streams.create(newGame("a"));
    expect(await streams.load(id)).toBeNull();
    expect(await streams.versions([id])).toEqual(new Map());
    expect(await store.clubs.get(id)).toBeUndefined();
    expect(await store.managers.seatsOf(id)).toEqual([]);
    await conflicts(streams.append(append(id, { version: 1, seq: 1 })));
    await conflicts(store.chat.add(id, "managers", "hello"));
  });

  test("of rival writes one wins, even when they log nothing, and other games are untouched", async () => {
    const expected = await streams.create(newGame("a"));
    await streams.create(newGame("b"));
    const rivals = [0, 1, 2, 3].map((n) => streams.append(append("a", expected, { secrets: { n } })));
    const [bystander, ...results] = await Promise.allSettled([
      streams.append(append("b", expected, { events: events(2, 2) })),
      ...rivals,
    ]);
    expect(results.map((result) => result.reason?.fault).sort()).toEqual([
      "conflict",
      "conflict",
      "conflict",
      undefined,
    ]);
    expect((await streams.load("a")).secrets).toEqual({ n: results.findIndex(({ status }) => status === "fulfilled") });
    expect(bystander.status).toBe("fulfilled");
  });

  test("refuses a taken id, a head that never was, and misnumbered events", async () => {
    const expected = await streams.create(newGame("a"));
    await conflicts(streams.create(newGame("a")));
    await conflicts(streams.append(append("a", { version: 2, seq: 1 })));
    await conflicts(streams.append(append("a", { version: 1, seq: 4 }, { events: events(5, 5) })));
    await expect(streams.append(append("a", expected, { events: events(3, 3) }))).rejects.toThrow("numbered on from 1");
    expect(await streams.versions(["a"])).toEqual(new Map([["a", 1]]));
  });

  test("an append, a seat, another stream and the outbox are written together or not at all", async () => {
    const expected = await streams.create(newGame("a"));
    const seatTaken = { seat: "home", tokenHash: "hash", managerId: null };
    const outbox = [{ id: "m", topic: "t", subject: "b", body: 1, dueAt: 5 }];
    const contents = () =>
      Promise.all([streams.versions(["a", "b"]), store.managers.seatsOf("a"), store.outbox.pendingFor("b")]);
    await conflicts(
      streams.append(append("a", expected, { seatTaken, outbox, creates: [newGame("b"), newGame("a")] })),
    );
    expect(await contents()).toMatchObject([new Map([["a", 1]]), [{ holder: null }], []]);
    const head = await streams.append(append("a", expected, { seatTaken, outbox, creates: [newGame("b")] }));
    expect(await contents()).toMatchObject([
      new Map([
        ["a", 2],
        ["b", 1],
      ]),
      [{ holder: { tokenHash: "hash" } }],
      ["m"],
    ]);
    await conflicts(streams.append(append("a", head, { seatTaken })));
  });

  test("of servers that find the same overdue message, one takes it", async () => {
    await streams.create(newGame("a", { outbox: [{ id: "m", topic: "t", subject: "a", body: 1, dueAt: 5 }] }));
    expect(await store.outbox.due(4, 9, ["t"])).toEqual([]);
    const [row] = await store.outbox.due(5, 9, ["t"]);
    expect((await Promise.all([1, 2, 3].map(() => store.outbox.lease(row, 50)))).filter(Boolean)).toHaveLength(1);
    expect([await store.outbox.due(49, 9, ["t"]), await store.outbox.due(50, 9, ["t"])]).toMatchObject([
      [],
      [{ id: "m" }],
    ]);
  });

  test("an archived stream reads the same from any head, takes more writes, and refuses stale ones", async () => {
    const heads = [await streams.create(newGame("a"))];
    for (const seq of [2, 3, 4]) {
      heads.push(
        await streams.append(
          append("a", heads.at(-1), { events: events(seq, seq), command: { seat: "home", id: `c${seq}` } }),
        ),
      );
    }
    const views = () => Promise.all([undefined, ...heads].map((since) => streams.load("a", since)));
    const before = await views();
    await streams.archive("a", heads[3], before[0]);
    expect(await views()).toEqual(before);
    expect(await rows(database, "SELECT version FROM commits")).toEqual([{ version: 4 }]);
    for (const stale of heads.slice(0, 3)) await conflicts(streams.append(append("a", stale)));
    const head = await streams.append(append("a", heads[3], { secrets: "later" }));
    await streams.archive("a", head, before[0]);
    expect(await streams.load("a")).toEqual({ ...before[0], head, secrets: "later" });
  });

  test("lists listed games by status, newest first", async () => {
    const listing = { ...OPEN, status: "live" };
    for (const [activeAt, id] of ["a", "b", "c"].entries()) await streams.create(newGame(id, { listing, activeAt }));
    await streams.create(newGame("hidden", { listing: { ...listing, listed: false } }));
    await streams.create(newGame("waiting"));
    const ids = async (...args) => (await store.listings.lobby("live", ...args)).map((row) => row.stream_id);
    expect([await ids(2), await ids(9), await ids(9, ["a", "hidden"])]).toEqual([["c", "b"], ["c", "b", "a"], ["a"]]);
  });

  test("names the games that are due, the longest overdue first", async () => {
    const expected = await streams.create(newGame("a", { deadline: 20 }));
    await streams.create(newGame("b", { deadline: 9.5 }));
    await streams.create(newGame("c", { deadline: 31 }));
    expect(await streams.due(30.5, 9)).toMatchObject([{ id: "b" }, { id: "a" }]);
    await streams.append(append("a", expected, { deadline: null }));
    expect(await streams.due(99, 9)).toMatchObject([{ id: "b" }, { id: "c" }]);
  });

  test("an unclaimed game expires with its log and chat, and a claimed one stays", async () => {
    const expected = await streams.create(newGame("claimed", { expiresAt: 10 }));
    await streams.create(newGame("unclaimed", { expiresAt: 10 }));
    await store.chat.add("unclaimed", "managers", "anyone?");
    await streams.append(append("claimed", expected, { expiresAt: null }));
    expect(await streams.expire(9)).toEqual([]);
    expect(await streams.expire(10)).toEqual([{ id: "unclaimed", kind: "game" }]);
    expect(
      await rows(
        database,
        "SELECT stream_id FROM commits UNION SELECT stream_id FROM chat UNION SELECT stream_id FROM seats",
      ),
    ).toEqual([{ stream_id: "claimed" }]);
  });

  test("keeps the latest thousand chat lines of each channel, in order", async () => {
    await streams.create(newGame("a"));
    const aside = await store.chat.add("a", "observers", "aside");
    const insert = (n: number) => raw(`INSERT INTO chat (stream_id, channel, body) VALUES ('a', 'managers', '${n}')`);
    await database.commit(Array.from({ length: 1000 }, (_, n) => insert(n)));
    const last = await store.chat.add("a", "managers", 1000);
    expect(await store.chat.latest("a", "managers", 2)).toEqual([
      { id: last - 1, body: "999" },
      { id: last, body: "1000" },
    ]);
    expect((await store.chat.latest("a", "managers", 5000))[0].body).toBe("1");
    expect(await store.chat.latest("a", "observers", 9)).toEqual([{ id: aside, body: '"aside"' }]);
  });

  test.each([
    "UPDATE commits SET events = '[{\"seq\":2,' WHERE stream_id = 'a' AND version = 2",
    "UPDATE commits SET events = '[null]' WHERE stream_id = 'a' AND version = 2",
    "UPDATE commits SET events = '[]' WHERE stream_id = 'a' AND version = 3",
    "DELETE FROM commits WHERE stream_id = 'a' AND version = 2",
    "DELETE FROM commits WHERE stream_id = 'a'",
    "UPDATE streams SET secrets = 'hush' WHERE id = 'a'",
    "UPDATE commits SET archive = 'no archive' WHERE stream_id = 'a' AND version = 3",
  ])("damage makes one game unreadable and leaves the rest: %s", async (sql) => {
    let expected = await streams.create(newGame("a"));
    for (const seq of [2, 3]) expected = await streams.append(append("a", expected, { events: events(seq, seq) }));
    await streams.create(newGame("b"));
    await database.commit([raw(sql)]);
    await expect(streams.load("a")).rejects.toMatchObject({
      fault: "unreadable",
      message: expect.stringMatching(/game a/),
    });
    expect((await streams.load("b")).events).toEqual(events(1, 1));
  });

  test("a migration keeps the games, a failed one changes nothing, and a newer schema says to upgrade", async () => {
    await streams.create(newGame("a"));
    const addColumn = "ALTER TABLE streams ADD COLUMN note TEXT";
    await expect(
      migrate(database, ENVIRONMENT, [...MIGRATIONS, (db) => runAll(db, [addColumn, "nonsense"])]),
    ).rejects.toThrow();
    await migrate(database, ENVIRONMENT, [...MIGRATIONS, (db) => runAll(db, [addColumn])]);
    expect(await rows(database, "SELECT id, note FROM streams")).toEqual([{ id: "a", note: null }]);
    await database.close();
    await expect(storeAt(place)).rejects.toMatchObject({ fault: "setup", message: expect.stringMatching(/Upgrade/) });
  });

  test("is unavailable once closed", async () => {
    await database.close();
    await expect(streams.create(newGame("a"))).rejects.toMatchObject({ fault: "unavailable" });
    await expect(database.ping()).rejects.toMatchObject({ fault: "unavailable" });
  });
});

test.runIf(hasPostgres)("servers that start together on an empty database all come up", async () => {
  const place = { data: scratch(), databaseUrl: await postgres.database() };
  const stores = await Promise.all([1, 2, 3, 4].map(() => storeAt(place)));
  await stores[0].streams.create(newGame("a"));
  expect((await stores[3].streams.load("a")).head).toEqual({ version: 1, seq: 1 });
  await Promise.all(stores.map((store) => store.database.close()));
});

test("SQLite syncs every commit, and a full disk refuses a whole group and then recovers", async () => {
  const { database, streams } = await storeAt({ data: scratch() });
  expect(await rows(database, "SELECT * FROM pragma_journal_mode, pragma_synchronous")).toEqual([
    { journal_mode: "wal", synchronous: 2 },
  ]);
  const expected = await streams.create(newGame("a"));
  await rows(database, "PRAGMA max_page_count = 1");
  const small = () => streams.append(append("a", expected, { events: events(2, 2) }));
  const results = await Promise.allSettled([small(), streams.create(newGame("b", { secrets: "x".repeat(99_999) }))]);
  expect(results).toMatchObject(
    Array(2).fill({ reason: { fault: "unavailable", message: expect.stringMatching(/disk is full/) } }),
  );
  await rows(database, "PRAGMA max_page_count = 99999");
  expect(await small()).toEqual({ version: 2, seq: 2 });
  await database.close();
});
