import { expect, onTestFinished, test, vi } from "vitest";
import { eventually, MATCH } from "../operations/viewer";
import { MATTERS, ofType, ok, openTab, refusal, SEALED, seatGame, startGame, typesOf } from "./ballpark";
import { DAY_MS, serveInStillTime } from "./still-time";

const TIMED = { clockSeconds: 5 };

const clockLeft = async (tab) => (await tab.send("join", { token: tab.place.token, after: 9999 })).clockMs;

test("when the clock runs out the default is played, once, and the other manager gets a whole clock", async () => {
  const server = await serveInStillTime();
  const game = await startGame(server, TIMED);
  const { events, prompt } = game.home.view;
  for (const tab of game.everyone) expect(await clockLeft(tab)).toBe(5000);
  server.pass(5000);
  const view = await game.visitor.until((view) => view.prompt);
  expect(view.events.slice(events.length)).toEqual([
    { seq: events.length + 1, type: "ClockRanOut", side: "home" },
    { seq: events.length + 2, type: "DefenseDeclared" },
  ]);
  expect(await clockLeft(game.visitor)).toBe(5000);
  ok(await game.home.hold());
  expect(await game.log()).toHaveLength(events.length + 2);
  expect(await game.home.answer({ type: "defend", infield: "in" }, prompt!.id)).toEqual(refusal("out_of_turn"));
});

test.each([3000, 60 * 60 * 1000])("a clock stands still while the server is down for %i ms", async (downMs) => {
  const server = await serveInStillTime();
  const game = await startGame(server, { clockSeconds: 60 });
  const { events } = game.home.view;
  server.pass(20_000);
  await server.restart(downMs);
  await server.restart(downMs);
  const home = await openTab(server, game.gameId, game.tokens.home);
  expect([await clockLeft(home), home.view.events]).toEqual([40_000, events]);
  server.pass(40_000);
  await game.visitor.until((view) => view.prompt);
});

test("a clock that was nearly out leaves time to reconnect, and then runs out with nobody at the game", async () => {
  const server = await serveInStillTime();
  const game = await startGame(server, { clockSeconds: 60 });
  const { length } = await game.log();
  for (const tab of game.everyone) tab.close();
  server.pass(59_900);
  await server.restart(1000);
  const observer = await openTab(server, game.gameId);
  expect(await clockLeft(observer)).toBe(5000);
  observer.close();
  await server.restart();
  server.pass(5000);
  await eventually(async () =>
    expect(typesOf((await game.log()).slice(length))).toEqual(["ClockRanOut", "DefenseDeclared"]),
  );
});

test("a clock stands still while the server is stalled, as when its machine sleeps", async () => {
  const server = await serveInStillTime({ limits: { stallMs: 3000 } });
  const game = await startGame(server, { clockSeconds: 60 });
  const packets = game.home.packets.length;
  server.pass(10 * 60 * 1000);
  await eventually(() =>
    expect(game.home.packets.slice(packets)).toContainEqual(["update", expect.objectContaining({ clockMs: 60_000 })]),
  );
  expect(ofType(await game.log(), "ClockRanOut")).toEqual([]);
});

test("a week's clock sets no timer that overflows, and runs out on time", async () => {
  const warned = vi.fn();
  process.on("warning", warned);
  onTestFinished(() => void process.off("warning", warned));
  const server = await serveInStillTime();
  const game = await seatGame(server, { clockSeconds: 604_800 });
  expect(await clockLeft(game.home)).toBe(28 * DAY_MS);
  server.pass(28 * DAY_MS);
  await game.observer.until((view) => ofType(view.events, "LineupSet").length === 2);
  expect(warned).not.toHaveBeenCalled();
});

test("the clock starts when both have sat down, and lineups get four times as long", async () => {
  const server = await serveInStillTime();
  const { gameId, token } = ok(await server.api.createGame({ ...MATCH, seat: "home", ...TIMED }));
  expect((await openTab(server, gameId, token)).view.clockEndsAt).toBeNull();
  const game = await seatGame(server, TIMED);
  await game.home.reply();
  expect(await clockLeft(game.home)).toBe(20_000);
  server.pass(20_000);
  const { events } = await game.home.until((view) => view.prompt);
  expect(ofType(events, "LineupSet").map(({ side }) => side)).toEqual(["home", "visitor"]);
});

test("under sealed declarations the late manager's default is sealed, and the other's stands", async () => {
  const server = await serveInStillTime();
  const game = await startGame(server, { ...TIMED, ...SEALED });
  await game.visitor.reply({ type: "bat", tactic: "buntForHit" });
  server.pass(5000);
  const { events } = await game.observer.until((view) => ofType(view.events, "DeclarationsRevealed").length);
  const [{ defense, offense }] = ofType(events, "DeclarationsRevealed");
  expect([defense.declaration, offense.declaration]).toEqual([
    { type: "defend" },
    { type: "bat", tactic: "buntForHit" },
  ]);
});

test("orders, a hold and chat buy no time, and the clock stops with the game", async () => {
  const server = await serveInStillTime();
  const game = await startGame(server, TIMED);
  server.pass(4000);
  ok(await game.home.hold());
  ok(await game.home.setOrders(MATTERS));
  ok(await game.home.say("One moment"));
  expect(await clockLeft(game.home)).toBe(1000);
  ok(await game.home.resign());
  expect((await game.home.settled()).clockEndsAt).toBeNull();
});

test("a manager cannot stall by shuffling his outfield", async () => {
  const { home } = await startGame(await serveInStillTime(), TIMED);
  for (let change = 0; change < 5; change++) await home.reply(home.cornersTraded());
  expect(await home.answer(home.cornersTraded())).toEqual(refusal("illegal", /5 lineup changes/));
  await home.reply();
});

test("an untimed game rests for weeks, through a restart, and goes on where it was", async () => {
  const server = await serveInStillTime();
  const game = await startGame(server);
  const { events, prompt } = game.home.view;
  for (const tab of game.everyone) tab.close();
  await server.restart(6 * 7 * 24 * 60 * 60 * 1000);
  const home = await openTab(server, game.gameId, game.tokens.home);
  expect(home.view).toMatchObject({ events, prompt, clockEndsAt: null });
  expect(await home.reply()).toBe(events.length + 1);
});
