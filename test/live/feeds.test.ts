import { expect, test } from "vitest";
import { eventually, MATCH } from "../operations/viewer";
import { MATTERS, ok, openTab, refusal } from "./ballpark";
import { follow, followMe, newManager } from "./manager-steps";
import { startSeries } from "./series-steps";
import { ABSENCE_MS, DAY_MS, serveInStillTime } from "./still-time";

const CHALLENGE = { ...MATCH, seat: "home", opponent: "anyone" } as const;

test("a manager hears of a challenge taken, his turn, an opponent waiting, the result and a rematch", async () => {
  const server = await serveInStillTime();
  const ann = await newManager(server, "Ann");
  const feed = followMe(server, ann.key);
  await feed.shows({ name: "Ann", games: [] });
  const { gameId } = ok(await ann.api.createGame(CHALLENGE));
  await feed.shows({ games: [{ gameId, status: "open", myTurn: false }] });
  const { token } = ok(await server.api.takeSeat(gameId, { name: "Bob" }));
  const bob = await openTab(server, gameId, token);
  const counting = { [gameId]: { opponentWaiting: true, claimableAt: expect.any(Number) } };
  await feed.shows({ games: [{ status: "live", myTurn: true }], awaited: counting });

  const table = await openTab(server, gameId, ann.key);
  await table.reply();
  await feed.shows({ games: [{ myTurn: false }] });
  expect(feed.replies.at(-1).awaited).toEqual({});
  await bob.reply();
  await feed.shows({ games: [{ myTurn: true, inning: 1 }] });
  ok(await bob.resign());
  await feed.shows({ games: [{ status: "over" }], record: { wins: 1 } });
  const offer = ok(await server.api.rematch(gameId, { token }));
  await feed.shows({ games: [{ gameId: offer.gameId, rematchOf: gameId, status: "open", myTurn: true }, { gameId }] });
});

test("a page that opens while he is being waited for shows what is left of his time", async () => {
  const server = await serveInStillTime();
  const ann = await newManager(server, "Ann");
  const { gameId } = ok(await ann.api.createGame(CHALLENGE));
  await openTab(server, gameId, ok(await server.api.takeSeat(gameId, { name: "Bob" })).token);
  server.pass(4000);
  const { client } = followMe(server, ann.key);
  const waiting = await new Promise((heard) => client.socket.once("waiting", heard));
  expect(waiting).toEqual({ gameId, opponentWaiting: true, graceMs: ABSENCE_MS - 4000 });
});

test("nothing reaches him when his opponent changes only his own orders", async () => {
  const server = await serveInStillTime();
  const [ann, bob] = [await newManager(server, "Ann"), await newManager(server, "Bob")];
  const { gameId } = ok(await ann.api.createGame({ ...CHALLENGE, rules: { switches: { sealed: true } } }));
  ok(await bob.api.takeSeat(gameId, {}));
  const tabs = [await openTab(server, gameId, ann.key), await openTab(server, gameId, bob.key)];
  await Promise.all(tabs.map((tab) => tab.reply()));
  const [own, other] = [followMe(server, ann.key), followMe(server, bob.key)];
  const changes = [];
  other.client.socket.on("mine", (change) => changes.push(change));
  for (const feed of [own, other]) await feed.shows({ games: [{ myTurn: true }] });
  ok(await tabs[0].setOrders(MATTERS));
  await own.shows({ games: [{ myTurn: false }] });
  await other.client.socket.emitWithAck("unfollow", { feed: "lobby" });
  expect(changes).toEqual([]);
});

test("his feed comes back after a restart, drops an invite that expires, and ends when its key is revoked", async () => {
  const server = await serveInStillTime({ limits: { sweepMs: 20 } });
  const ann = await newManager(server, "Ann");
  const phone = ok(await ann.api.addKey());
  const feed = followMe(server, phone.key);
  await feed.shows({ name: "Ann" });
  await server.restart();
  ok(await ann.api.rename("Annie"));
  const { seriesId } = ok(await ann.api.createSeries({ ...MATCH, seat: "home", length: { bestOf: 3 } }));
  await feed.shows({ name: "Annie", series: [{ seriesId }] });
  server.pass(7 * DAY_MS);
  await feed.shows({ series: [] });
  expect(await server.api.series(seriesId)).toEqual(refusal("unknown_series"));
  ok(await ann.api.revokeKey(phone.keyId));
  await feed.shows(refusal("bad_key"));
});

test("the lobby's feed follows a game from list to list", async () => {
  const server = await serveInStillTime();
  const lobby = follow(server, (client, listener) => client.lobby(listener));
  await lobby.shows({ challenges: [] });
  const { gameId, token } = ok(await server.api.createGame(CHALLENGE));
  await lobby.shows({ challenges: [{ gameId }] });
  ok(await server.api.takeSeat(gameId, { name: "Bob" }));
  const tab = await openTab(server, gameId, token);
  await lobby.shows({ challenges: [], live: [{ gameId }] });
  ok(await tab.resign());
  await lobby.shows({ live: [], finished: [{ gameId }] });
});

test("a series' feed follows its games' scores and results", async () => {
  const server = await serveInStillTime();
  const series = await startSeries(server);
  const feed = follow(server, (client, listener) => client.series(series.seriesId, listener));
  await feed.shows({ games: [{ game: { status: "open" } }, {}, {}] });
  await series.sitDown();
  await feed.shows({ games: [{ game: { status: "live" } }, {}, {}] });
  await series.playGame();
  await eventually(async () => expect(feed.replies.at(-1)).toEqual(await series.view()));
  await follow(server, (client, listener) => client.series("none", listener)).shows(refusal("unknown_series"));
});
