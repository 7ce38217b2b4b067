import { expect, test } from "vitest";
import { eventually, MATCH } from "../operations/viewer";
import { startServer } from "../support/server";
import { NEVER, ofType, ok, openTab, refusal, SEALED, startGame, typesOf } from "./ballpark";
import { ABSENCE_MS, serveInStillTime } from "./still-time";

const LIVE = { pace: "live" } as const;

/** A live game that the home manager has just dropped out of, when it was his turn. */
async function deserted(server, settings = {}) {
  const game = await startGame(server, { ...LIVE, ...settings });
  // A tab that joined before he did still shows him as away, which must not be taken for his leaving.
  await Promise.all(game.everyone.map((tab) => tab.until(({ table }) => table!.presence.home.present)));
  game.home.close();
  await game.visitor.until(({ table }) => table!.presence.home.graceMs !== null);
  return game;
}

test("an opponent has two minutes to return", async () => {
  const { visitor } = await deserted(await startServer());
  const { graceMs } = visitor.view.table!.presence.home;
  expect(Math.ceil(graceMs! / 60_000)).toBe(2);
  expect(await visitor.claim()).toEqual(refusal("not_absent", /more seconds to return/));
});

test("everyone sees a manager drop and return, and his return starts the wait afresh", async () => {
  const server = await serveInStillTime();
  const game = await deserted(server);
  const { table } = await game.observer.until(({ table }) => !table!.presence.home.present);
  expect(table!.presence.home).toEqual({ present: false, graceMs: ABSENCE_MS, standIn: false, handedOver: false });
  server.pass(ABSENCE_MS);
  const back = await openTab(server, game.gameId, game.tokens.home);
  await game.visitor.until(({ table }) => table!.presence.home.present);
  expect(await game.visitor.claim()).toEqual(refusal("not_absent"));
  back.close();
  await game.visitor.until(({ table }) => !table!.presence.home.present);
  expect(await game.visitor.standIn()).toEqual(refusal("not_absent", /10 more seconds/));
});

test("the game can be claimed once the wait is over, by the opponent alone, and its secret is revealed", async () => {
  const server = await serveInStillTime();
  const game = await deserted(server);
  server.pass(ABSENCE_MS - 1);
  expect(await game.visitor.claim()).toEqual(refusal("not_absent"));
  server.pass(1);
  expect(await game.observer.claim()).toEqual(refusal("not_seated"));
  const claimed = await game.visitor.claim();
  expect(await game.visitor.claim()).toEqual(claimed);
  expect((await game.log()).slice(-2)).toMatchObject([
    { type: "GameEnded", reason: "claimed", winner: "visitor" },
    { type: "SecretRevealed", seq: ok(claimed).seq },
  ]);
});

test.each([{}, SEALED])(
  "the computer keeps a seat through a restart, until its manager returns (%j)",
  async (rules) => {
    const server = await serveInStillTime();
    const game = await deserted(server, rules);
    server.pass(ABSENCE_MS);
    ok(await game.visitor.standIn());
    await game.observer.until(({ table }) => table!.presence.home.standIn);
    await server.restart();
    while (game.visitor.state.half === "top") await game.visitor.reply();

    const back = await openTab(server, game.gameId, game.tokens.home);
    await game.visitor.until(({ table }) => !table!.presence.home.standIn);
    void game.visitor.playOut();
    expect((await back.until((view) => view.prompt)).seat).toBe("home");
    const log = await back.playOut();
    const standIn = log.filter(({ type }) => type === "StandInTookOver" || type === "ManagerReturned");
    expect(standIn).toMatchObject([
      { type: "StandInTookOver", side: "home" },
      { type: "ManagerReturned", side: "home" },
    ]);
    expect(ofType(log, "PlayMade")[0].seq).toBeGreaterThan(standIn[0].seq);
  },
);

test("absence counts only while he owes a decision, and adds up until he returns", async () => {
  const server = await serveInStillTime();
  const game = await deserted(server, { clockSeconds: 6 });
  server.pass(6000);
  await game.visitor.until(({ prompt, table }) => prompt && table!.presence.home.graceMs === null);
  server.pass(5999);
  expect(await game.visitor.claim()).toEqual(refusal("not_absent", /owes no decision/));
  await game.visitor.reply({ type: "bat", tactic: "swing" });
  while (!(await game.visitor.settled()).table!.presence.home.graceMs) await game.visitor.reply();
  expect(game.visitor.view.table!.presence.home.graceMs).toBe(ABSENCE_MS - 6000);
});

test("a manager whose orders answer for him owes nothing, however long he is away", async () => {
  const server = await serveInStillTime();
  const game = await startGame(server, { ...LIVE, orders: { home: NEVER } });
  game.home.close();
  await game.visitor.until(({ table }) => !table!.presence.home.present);
  server.pass(10 * ABSENCE_MS);
  expect([await game.visitor.claim(), await game.visitor.standIn()]).toEqual(Array(2).fill(refusal("not_absent")));
});

test("a stall of the server is not held against a manager", async () => {
  const server = await serveInStillTime({ limits: { stallMs: 3000 } });
  const game = await deserted(server);
  server.pass(10 * ABSENCE_MS);
  expect(await game.visitor.claim()).toMatchObject({ ok: false });
  await eventually(async () => expect(await game.visitor.claim()).toEqual(refusal("not_absent", /10 more seconds/)));
});

test("a restart is not held against a manager", async () => {
  const server = await serveInStillTime();
  const game = await deserted(server);
  game.visitor.close();
  await server.restart(10 * ABSENCE_MS);
  const visitor = await openTab(server, game.gameId, game.tokens.visitor);
  expect(await visitor.claim()).toEqual(refusal("not_absent", /10 more seconds/));
});

test("nor is the time before his opponent sat down, and the computer is never absent", async () => {
  const server = await serveInStillTime();
  const { gameId, invite } = ok(await server.api.createGame({ ...MATCH, ...LIVE, seat: "home" }));
  const solo = ok(await server.api.createGame({ ...MATCH, ...LIVE, seat: "home", opponent: "computer" }));
  server.pass(2 * ABSENCE_MS);
  const { token } = ok(await server.api.takeSeat(gameId, { invite: invite!, name: "Visitor" }));
  for (const tab of [await openTab(server, gameId, token), await openTab(server, solo.gameId, solo.token)]) {
    expect(await tab.claim()).toEqual(refusal("not_absent"));
  }
});

test("a live series does not stall on a manager who never sits down to a game", async () => {
  const server = await serveInStillTime();
  const { seriesId, token, invite } = ok(
    await server.api.createSeries({ ...MATCH, ...LIVE, seat: "home", length: { bestOf: 3 } }),
  );
  ok(await server.api.takeSeriesSeat(seriesId, { invite: invite!, name: "Visitor" }));
  const nextGame = async () => {
    const { currentGameId } = ok(await server.api.series(seriesId));
    server.pass(ABSENCE_MS);
    const tab = await openTab(server, currentGameId!, token);
    expect(await tab.claim()).toEqual(refusal("not_absent", /10 more seconds/));
    server.pass(ABSENCE_MS);
    return tab;
  };
  ok(await (await nextGame()).claim());
  const second = await nextGame();
  ok(await second.standIn());
  expect(ofType(await second.playOut(), "GameEnded")).toMatchObject([{ reason: "played" }]);
  expect(ok(await server.api.series(seriesId)).games[0].winner).toBe("home");
});

test("a manager may resign out of turn, and one who is still alone calls the game off", async () => {
  const server = await serveInStillTime();
  const game = await startGame(server);
  expect(await game.observer.resign()).toEqual(refusal("not_seated"));
  expect(await game.visitor.resign()).toEqual(await game.visitor.resign());
  expect(await game.home.resign()).toEqual(refusal("game_over"));
  expect(await game.home.settled()).toMatchObject({ prompt: null });
  expect(game.home.state.result).toEqual({ reason: "resigned", winner: "home" });

  const { gameId, token, invite } = ok(await server.api.createGame({ ...MATCH, seat: "home" }));
  const alone = await openTab(server, gameId, token);
  ok(await alone.resign());
  expect(typesOf((await alone.settled()).events).slice(-2)).toEqual(["GameEnded", "SecretRevealed"]);
  expect(alone.state.result).toEqual({ reason: "abandoned", winner: null });
  expect(await server.api.takeSeat(gameId, { invite: invite!, name: "Late" })).toEqual(refusal("game_over"));
});
