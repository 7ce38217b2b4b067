import { fieldingSide, promptId, RANDOM_NUMBERS, statesOf } from "@hotcorner/rules";
import { expect, test } from "vitest";
import { MATCH } from "../operations/viewer";
import { withStore } from "../support/store";
import { MATTERS, NEVER, ofType, ok, openTab, refusal, SEALED, startGame, typesOf } from "./ballpark";
import { serveInStillTime } from "./still-time";

test("a routine batter costs the batting manager one answer and the fielding manager none", async () => {
  const game = await startGame(await serveInStillTime(), { orders: { home: MATTERS, visitor: MATTERS } });
  const { events, prompt } = game.visitor.view;
  expect([game.home.view.prompt, prompt!.kind]).toEqual([null, "offense"]);
  expect(events.at(-1)).toEqual({ seq: events.length, type: "DefenseDeclared" });
});

test("the default orders stop a manager for every close play, and with a runner in scoring position", async () => {
  const game = await startGame(await serveInStillTime(), { orders: { home: MATTERS, visitor: MATTERS } });
  const asked = new Set<string>();
  for (const tab of [game.home, game.visitor]) tab.subscribe(({ prompt }) => prompt && asked.add(prompt.id));
  asked.add(game.visitor.view.prompt!.id);
  const unasked = { routine: 0, missed: [] as number[] };
  for (const { event, before } of statesOf(await game.playOut())) {
    if (!before) continue;
    const [fielding, batting] = fieldingSide(before) === "home" ? "hv" : "vh";
    const side = {
      DefenseDeclared: fielding,
      ThrowChosen: fielding,
      OffenseDeclared: batting,
      RunnerDirected: batting,
    };
    if (!(event.type in side) || asked.has(side[event.type] + before.promptSeq)) continue;
    const inReach = Math.abs(before.score.home - before.score.visitor) <= 6;
    if (event.type !== "DefenseDeclared" || (inReach && (before.bases[1] || before.bases[2])))
      unasked.missed.push(event.seq);
    else unasked.routine++;
  }
  expect(unasked.missed).toEqual([]);
  expect(unasked.routine).toBeGreaterThan(5);
});

test("runners are sent at or above a manager's own chance, and held below it", async () => {
  const server = await serveInStillTime();
  const orders = { ...NEVER, sendAbove: 0.7 };
  const logs = [];
  for (let game = 0; game < 10; game++)
    logs.push(await (await startGame(server, { orders: { home: orders, visitor: orders } })).playOut());
  const choices = logs.flatMap((log) =>
    ofType(log, "BallInPlay").map(({ seq, chance }) => ({ chance, next: log[seq] })),
  );
  for (const { chance, next } of choices) {
    expect(next).toMatchObject({ type: "RunnerDirected", send: chance.safe / RANDOM_NUMBERS >= 0.7 });
  }
  expect(new Set(choices.map(({ next }) => next.send))).toEqual(new Set([true, false]));
});

test("a hold after his third out at bat calls time, so that he can change pitchers between innings", async () => {
  const orders = { ...MATTERS, pauseMs: 2000 };
  const { home, visitor, step } = await startGame(await serveInStillTime(), {
    orders: { home: orders, visitor: orders },
  });
  while (home.state.inning < 2) await step();
  const { events } = await home.settled();
  expect(typesOf(events).at(-1)).toBe("DefenseDeclared");
  ok(await home.hold());
  const { prompt } = await home.settled();
  expect([prompt?.kind, (await visitor.settled()).prompt]).toEqual(["defense", null]);
  const { teams, fixture } = home.state;
  const reliever = fixture.clubs.home.pitchers.findLast(({ id }) => teams.home.bench.includes(id))!;
  await home.reply({ type: "relieve", pitcher: reliever.id });
  expect(typesOf(home.view.events.slice(events.length, events.length + 3))).toEqual([
    "TimeCalled",
    "LineupChanged",
    "PitcherEntered",
  ]);
});

test("a hold made at bat keeps until he takes the field, however quick the other manager is", async () => {
  const { home, visitor, step } = await startGame(await serveInStillTime(), {
    orders: { home: MATTERS, visitor: MATTERS },
  });
  while (home.state.half === "top") await step();
  ok(await home.hold());
  while (home.state.inning < 2) await step();
  expect(await home.settled()).toMatchObject({ hold: true, prompt: { kind: "defense" } });
  expect((await visitor.settled()).prompt).toBeNull();
  await home.reply();
  expect((await home.settled()).hold).toBe(false);
});

test("the same orders, sent again, store nothing", async () => {
  const server = await serveInStillTime();
  const { home, gameId } = await startGame(server);
  for (let count = 0; count < 5; count++) ok(await home.setOrders({ stop: "always", sendAbove: 0.5, pauseMs: 0 }));
  await server.restart(0, () =>
    withStore(server, async (store) => expect((await store.streams.load(gameId))!.head.version).toBe(5)),
  );
});

test("a hold calls time on a declaration made by order, and lasts for that play", async () => {
  const game = await startGame(await serveInStillTime(), { orders: { home: NEVER } });
  const { length } = await game.log();
  const overtaken = game.visitor.view.prompt!;
  ok(await game.home.hold());
  await game.home.reply({ type: "defend", infield: "corners" });
  expect(await game.visitor.answer(overtaken.default, overtaken.id)).toEqual(refusal("stale_prompt"));
  expect(typesOf((await game.log()).slice(length))).toEqual(["TimeCalled", "DefenseDeclared"]);
  await game.visitor.reply();
  expect(await game.home.settled()).toMatchObject({ hold: false, prompt: null });
});

test("a hold cannot take back a manager's own declaration: it claims the next play", async () => {
  const game = await startGame(await serveInStillTime(), { orders: { home: NEVER } });
  ok(await game.home.hold());
  await game.home.reply();
  const log = await game.log();
  ok(await game.home.hold());
  expect(await game.log()).toEqual(log);
  await game.visitor.settled();
  await game.visitor.reply();
  expect(await game.home.settled()).toMatchObject({ hold: true, prompt: { kind: "defense" } });
});

test("holding and letting go calls time only once", async () => {
  const game = await startGame(await serveInStillTime(), { orders: { home: MATTERS } });
  for (const hold of [true, false, true, false, true]) ok(await game.home.hold(hold));
  expect(ofType(await game.log(), "TimeCalled")).toHaveLength(1);
});

test("a play that nobody is asked about waits out the pause, even through a restart, and can be held", async () => {
  const server = await serveInStillTime();
  const paused = { ...NEVER, pauseMs: 2000 };
  const game = await startGame(server, { orders: { home: paused, visitor: paused } });
  const swings = async () => ofType(await game.log(), "OffenseDeclared").length;
  expect(await swings()).toBe(0);
  await server.restart(2000);
  await game.visitor.until(({ events }) => ofType(events, "OffenseDeclared").length);
  expect(await swings()).toBe(1);
  ok(await game.visitor.hold());
  server.pass(2000);
  expect((await game.visitor.settled()).prompt).toMatchObject({ kind: "offense" });
  expect(await swings()).toBe(1);
});

test("one who makes a change is asked again before his orders declare", async () => {
  const { home } = await startGame(await serveInStillTime(), { ...SEALED, orders: { home: MATTERS } });
  expect(home.view.prompt).toBeNull();
  ok(await home.answer(home.cornersTraded(), promptId(home.state, "home")));
  expect(home.view.prompt).toMatchObject({ kind: "defense" });
});

test("the server keeps a seat's orders, and a new tab's defaults do not replace them", async () => {
  const server = await serveInStillTime();
  const { gameId, token } = ok(await server.api.createGame({ ...MATCH, seat: "home", opponent: "computer" }));
  const first = await openTab(server, gameId, token);
  expect(first.view.table!.orders).toBeNull();
  const own = { stop: "always", sendAbove: 0.75, pauseMs: 500 } as const;
  ok(await first.setOrders(own));
  expect(await first.setOrders({ ...own, sendAbove: 75 })).toEqual(refusal("malformed", /sendAbove/));
  await server.restart();
  expect((await openTab(server, gameId, token, MATTERS)).view.table!.orders).toEqual(own);
});
