import { fold, statesOf } from "@hotcorner/rules";
import { beforeAll, describe, expect, test } from "vitest";
import { MATCH } from "../operations/viewer";
import { startServer, type TestServer } from "../support/server";
import { finishedGame, NEVER, ofType, ok, openTab, refusal, SEALED, seatGame, startGame } from "./ballpark";
import { DAY_MS, serveInStillTime } from "./still-time";

let server: TestServer;
beforeAll(async () => void (server = await startServer()));

/** The lobby's lists that hold this game. */
async function listsWith(gameId: string) {
  const { challenges, live, finished } = ok(await server.api.lobby());
  const lists = Object.entries({ challenges, live, finished });
  return lists.filter(([, games]) => games.some((game) => game.gameId === gameId)).map(([name]) => name);
}

test("an open challenge needs no invite, and moves from list to list", async () => {
  const { gameId, token } = ok(await server.api.createGame({ ...MATCH, seat: "home", opponent: "anyone" }));
  expect(await listsWith(gameId)).toEqual(["challenges"]);
  expect(await server.api.takeSeat(gameId, { name: "Stranger" })).toMatchObject({ ok: true, seat: "visitor" });
  expect(await server.api.takeSeat(gameId, { name: "Another" })).toEqual(refusal("seat_taken"));
  const tab = await openTab(server, gameId, token);
  expect(await listsWith(gameId)).toEqual(["live"]);
  ok(await tab.resign());
  expect(await listsWith(gameId)).toEqual(["finished"]);
});

test("a friend's invitation, a withdrawn challenge and an unlisted game are in no list", async () => {
  const invited = ok(await server.api.createGame({ ...MATCH, seat: "home" }));
  const withdrawn = ok(await server.api.createGame({ ...MATCH, seat: "home", opponent: "anyone" }));
  ok(await (await openTab(server, withdrawn.gameId, withdrawn.token)).resign());
  const [live, over] = [await startGame(server, { listed: false }), await finishedGame(server, { listed: false })];
  const fork = ok(await server.api.fork(over.gameId, { seq: 30, seat: "home", name: "Home", opponent: "computer" }));
  for (const { gameId } of [invited, withdrawn, live, over, fork]) expect(await listsWith(gameId)).toEqual([]);
});

test("a live game is listed with its inning, score, options and observers", async () => {
  const game = await startGame(server, { odds: false });
  while (game.home.state.inning < 3) await game.step();
  const { inning, half, score } = game.home.state;
  expect(ok(await server.api.lobby()).live.find(({ gameId }) => gameId === game.gameId)).toMatchObject({
    ...{ inning, half, score, observers: 1, options: { odds: false } },
    clubs: { visitor: { id: "1927-NYA", custom: false } },
    managers: { home: { name: "Home" }, visitor: { name: "Visitor" } },
  });
});

test("games that everyone has left are not live now, and hide none that is", async () => {
  const real = await startGame(server);
  const left = [];
  for (let count = 0; count < 4; count++) {
    const { gameId, token } = ok(await server.api.createGame({ ...MATCH, seat: "home", opponent: "computer" }));
    const tab = await openTab(server, gameId, token);
    expect(await listsWith(gameId)).toEqual(["live"]);
    ok(await tab.send("leave"));
    left.push(gameId);
  }
  expect(await Promise.all([...left, real.gameId].map(listsWith))).toEqual([[], [], [], [], ["live"]]);
});

test("my games say whose turn it is, and leave out what is not mine", async () => {
  const { gameId, tokens } = await startGame(server);
  const held = [tokens.home, tokens.visitor, "a guess"].map((token) => ({ gameId, token }));
  expect(ok(await server.api.myGames([{ gameId: "gone", token: "t" }, ...held])).games).toMatchObject([
    { gameId, seat: "home", myTurn: true },
    { gameId, seat: "visitor", myTurn: false },
  ]);
});

describe("a rematch", () => {
  test("changes parks, and keeps each manager's club, token and orders", async () => {
    const game = await finishedGame(server, SEALED);
    const offer = ok(await server.api.rematch(game.gameId, { token: game.tokens.home, nonce: "mine" }));
    const { table } = await game.visitor.until(({ table }) => table!.rematch);
    expect(table!.rematch).toEqual({ gameId: offer.gameId, offeredBy: "home", accepted: false });
    expect(await server.api.takeSeat(offer.gameId, { name: "Stranger" })).toEqual(refusal("seat_taken"));
    const waiting = await openTab(server, offer.gameId, offer.token);
    expect(waiting.view).toMatchObject({ seat: "visitor", prompt: null, table: { orders: NEVER } });
    expect(waiting.view.table!.presence.home.graceMs).toBeNull();

    ok(await server.api.rematch(game.gameId, { token: game.tokens.visitor, nonce: "yours" }));
    await waiting.until((view) => view.prompt);
    await game.home.until(({ table }) => table!.rematch?.accepted);
    expect(await server.api.cancelRematch(game.gameId, { token: game.tokens.home })).toEqual(refusal("under_way"));
    expect(waiting.state).toMatchObject({
      seats: { visitor: { name: "Home", nonce: "mine" }, home: { name: "Visitor", nonce: "yours" } },
      fixture: { clubs: { visitor: { id: "1975-CIN" }, home: { id: "1927-NYA" } }, switches: { sealed: true } },
    });
    expect(waiting.state.fixture.commitment).not.toBe(game.home.state.fixture.commitment);
  });

  test.each(["withdrawn", "declined", "cancelled at its table", "resigned"])(
    "that is %s goes, and blocks no other",
    async (how) => {
      const game = await finishedGame(server);
      const { gameId, tokens } = game;
      const first = ok(await server.api.rematch(gameId, { token: tokens.home }));
      await game.visitor.until(({ table }) => table!.rematch);
      const waiting = await openTab(server, first.gameId, tokens.home);
      if (how === "resigned") ok(await waiting.resign());
      else if (how === "cancelled at its table") ok(await waiting.callOff());
      else ok(await server.api.cancelRematch(gameId, { token: how === "declined" ? tokens.visitor : tokens.home }));
      await game.visitor.until(({ table }) => table!.rematch === null);
      expect(await server.api.game(first.gameId)).toMatchObject({ result: { reason: "abandoned", winner: null } });

      const second = ok(await server.api.rematch(gameId, { token: tokens.visitor }));
      expect(await server.api.game(second.gameId)).toMatchObject({ status: "open", rematchOf: gameId });
    },
  );

  test("that nobody answers goes when its game expires, across a restart", async () => {
    const still = await serveInStillTime();
    const { gameId, tokens, home, visitor } = await seatGame(still);
    ok(await home.resign());
    ok(await still.api.rematch(gameId, { token: tokens.home }));
    await still.restart(6 * DAY_MS);
    expect((await openTab(still, gameId)).view.table!.rematch).toMatchObject({ offeredBy: "home" });
    still.pass(DAY_MS);
    expect((await visitor.until(({ table }) => table!.rematch === null)).connection).toBe("live");
  });

  test("asked for by both at once is one game", async () => {
    const { gameId, tokens } = await finishedGame(server);
    const replies = await Promise.all(Object.values(tokens).map((token) => server.api.rematch(gameId, { token })));
    expect(ok(replies[0]).gameId).toBe(ok(replies[1]).gameId);
    expect(await server.api.game(ok(replies[0]).gameId)).toMatchObject({ status: "live" });
  });

  test("is for the managers of a finished game, and the computer always agrees", async () => {
    const { gameId, token } = ok(await server.api.createGame({ ...MATCH, seat: "home", opponent: "computer" }));
    expect(await server.api.rematch(gameId, { token })).toEqual(refusal("not_finished"));
    ok(await (await openTab(server, gameId, token)).resign());
    expect(await server.api.rematch(gameId, { token: "a guess" })).toEqual(refusal("bad_token"));
    const next = ok(await server.api.rematch(gameId, { token }));
    expect(await server.api.game(next.gameId)).toMatchObject({
      status: "live",
      managers: { home: { computer: true } },
    });
  });
});

describe("a what-if game", () => {
  test.each(["friend", "computer"] as const)("against a %s starts at its play with a new deck", async (opponent) => {
    const parent = await finishedGame(server, opponent === "friend" ? SEALED : {});
    const log = await parent.log();
    const { event, before } = [...statesOf(log)].filter(({ event }) => event.type === "PlayMade")[25];
    const fork = ok(await server.api.fork(parent.gameId, { seq: event.seq, seat: "visitor", name: "Me", opponent }));
    const { inning, half, outs, bases, score } = before!;
    const start = fold(ok(await server.api.events(fork.gameId)).events.slice(0, 1));
    expect(start).toMatchObject({ inning, half, outs, bases, score, drawCount: 0 });
    expect(start.fixture.commitment).not.toBe(before!.fixture.commitment);
    expect(await server.api.game(fork.gameId)).toMatchObject({ origin: { gameId: parent.gameId, seq: event.seq } });

    const friend = fork.invite && ok(await server.api.takeSeat(fork.gameId, { invite: fork.invite, name: "You" }));
    const tokens = friend ? [fork.token, friend.token] : [fork.token];
    const [played] = await Promise.all(
      tokens.map(async (token) => (await openTab(server, fork.gameId, token)).playOut()),
    );
    expect(ofType(played, "GameEnded")).toMatchObject([{ reason: "played" }]);
    expect(await parent.log()).toEqual(log);
  });

  test.each([{}, SEALED])("asks both managers about its first play, whatever their orders (%j)", async (rules) => {
    const parent = await finishedGame(server, rules);
    const fork = ok(await server.api.fork(parent.gameId, { seq: 60, seat: "home", name: "Me" }));
    const friend = ok(await server.api.takeSeat(fork.gameId, { invite: fork.invite!, name: "You" }));
    const tabs = await Promise.all([fork, friend].map(({ token }) => openTab(server, fork.gameId, token, NEVER)));
    expect(ofType(ok(await server.api.events(fork.gameId)).events, "PlayMade")).toEqual([]);
    await Promise.all(tabs.map((tab) => tab.reply()));
    const [log] = await Promise.all(tabs.map((tab) => tab.playOut()));
    expect(ofType(log, "GameEnded")).toMatchObject([{ reason: "played" }]);
  });

  test("of an unlisted game is in no list even as an open challenge, unless its maker lists it", async () => {
    const hidden = await finishedGame(server, { listed: false });
    const challenge = { seq: 30, seat: "home", name: "Me", opponent: "anyone" } as const;
    const fork = ok(await server.api.fork(hidden.gameId, challenge));
    expect(await listsWith(fork.gameId)).toEqual([]);
    const { token } = ok(await server.api.takeSeat(fork.gameId, { name: "Has the link" }));
    await openTab(server, fork.gameId, token);
    expect(JSON.stringify(await server.api.lobby())).not.toContain(hidden.gameId);
    const listed = ok(await server.api.fork(hidden.gameId, { ...challenge, listed: true }));
    expect(await listsWith(listed.gameId)).toEqual(["challenges"]);
  });

  test("needs a finished game, and one of its plays", async () => {
    const game = await seatGame(server);
    const fork = () => server.api.fork(game.gameId, { seq: 3, seat: "home", name: "Me" });
    expect(await fork()).toEqual(refusal("not_finished"));
    ok(await game.home.resign());
    expect(await fork()).toEqual(refusal("illegal", /no play at or after event 3/));
  });
});
