import { beforeAll, expect, test } from "vitest";
import { dial, eventually, MATCH, metric, post } from "../operations/viewer";
import { startServer, type TestServer } from "../support/server";
import { finishedGame, ofType, ok, openTab, refusal, seatGame, startGame, Tab } from "./ballpark";

let server: TestServer;
beforeAll(async () => void (server = await startServer({ args: ["--no-rate-limit"] })));

async function offer() {
  const created = await post(`${server.url}/api/games`, MATCH);
  const claim = (body = {}) =>
    post(`${server.url}/api/games/${created.gameId}/seats`, { invite: created.invite, name: "Visitor", ...body });
  return { ...created, claim };
}

test("an invite works once, and a wrong one does not use it up", async () => {
  const { claim, token } = await offer();
  expect(await claim({ invite: "a guess" })).toMatchObject({ status: 403, error: { code: "bad_invite" } });
  expect(await claim({ invite: token })).toMatchObject({ status: 403 });
  expect(await claim({ invite: undefined })).toMatchObject({ status: 403 });
  expect(await claim()).toEqual({ status: 201, seat: "visitor", token: expect.any(String) });
  expect(await claim()).toMatchObject({ status: 409, error: { code: "seat_taken" } });
});

test("the same claimId gets the seat again, even after a restart, and no other does", async () => {
  const { claim, gameId } = await offer();
  const first = await claim({ claimId: "mine" });
  await server.restart();
  expect(await claim({ claimId: "mine" })).toEqual({ ...first, status: 201 });
  expect(await claim({ claimId: "another" })).toMatchObject({ status: 409 });
  expect(await claim({ claimId: "mine", invite: "a guess" })).toMatchObject({ status: 403 });
  const { view } = await openTab(server, gameId, first.token);
  expect([view.seat, ofType(view.events, "ManagerSeated").length]).toEqual(["visitor", 2]);
});

test("of many claims on one seat, one wins and the others are told", async () => {
  const { claim, gameId } = await offer();
  const claims = await Promise.all(["A", "B", "C", "D"].map((name) => claim({ name, claimId: name })));
  expect(claims.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409]);
  const winner = "ABCD"[claims.findIndex(({ status }) => status === 201)];
  expect(ok(await server.api.game(gameId)).managers.visitor).toEqual({ name: winner, computer: false });
});

test("after a wrong token the right one works, and the wrong one joined nothing", async () => {
  const game = await seatGame(server);
  const other = await offer();
  const socket = await dial(server.url);
  const heard = [];
  socket.onAny((name) => heard.push(name));
  const join = (token: string) => socket.emitWithAck("join", { gameId: game.gameId, token });
  for (const token of ["a guess", "", game.invite, other.token])
    expect(await join(token)).toEqual(refusal("bad_token"));
  await game.step();
  expect(await socket.emitWithAck("resign", { gameId: game.gameId })).toEqual(refusal("not_joined"));
  expect(heard).toEqual([]);
  expect(await join(game.tokens.visitor)).toMatchObject({ ok: true, seat: "visitor", table: { observers: 1 } });
});

test("joins of games that do not exist leave nothing in memory", async () => {
  const loaded = await metric(server.url, "hotcorner_games_in_memory");
  const socket = await dial(server.url);
  for (const gameId of ["none", "nor-this", "", "../x"]) {
    expect(await socket.emitWithAck("join", { gameId, token: "t" })).toEqual(refusal("unknown_game"));
  }
  expect(await metric(server.url, "hotcorner_games_in_memory")).toBe(loaded);
});

test("the client gives up on a wrong token, and says why", async () => {
  const tab = new Tab({ url: server.url, gameId: (await offer()).gameId, token: "a guess" });
  expect(await tab.until(() => false)).toMatchObject({ connection: "refused", error: { code: "bad_token" } });
});

test.each(["old", "new"])(
  "with a seat open in two tabs and the %s one closed, it works and is present",
  async (closed) => {
    const game = await startGame(server);
    const second = await openTab(server, game.gameId, game.tokens.home);
    expect(second.view.prompt).toEqual(game.home.view.prompt);
    const [gone, kept] = closed === "old" ? [game.home, second] : [second, game.home];
    gone.close();
    await eventually(async () => expect(await metric(server.url, "hotcorner_sockets")).toBe(3));
    await kept.reply();
    const { view } = await openTab(server, game.gameId);
    expect(view.table!.presence.home).toEqual({ present: true, graceMs: null, standIn: false, handedOver: false });
    kept.close();
    await game.visitor.until(({ table }) => !table!.presence.home.present);
  },
);

test("a seat that is open on two devices shows each what the other did", async () => {
  const game = await startGame(server);
  const phone = await openTab(server, game.gameId, game.tokens.home);
  await phone.reply({ type: "defend", infield: "corners" });
  const view = await game.home.settled();
  expect([view.prompt, view.events.at(-1)]).toMatchObject([null, { type: "DefenseDeclared", infield: "corners" }]);
});

test("one who leaves a game hears no more of it, and observers are counted", async () => {
  const game = await startGame(server);
  await game.home.until(({ table }) => table!.observers === 1);
  const { length } = game.observer.view.events;
  ok(await game.observer.send("leave"));
  await game.home.until(({ table }) => table!.observers === 0);
  await game.step();
  expect(game.observer.view.events).toHaveLength(length);
});

test.each([" ", "\u200b", "\u2060\ufeff", "\u3164", "\u2800", "\u0301", "\u00ad \u200d"])(
  "the name %j, which shows nothing, is refused",
  async (name) => {
    const { gameId, invite } = ok(await server.api.createGame({ ...MATCH, seat: "home" }));
    const replies = await Promise.all([
      server.api.createGame({ ...MATCH, seat: "home", name }),
      server.api.takeSeat(gameId, { invite: invite!, name }),
      server.api.createManager({ name }),
    ]);
    expect(replies).toEqual(Array(3).fill(refusal("malformed", /^The name must not be empty/)));
  },
);

test("every creation that is sent again with its requestId gets its first answer, even after a crash", async () => {
  const { gameId } = await finishedGame(server);
  const request = { ...MATCH, seat: "home", opponent: "anyone", requestId: "a long and random secret" } as const;
  const create = (nonce: string) =>
    Promise.all([
      server.api.createGame({ ...request, nonce }),
      server.api.createSeries({ ...request, opponent: "computer", length: { bestOf: 3 } }),
      server.api.fork(gameId, { ...request, seq: 30, nonce }),
      server.api.createManager(request),
    ]);
  const [first, twin] = await Promise.all([create("one"), create("one")]);
  await server.restart();
  expect([twin, await create("two")]).toEqual([first.map(ok), first]);
  const mine = ok(await server.api.lobby()).challenges.filter(({ gameId }) =>
    [first[0].gameId, first[2].gameId].includes(gameId),
  );
  expect([mine.length, ok(await server.api.lobby()).challenges.length]).toEqual([2, 2]);
  expect(await server.api.createGame({ ...request, requestId: "1" })).toEqual(refusal("malformed", /16 random/));
});
