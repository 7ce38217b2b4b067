import { describe, expect, onTestFinished, test } from "vitest";
import { BATTERS, cardFile, PITCHERS } from "../../packages/cards/src/testing/card-files";
import { workbook } from "../../packages/cards/src/testing/workbook";
import { eventually, MATCH } from "../operations/viewer";
import { needsPostgres, startPostgres } from "../support/services";
import { ok, refusal } from "./ballpark";
import { newManager } from "./manager-steps";
import { DAY_MS, serveInStillTime } from "./still-time";

const FILES = [cardFile("b.csv", BATTERS), cardFile("p.csv", PITCHERS)] as const;
const upload = async ({ api }, name: string) => ok(await api.uploadClub(...FILES, name)).club.id;
const names = async ({ api }) => ok(await api.myClubs()).clubs.map(({ name }) => name);

async function post(server, body: string) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(`${server.url}/api/clubs`, { method: "POST", headers, body });
  return [response.status, (await response.json()).error.code];
}

test("a preview shows the club and the notes that an upload gives, and stores nothing", async () => {
  const server = await serveInStillTime();
  const book = cardFile("club.xlsx", workbook({ Batters: `${BATTERS}\nAb Newman`, Pitchers: PITCHERS }));
  const preview = ok(await server.api.previewClub(book, null, "Nine"));
  expect(preview.notes).toMatchObject([{ file: "club.xlsx, sheet Batters", row: 11 }]);
  expect(await server.api.club(preview.club.id)).toEqual(refusal("unknown_club"));
  expect(await server.api.uploadClub(book, null, "Nine")).toEqual(preview);
  expect(ok(await server.api.club(preview.club.id)).club).toEqual(preview.club);
});

test("an upload that is nested, broken or too long is refused", async () => {
  const server = await serveInStillTime();
  const depth = 1_000_000;
  expect(await post(server, "[".repeat(depth) + "]".repeat(depth))).toEqual([400, "malformed"]);
  expect(await post(server, '{"batters":')).toEqual([400, "malformed"]);
  expect(await post(server, " ".repeat(3 * depth))).toEqual([413, "too_large"]);
});

test("an upload that passes the cap on memory is refused, and the next is read", async () => {
  const server = await serveInStillTime({ limits: { uploadHeapMb: 48 } });
  expect(await post(server, "[".repeat(1_000_000) + "]".repeat(1_000_000))).toEqual([413, "too_large"]);
  await upload(server, "Nine");
});

test("uploads that take too long, or are too many to wait, are refused", async () => {
  const slow = await serveInStillTime({ limits: { uploadReadMs: 1 } });
  expect(await slow.api.uploadClub(...FILES)).toEqual(refusal("too_large", /too much time/));
  const busy = await serveInStillTime({ limits: { uploadsWaiting: 0 } });
  expect(await busy.api.uploadClub(...FILES)).toEqual(refusal("unavailable", /Too many uploads/));
});

describe.each(needsPostgres() ? ["SQLite", "PostgreSQL"] : ["SQLite"])("on %s", (kind) => {
  async function serve(limits: object) {
    if (kind === "SQLite") return serveInStillTime({ limits });
    const postgres = await startPostgres();
    onTestFinished(() => postgres.remove());
    return serveInStillTime({ limits, databaseUrl: await postgres.database() });
  }

  test("renaming and deleting change only a manager's own list", async () => {
    const server = await serve({ clubsPerManager: 2 });
    const [ann, bob] = [await newManager(server, "Ann"), await newManager(server, "Bob")];
    const id = await upload(ann, "Nine");
    expect(await upload(bob, "Nine")).toBe(id);
    server.pass(1);
    await upload(ann, "Ten");
    expect(await ann.api.uploadClub(...FILES, "Third")).toEqual(refusal("too_large", /at most 2 clubs/));

    const renamed = ok(await ann.api.renameClub(id, "Otters")).club;
    expect([await names(ann), await names(bob)]).toEqual([["Ten", "Otters"], ["Nine"]]);
    expect(ok(await server.api.club(renamed.id)).club.name).toBe("Otters");
    expect(await upload(ann, "Otters")).toBe(renamed.id);
    expect(await bob.api.renameClub(renamed.id, "Mine")).toEqual(refusal("not_found"));
    expect(await server.api.unlistClub(id)).toEqual(refusal("bad_key"));

    ok(await bob.api.listClub(renamed.id));
    ok(await ann.api.unlistClub(renamed.id));
    expect([await names(ann), await names(bob)]).toEqual([["Ten"], ["Otters", "Nine"]]);

    ok(await ann.api.listClub(id));
    ok(await ann.api.merge(bob.key));
    expect((await names(ann)).sort()).toEqual(["Nine", "Otters", "Ten"]);
  });

  test("an upload is deleted after 30 days, unless it is listed or has been taken into play", async () => {
    const server = await serve({ sweepMs: 20 });
    const ann = await newManager(server, "Ann");
    const [listed, dropped] = [await upload(ann, "Listed"), await upload(ann, "Dropped")];
    const [played, inSeries] = [await upload(server, "Played"), await upload(server, "In a series")];
    ok(await server.api.createGame({ ...MATCH, seat: "home", home: played }));
    ok(await server.api.createSeries({ ...MATCH, seat: "home", home: inSeries, length: { bestOf: 3 } }));
    const inLeague = await upload(server, "In a league");
    ok(await ann.api.createLeague({ name: "Porch League", gamesPerTeam: 2, clubs: [inLeague, "1927-NYA"] }));
    await upload(server, "Played");
    const unused = [];
    for (let n = 0; n < 30; n++) unused.push(await upload(server, `Unused ${n}`));
    const stored = async (ids: string[]) =>
      (await Promise.all(ids.map((id) => server.api.club(id)))).filter(({ ok }) => ok).length;

    server.pass(29 * DAY_MS);
    ok(await ann.api.unlistClub(dropped));
    expect(await stored(unused)).toBe(30);
    server.pass(2 * DAY_MS);
    await eventually(async () => expect(await stored(unused)).toBe(0));
    expect(await stored([dropped])).toBe(1);
    server.pass(400 * DAY_MS);
    await eventually(async () => expect(await stored([dropped])).toBe(0));
    expect(await stored([listed, played, inSeries, inLeague])).toBe(4);
  });
});
