import { describe, expect, test } from "vitest";
import { MATCH } from "../operations/viewer";
import { NEVER, ofType, ok, openTab, refusal, seatGame, startGame, typesOf } from "./ballpark";
import { startSeries } from "./series-steps";
import { DAY_MS, serveInStillTime } from "./still-time";

const NO_RESULT = { reason: "abandoned", winner: null };

test("a game is live if it is an open challenge or has a short clock, unless its maker says otherwise", async () => {
  const { api } = await serveInStillTime();
  const paceOf = async (options: object) =>
    ok(await api.game(ok(await api.createGame({ ...MATCH, seat: "home", ...options })).gameId)).options.pace;
  const live = [
    { opponent: "anyone" },
    { opponent: "anyone", clockSeconds: 86_400 },
    { clockSeconds: 300 },
    { pace: "live" },
  ];
  const slow = [{}, { opponent: "computer" }, { clockSeconds: 301 }, { opponent: "anyone", pace: "slow" }];
  for (const options of live) expect(await paceOf(options)).toBe("live");
  for (const options of slow) expect(await paceOf(options)).toBe("slow");
});

test("no game of an untimed series can be taken from a manager who sleeps", async () => {
  const server = await serveInStillTime();
  const series = await startSeries(server, { length: { bestOf: 7 } });
  const awake = await openTab(server, (await series.view()).currentGameId!, series.tokens[0]);
  server.pass(29 * DAY_MS);
  expect([await awake.claim(), await awake.standIn()]).toEqual(Array(2).fill(refusal("not_absent", /slow game/)));
  expect(await awake.callOff()).toEqual(refusal("under_way", /30 days/));
  expect(awake.view.table!.presence.visitor.graceMs).toBeNull();
  expect(await series.view()).toMatchObject({ options: { pace: "slow" }, wins: { home: 0, visitor: 0 } });
});

test("a manager hands over his own seat, and it stays the computer's until he takes it back", async () => {
  const server = await serveInStillTime();
  const game = await startGame(server);
  const { length } = await game.log();
  ok(await game.home.handOver());
  await game.home.drop();
  await server.restart();
  const home = await openTab(server, game.gameId, game.tokens.home);
  expect(home.view).toMatchObject({ prompt: null, table: { presence: { home: { standIn: true, handedOver: true } } } });
  ok(await home.handOver(false));
  expect(typesOf((await game.log()).slice(length))).toEqual(["StandInTookOver", "DefenseDeclared", "ManagerReturned"]);
});

describe("calling a game off", () => {
  test("is for either manager after 30 days without a play, which orders and chat do not put off", async () => {
    const server = await serveInStillTime();
    const game = await startGame(server);
    server.pass(20 * DAY_MS);
    await game.step();
    server.pass(30 * DAY_MS - 1);
    ok(await game.home.hold());
    ok(await game.home.say("Still here"));
    await server.restart();
    expect(await game.home.callOff()).toEqual(refusal("under_way"));
    server.pass(1);
    const visitor = await openTab(server, game.gameId, game.tokens.visitor);
    expect(visitor.view.table!.mayCallOff).toBe(true);
    expect(await visitor.callOff()).toEqual(await game.home.callOff());
    expect((await game.log()).slice(-2)).toMatchObject([NO_RESULT, { type: "SecretRevealed" }]);
  });

  test("just as a stranger sits down is no loss, and after his own lineup it is refused", async () => {
    const server = await serveInStillTime();
    const early = await seatGame(server, { opponent: "anyone" });
    ok(await early.home.callOff());
    expect(await server.api.game(early.gameId)).toMatchObject({ result: NO_RESULT });

    const late = await seatGame(server);
    await late.home.reply();
    await late.home.until(({ table }) => !table!.mayCallOff);
    expect(await late.home.callOff()).toEqual(refusal("under_way"));
    expect(await late.observer.callOff()).toEqual(refusal("not_seated"));
    expect(ofType(await late.log(), "GameEnded")).toEqual([]);
  });
});

describe("calling a series off", () => {
  const CALLED_OFF = { status: "over", calledOff: true, winner: null, currentGameId: null };

  test("needs nobody's consent while its invite is open, or against the computer", async () => {
    const server = await serveInStillTime();
    const { seriesId, token, invite } = ok(
      await server.api.createSeries({ ...MATCH, seat: "home", length: { games: 2 } }),
    );
    expect(await server.api.callOffSeries(seriesId, { token: "a guess" })).toEqual(refusal("bad_token"));
    expect(await server.api.callOffSeries(seriesId, { token })).toMatchObject(CALLED_OFF);
    expect(await server.api.takeSeriesSeat(seriesId, { invite: invite!, name: "Late" })).toEqual(refusal("game_over"));

    const solo = await startSeries(server, { opponent: "computer" });
    await solo.playGame();
    const { currentGameId } = await solo.view();
    expect(await server.api.callOffSeries(solo.seriesId, { token: solo.tokens[0] })).toMatchObject(CALLED_OFF);
    expect(await server.api.game(currentGameId!)).toMatchObject({ result: NO_RESULT });
    const { wins, games } = await solo.view();
    expect([wins.home + wins.visitor, games.length]).toEqual([1, 2]);
  });

  test("takes both managers once it is under way, and an offer lapses with the game", async () => {
    const server = await serveInStillTime();
    const series = await startSeries(server, { length: { bestOf: 7 } });
    const ask = (who: number, callOff = true) =>
      server.api.callOffSeries(series.seriesId, { token: series.tokens[who], callOff });
    await series.playGame();
    expect([await ask(0), await ask(0)]).toMatchObject(Array(2).fill({ status: "live", callOffOfferedBy: "home" }));
    expect(await ask(1, false)).toMatchObject({ status: "live", callOffOfferedBy: null });
    await ask(0);
    await series.playGame();
    expect(await ask(1)).toMatchObject({ status: "live", callOffOfferedBy: "visitor" });
    expect([await ask(0), await ask(0)]).toMatchObject([CALLED_OFF, CALLED_OFF]);
  });

  test.each(["the series", "its game"])("is for either after 30 idle days, through %s", async (how) => {
    const server = await serveInStillTime();
    const series = await startSeries(server);
    await series.playGame();
    const tab = await openTab(server, (await series.view()).currentGameId!, series.tokens[1], NEVER);
    server.pass(30 * DAY_MS);
    ok(
      await (how === "its game"
        ? tab.callOff()
        : server.api.callOffSeries(series.seriesId, { token: series.tokens[1] })),
    );
    expect(await series.view()).toMatchObject(CALLED_OFF);
  });
});
