import { createPublicKey, verify } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { Api } from "@hotcorner/protocol";
import { describe, expect, test } from "vitest";
import { eventually, MATCH } from "../operations/viewer";
import { pushReceiver, startOutsideService } from "../support/outside-service";
import { ok, openTab, refusal } from "./ballpark";
import { DRAFT, formLeague, REAL } from "./league-steps";
import { newManager } from "./manager-steps";
import { DAY_MS, serveInStillTime } from "./still-time";

const MINUTE_MS = 60_000;

async function setUp() {
  const service = await startOutsideService();
  const server = await serveInStillTime({ notifyOrigins: [service.origin] });
  /** Long enough for several rounds of the outbox. */
  const pass = (ms: number) => (server.pass(ms), delay(300));
  async function subscribe({ api }, name = "a") {
    const { subscription, read } = pushReceiver(`${service.origin}/push/${name}`);
    ok(await api.subscribe(subscription));
    const notices = () => service.requests.flatMap(({ url, body }) => (url === `/push/${name}` ? read(body) : []));
    const titles = () => notices().map(({ title }) => title);
    const gets = (...expected: unknown[]) => eventually(() => expect(titles()).toEqual(expected));
    return { ...subscription, notices, titles, gets };
  }
  return { service, server, pass, subscribe };
}

/** Ann has asked for notices, and is away when Bob takes her invite. */
async function inviteTaken(settings = {}, prepare = (_service) => undefined) {
  const scene = await setUp();
  const [ann, bob] = [await newManager(scene.server, "Ann"), await newManager(scene.server, "Bob")];
  const phone = await scene.subscribe(ann);
  prepare(scene.service);
  const { gameId, invite } = ok(await ann.api.createGame({ ...MATCH, name: "Ann", ...settings }));
  ok(await bob.api.takeSeat(gameId, { invite }));
  await phone.gets("Bob took your invite");
  return { ...scene, ann, bob, phone, gameId };
}

describe("push", () => {
  test("a notice is encrypted for its browser, signed with the server's key, and says how long it is good for", async () => {
    const { service, ann, phone, gameId } = await inviteTaken();
    const body = "1927 New York Yankees at 1975 Cincinnati Reds";
    expect(phone.notices()).toEqual([{ title: "Bob took your invite", body, path: `/g/${gameId}` }]);
    const [{ headers }] = service.requests;
    expect(headers).toMatchObject({
      ttl: "259200",
      topic: expect.stringMatching(/^[\w-]{1,32}$/),
      "content-encoding": "aes128gcm",
    });
    const [, signed, signature, key] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(headers.authorization);
    expect(await ann.api.pushStatus(phone.endpoint)).toEqual({ ok: true, publicKey: key, subscribed: true });
    const [x, y] = [1, 33].map((at) => Buffer.from(key, "base64url").toString("base64url", at, at + 32));
    const publicKey = {
      key: createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } }),
      dsaEncoding: "ieee-p1363",
    };
    expect(verify("sha256", Buffer.from(signed), publicKey, Buffer.from(signature, "base64url"))).toBe(true);
    expect(JSON.parse(atob(signed.split(".")[1].replace(/-/g, "+").replace(/_/g, "/"))).aud).toBe(service.origin);
  });

  test("a turn in a slow game brings one notice, once he has been away a minute, and none while he plays", async () => {
    const { server, ann, bob, phone, gameId, pass } = await inviteTaken();
    const [home, visitor] = await Promise.all([ann, bob].map(({ key }) => openTab(server, gameId, key)));
    await Promise.all([home.reply(), visitor.reply()]);
    for (const tab of [home, visitor, home]) await tab.reply();
    await pass(2 * MINUTE_MS);
    home.close();
    await visitor.until(({ table }) => !table.presence.home.present);
    while (visitor.view.prompt) await visitor.reply();
    await pass(MINUTE_MS - 1);
    expect(phone.titles()).toHaveLength(1);
    await pass(1);
    await phone.gets("Bob took your invite", "Your turn against Bob");
    await server.restart(DAY_MS);
    await pass(DAY_MS);
    expect(phone.titles()).toHaveLength(2);
  });

  test("a long clock warns once, however many batters it then plays for him", async () => {
    const { server, bob, phone, gameId, pass } = await inviteTaken({ clockSeconds: 3600 });
    const visitor = await openTab(server, gameId, bob.key, { stop: "never", sendAbove: null, pauseMs: 0 });
    await visitor.reply();
    await pass(200 * MINUTE_MS);
    await phone.gets("Bob took your invite", "Your clock is running out against Bob");
    for (let hour = 0; hour < 4; hour++) await pass(60 * MINUTE_MS);
    expect([phone.titles().length, visitor.view.events.some(({ type }) => type === "PlayMade")]).toEqual([2, true]);
  });

  test("a busy service is tried again when it says, through a restart, and no more once the notice is stale", async () => {
    const busy = [{ status: 429, headers: { "retry-after": "120" } }, { status: 503 }, { status: 503 }];
    const { server, phone, pass } = await inviteTaken({}, ({ replies }) => replies.push(...busy));
    await pass(0);
    await server.restart();
    await pass(119_000);
    expect(phone.titles()).toHaveLength(1);
    await pass(1000);
    await eventually(() => expect(phone.titles()).toHaveLength(2));
    await pass(0);
    await pass(3 * DAY_MS);
    expect(phone.titles()).toHaveLength(2);
  });

  test("a subscription that its service has given up is dropped", async () => {
    const { ann, phone } = await inviteTaken({}, ({ replies }) => replies.push({ status: 410 }));
    await eventually(async () => expect(await ann.api.pushStatus(phone.endpoint)).toMatchObject({ subscribed: false }));
  });

  test("a redirect is not followed", async () => {
    const moved = { status: 307, headers: { location: "/elsewhere" } };
    const { service, pass } = await inviteTaken({}, ({ replies }) => replies.push(moved));
    await pass(DAY_MS);
    expect(service.requests.map(({ url }) => url)).toEqual(["/push/a"]);
  });

  test("a service that never answers holds up no play", async () => {
    const { server, ann, bob, gameId } = await inviteTaken({}, ({ replies }) => replies.push("never"));
    const tabs = await Promise.all([ann, bob].map(({ key }) => openTab(server, gameId, key)));
    expect(await Promise.all(tabs.map((tab) => tab.reply()))).toHaveLength(2);
  });

  test("a revoked key's browser, and one that has opted out, get nothing", async () => {
    const { server, service, subscribe, pass } = await setUp();
    const [ann, bob] = [await newManager(server, "Ann"), await newManager(server, "Bob")];
    const spare = ok(await ann.api.addKey());
    await subscribe({ api: new Api(server.url, spare.key) }, "lost");
    const [off, kept] = [await subscribe(ann, "off"), await subscribe(ann, "kept")];
    ok(await ann.api.revokeKey(spare.keyId));
    ok(await ann.api.unsubscribe(off.endpoint));
    ok(await bob.api.unsubscribe(kept.endpoint));
    const { seriesId, invite } = ok(await ann.api.createSeries({ ...MATCH, length: { bestOf: 3 } }));
    ok(await bob.api.takeSeriesSeat(seriesId, { invite }));
    await kept.gets("Bob took your invite to a series");
    await pass(0);
    expect(service.requests).toHaveLength(1);
  });

  test("an address that is not listed, or a key that is none, is refused", async () => {
    const { server, service } = await setUp();
    const { api } = await newManager(server, "Ann");
    expect(await api.subscribe(pushReceiver(`${server.url}/push`).subscription)).toEqual(
      refusal("illegal", /push service/),
    );
    const { endpoint, keys } = pushReceiver(`${service.origin}/push`).subscription;
    expect(await api.subscribe({ endpoint, keys: { ...keys, p256dh: "B".repeat(87) } })).toEqual(
      refusal("malformed", /P-256/),
    );
    expect(await server.api.subscribe({ endpoint, keys })).toEqual(refusal("bad_key"));
  });

  test("a league tells of his pick and of its clock", async () => {
    const { server, subscribe, pass } = await setUp();
    const league = await formLeague(server, { ...DRAFT, draft: { ...DRAFT.draft, pickSeconds: 3600 } }, ["Ann"]);
    const phone = await subscribe(league.ann);
    await league.commissioner.give({ type: "start" });
    await league.ann.give({ type: "pick", cardId: (await league.pickable())[0] });
    await pass(MINUTE_MS);
    await phone.gets("It is your pick");
    await pass(50 * MINUTE_MS);
    await phone.gets("It is your pick", "Your pick's clock is running out");
  });

  test("a league tells of a trade offered and of a round's deadline", async () => {
    const { server, subscribe, pass } = await setUp();
    const league = await formLeague(server, { ...REAL, roundSeconds: 86_400 });
    const phone = await subscribe(league.bob);
    await league.commissioner.give({ type: "start" });
    const [own, other] = (await league.view()).teams;
    await league.ann.give({
      type: "proposeTrade",
      to: other.teamId,
      give: [own.roster[0].cardId],
      get: [other.roster[0].cardId],
    });
    await phone.gets(`A trade offer from ${own.name}`);
    await pass(0.9 * DAY_MS);
    await phone.gets(`A trade offer from ${own.name}`, "The deadline for your games is near");
  });
});

describe("Discord", () => {
  async function connected(terms: object) {
    const scene = await setUp();
    const league = await formLeague(scene.server, terms);
    const webhook = `${scene.service.origin}/api/webhooks/1/secret-token`;
    expect(await league.commissioner.league.discord(webhook)).toEqual({ ok: true, discord: "on" });
    const posts = () => scene.service.requests.map(({ body }) => JSON.parse(body));
    const lines = () => posts().flatMap(({ content }) => content.split("\n"));
    return { ...scene, ...league, webhook, posts, lines };
  }

  test("every pick and result is posted once and in order, in few posts that call nobody", async () => {
    const league = await connected({ ...DRAFT, name: "@everyone **wins**" });
    for (const type of ["start", "finishDraft", "simulate"]) await league.commissioner.give({ type });
    await league.shows({ status: "over" });
    await eventually(() => (league.server.pass(2000), expect(league.lines().at(-1)).toMatch(/^Champions: /)));
    const [hello, ...lines] = league.lines();
    expect(hello).toContain("@\u200beveryone \\*\\*wins\\*\\*");
    const picks = Array.from({ length: 42 }, (_, index) => `Pick ${index + 1}`);
    expect(lines.slice(0, 42).map((line) => line.split(":")[0])).toEqual(picks);
    expect(lines.slice(42, -1)).toHaveLength((await league.schedule()).filter(({ score }) => score).length);
    expect(league.posts().length).toBeLessThan(4);
    for (const { content, allowed_mentions } of league.posts())
      expect([content.length <= 2000, allowed_mentions]).toEqual([true, { parse: [] }]);
  });

  test("a trade is posted, after the wait that Discord asks for", async () => {
    const league = await connected(REAL);
    league.service.replies.push({
      status: 204,
      headers: { "x-ratelimit-remaining": "0", "x-ratelimit-reset-after": "0.5" },
    });
    league.service.replies.push({ status: 429, headers: { "retry-after": "65" } });
    await league.pass(2000);
    await eventually(() => expect(league.posts()).toHaveLength(1));
    await league.commissioner.give({ type: "start" });
    const [own, other] = (await league.view()).teams;
    const [give, get] = [own.roster[0], other.roster[0]];
    const { tradeId } = await league.ann.give({
      type: "proposeTrade",
      to: other.teamId,
      give: [give.cardId],
      get: [get.cardId],
    });
    await league.bob.give({ type: "acceptTrade", tradeId });
    await league.pass(2000);
    await eventually(() => expect(league.posts()).toHaveLength(2));
    await league.pass(0);
    await league.pass(64_000);
    expect(league.posts()).toHaveLength(2);
    await league.pass(1000);
    await eventually(() =>
      expect(league.lines()[2]).toBe(`Trade: ${give.name} from ${own.name} to ${other.name}, for ${get.name}`),
    );
  });

  test("the address is the commissioner's to set and nobody's to read, and a deleted one is not used again", async () => {
    const league = await connected(REAL);
    const { commissioner, ann, webhook, server } = league;
    expect([await ann.league.discord(), await ann.league.discord(webhook)]).toEqual([
      refusal("forbidden"),
      refusal("forbidden"),
    ]);
    expect(await commissioner.league.discord(`${server.url}/api/webhooks/1/a`)).toEqual(
      refusal("illegal", /not a Discord webhook/),
    );
    const views = ["view", "mine", "transactions", "discord"].map((view) => commissioner.league[view]());
    expect(JSON.stringify(await Promise.all(views))).not.toContain("secret-token");
    league.service.replies.push({ status: 404 });
    await league.pass(2000);
    await eventually(async () => expect(await commissioner.league.discord()).toEqual({ ok: true, discord: "refused" }));
    for (const type of ["start", "simulate"]) await commissioner.give({ type });
    await league.shows({ status: "over" });
    await league.pass(MINUTE_MS);
    expect(league.posts()).toHaveLength(1);
    expect(await commissioner.league.discord(null)).toEqual({ ok: true, discord: "off" });
  });
});
