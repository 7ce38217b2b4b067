import { Api } from "@hotcorner/protocol";
import { expect, test } from "vitest";
import { dial, MATCH, post } from "../operations/viewer";
import { finishedGame, ok, openTab, refusal, startGame, Tab } from "./ballpark";
import { newManager } from "./manager-steps";
import { startSeries } from "./series-steps";
import { serveInStillTime } from "./still-time";

const { name: _, ...UNNAMED } = { ...MATCH, seat: "home" } as const;

test("a key makes each seat that it takes its manager's, and opens it wherever its token would", async () => {
  const server = await serveInStillTime();
  const [ann, bob] = [await newManager(server, "Ann"), await newManager(server, "Bob")];
  const { gameId, invite, token } = ok(await ann.api.createGame(UNNAMED));
  ok(await bob.api.takeSeat(gameId, { invite: invite! }));
  const [home, visitor] = [await openTab(server, gameId, ann.key), await openTab(server, gameId, bob.key)];
  await visitor.reply();
  expect(await ann.api.me()).toMatchObject({
    ...{ managerId: ann.managerId, name: "Ann", series: [], leagues: [] },
    games: [{ gameId, seat: "home", myTurn: true, managers: { home: { name: "Ann" }, visitor: { name: "Bob" } } }],
  });
  expect(await server.api.myGames([{ gameId, token: bob.key }])).toMatchObject({
    games: [{ seat: "visitor", myTurn: false }],
  });
  ok(await home.resign());

  const offers = [ok(await ann.api.rematch(gameId, {})), ok(await server.api.rematch(gameId, { token: bob.key }))];
  expect(offers).toMatchObject([
    { seat: "visitor", token: null },
    { gameId: offers[0].gameId, seat: "home", token: null },
  ]);
  for (const each of [ann.key, token])
    expect((await openTab(server, offers[0].gameId, each)).view.seat).toBe("visitor");
  expect(ok(await bob.api.me()).record).toEqual({ wins: 1, losses: 0, againstComputer: { wins: 0, losses: 0 } });
  expect(JSON.stringify([home.packets, visitor.packets])).not.toMatch(
    new RegExp([ann.key, bob.key, ann.managerId].join("|")),
  );
});

test("a missing or wrong key gets 401, as does a seat's token, and a key opens no seat but its own", async () => {
  const server = await serveInStillTime();
  const ann = await newManager(server, "Ann");
  const { gameId, tokens } = await startGame(server);
  for (const key of [undefined, "a guess", tokens.home]) {
    const headers = key ? { authorization: `Bearer ${key}` } : {};
    expect((await fetch(`${server.url}/api/me`, { headers })).status).toBe(401);
    expect(await post(`${server.url}/api/me/keys`, {}, headers)).toMatchObject({
      status: 401,
      error: { code: "bad_key" },
    });
  }
  expect(await new Api(server.url, "a guess").createGame({ ...MATCH, seat: "home" })).toEqual(refusal("bad_key"));
  expect(await post(`${server.url}/api/games`, MATCH, { authorization: "Basic cHJveHk=" })).toMatchObject({
    status: 201,
  });
  expect(await (await dial(server.url)).emitWithAck("join", { gameId, token: ann.key })).toEqual(refusal("bad_token"));
  expect(await ann.api.gameSeat(gameId)).toEqual(refusal("bad_token"));
  expect(await server.api.createGame(UNNAMED)).toEqual(refusal("malformed", /name/));
});

test("a second key brings his games to another device, until it is revoked and its sockets are dropped", async () => {
  const server = await serveInStillTime();
  const ann = await newManager(server, "Ann");
  const { gameId } = ok(await ann.api.createGame({ ...UNNAMED, opponent: "computer" }));
  const phone = ok(await ann.api.addKey({ label: "Phone" }));
  expect(
    ok(await ann.api.keys())
      .keys.map(({ label, current }) => [label, current])
      .sort(),
  ).toEqual([
    [null, true],
    ["Phone", false],
  ]);
  const [kept, lost] = [await openTab(server, gameId, ann.key), await openTab(server, gameId, phone.key)];

  ok(await (await newManager(server, "Eve")).api.revokeKey(phone.keyId));
  ok(await new Api(server.url, phone.key).me());
  ok(await ann.api.revokeKey(phone.keyId));
  expect(await lost.until((view) => view.connection === "refused")).toMatchObject({ error: { code: "bad_token" } });
  expect(await new Api(server.url, phone.key).me()).toEqual(refusal("bad_key"));
  expect(await ann.api.revokeKey(ann.keyId)).toEqual(refusal("illegal", /only key/));
  await kept.reply();
});

test("a new name is his in the games that he joins from then on", async () => {
  const ann = await newManager(await serveInStillTime(), "Ann");
  ok(await ann.api.rename("Annie"));
  ok(await ann.api.createGame(UNNAMED));
  expect(await ann.api.me()).toMatchObject({ name: "Annie", games: [{ managers: { home: { name: "Annie" } } }] });
});

test("only a seat with no manager is adopted, and a series brings its games, later ones too", async () => {
  const server = await serveInStillTime();
  const [ann, eve] = [await newManager(server, "Ann"), await newManager(server, "Eve")];
  const game = await startGame(server);
  const series = await startSeries(server);
  const seats = [
    { id: game.gameId, token: game.tokens.home },
    { id: series.seriesId, token: series.tokens[1] },
    { id: game.gameId, token: "a guess" },
  ];
  expect(ok(await ann.api.adopt(seats)).seats).toEqual(["mine", "mine", "unknown"]);
  expect(ok(await eve.api.adopt(seats)).seats).toEqual(["another's", "another's", "unknown"]);
  await series.playGame();
  await series.view();
  const { games, series: mine } = ok(await ann.api.me());
  expect([games.map((each) => each.series?.game ?? 0).sort(), mine]).toMatchObject([[0, 1, 2], [{ seat: "visitor" }]]);
  expect(await eve.api.me()).toMatchObject({ games: [], series: [] });
  expect((await openTab(server, game.gameId, game.tokens.home)).view.seat).toBe("home");
});

test("two managers of one person become one, with every seat and key", async () => {
  const server = await serveInStillTime();
  const [desk, phone] = [await newManager(server, "Ann"), await newManager(server, "A.")];
  for (const { api } of [desk, phone]) ok(await api.createGame(UNNAMED));
  expect(await desk.api.merge("a guess")).toEqual(refusal("bad_token"));
  for (let count = 0; count < 2; count++) ok(await desk.api.merge(phone.key));
  expect(await phone.api.me()).toMatchObject({ managerId: desk.managerId, name: "Ann", games: { length: 2 } });
});

test("an open invite is given again to any of his devices, and to nobody else", async () => {
  const server = await serveInStillTime();
  const ann = await newManager(server, "Ann");
  const phone = new Api(server.url, ok(await ann.api.addKey()).key);
  const game = ok(await ann.api.createGame(UNNAMED));
  const series = ok(await ann.api.createSeries({ ...UNNAMED, length: { bestOf: 3 } }));
  expect([await phone.gameInvite(game.gameId), await phone.seriesInvite(series.seriesId)]).toMatchObject([
    { invite: game.invite },
    { invite: series.invite },
  ]);
  expect(await (await newManager(server, "Eve")).api.gameInvite(game.gameId)).toEqual(refusal("bad_token"));
  ok(await server.api.takeSeat(game.gameId, { invite: game.invite!, name: "Bob" }));
  expect(await phone.gameInvite(game.gameId)).toEqual(refusal("seat_taken"));
});

test("an id that makes a request safe to retry is its sender's alone", async () => {
  const server = await serveInStillTime();
  const [ann, eve] = [await newManager(server, "Ann"), await newManager(server, "Eve")];
  const request = { ...MATCH, seat: "home", opponent: "anyone", requestId: "1" } as const;
  const game = ok(await ann.api.createGame(request));
  expect(await ann.api.createGame(request)).toEqual(game);
  expect(ok(await eve.api.createGame(request)).gameId).not.toBe(game.gameId);
  const bob = await newManager(server, "Bob");
  const seat = ok(await bob.api.takeSeat(game.gameId, { claimId: "1" }));
  expect(await bob.api.takeSeat(game.gameId, { claimId: "1" })).toEqual(seat);
  for (const api of [eve.api, server.api]) {
    expect(await api.takeSeat(game.gameId, { claimId: "1", name: "Bob" })).toEqual(refusal("seat_taken"));
  }
});

test("one who holds both seats can sit in either, and the game is not on his record", async () => {
  const server = await serveInStillTime();
  const ann = await newManager(server, "Ann");
  const { gameId, invite } = ok(await ann.api.createGame({ ...UNNAMED, seat: "visitor" }));
  ok(await ann.api.takeSeat(gameId, { invite: invite! }));
  expect(await ann.api.gameSeat(gameId)).toMatchObject({ seat: "visitor", seats: ["visitor", "home"] });
  const home = new Tab({ url: server.url, gameId, token: ann.key, seat: "home" });
  ok(await home.resign());
  expect(await ann.api.me()).toMatchObject({
    record: { wins: 0, losses: 0 },
    games: [{ result: { winner: "visitor" } }, {}],
  });
});

test("his past games come a page at a time, each once, and what-if games are not on his record", async () => {
  const server = await serveInStillTime();
  const ann = await newManager(server, "Ann");
  const socket = await dial(server.url);
  const resign = async ({ gameId }) => {
    ok(await socket.emitWithAck("join", { gameId, token: ann.key, after: 9 }));
    ok(await socket.emitWithAck("resign", { gameId }));
    return gameId;
  };
  const ids = [
    await resign(
      ok(await ann.api.fork((await finishedGame(server)).gameId, { seq: 30, seat: "home", opponent: "computer" })),
    ),
  ];
  for (let count = 0; count < 55; count++) {
    server.pass(count % 2);
    ids.push(await resign(ok(await ann.api.createGame({ ...UNNAMED, opponent: "computer" }))));
  }
  const first = ok(await ann.api.me());
  const second = ok(await ann.api.pastGames(first.olderGames!));
  expect([first.games.length, second.olderGames]).toEqual([50, null]);
  expect([...first.games, ...second.games].map(({ gameId }) => gameId).sort()).toEqual(ids.sort());
  expect(first.record).toEqual({ wins: 0, losses: 55, againstComputer: { wins: 0, losses: 55 } });
});
