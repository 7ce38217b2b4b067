import { beforeAll, expect, test } from "vitest";
import { dial, MATCH, openGame, post } from "../operations/viewer";
import { startServer, type TestServer } from "../support/server";
import { ofType, ok, openTab, refusal, SEALED, seatGame, startGame, typesOf, type Tab } from "./ballpark";

let server: TestServer;
beforeAll(async () => void (server = await startServer()));

const usual = (tab: Tab, commandId = "one") => ({
  commandId,
  promptId: tab.view.prompt!.id,
  command: tab.view.prompt!.default,
});

test("a double click is one play, whether it reaches the client or the server", async () => {
  const game = await startGame(server);
  const { length } = await game.log();
  const clicks = await Promise.all([game.home.answer({ type: "defend" }), game.home.answer({ type: "defend" })]);
  expect(clicks).toEqual([0, 1].map(() => ({ ok: true, seq: length + 1 })));
  await game.settled();
  const swing = usual(game.visitor);
  const [first, second] = await Promise.all([0, 1].map(() => game.visitor.send("command", swing)));
  const log = await game.log();
  expect([first, second]).toEqual([0, 1].map(() => ({ ok: true, seq: log.length })));
  expect(ofType(log, "OffenseDeclared")).toHaveLength(1);
});

test("a command that is sent again gets its first answer: later, after a crash, and after the game", async () => {
  const game = await startGame(server);
  const message = usual(game.home);
  const first = await game.home.send("command", message);
  await game.settled();
  await game.step();
  expect(await game.home.send("command", message)).toEqual(first);
  const log = await game.log();
  await server.restart();
  const again = await openTab(server, game.gameId, game.tokens.home);
  expect(await again.send("command", message)).toEqual(first);
  expect(await game.log()).toEqual(log);
  ok(await again.resign());
  expect(await again.send("command", message)).toEqual(first);
});

test("both managers answer at the same instant, under one commandId, and both count", async () => {
  const game = await seatGame(server, SEALED);
  for (const type of ["LineupSet", "DeclarationSealed"] as const) {
    const replies = await Promise.all([game.home, game.visitor].map((tab) => tab.send("command", usual(tab, type))));
    expect(replies).toMatchObject([{ ok: true }, { ok: true }]);
    expect(replies[0].seq).not.toBe(replies[1].seq);
    expect(ofType(await game.log(), type)).toHaveLength(2);
    await game.settled();
  }
});

test("a refusal names its cause, changes nothing, and leaves its commandId free", async () => {
  const game = await startGame(server, { rules: { switches: { pitchAround: false } } });
  const { home, visitor, observer } = game;
  const log = await game.log();
  const sound = usual(home);
  const cases = [
    [visitor, { command: { type: "bat", tactic: "swing" } }, "out_of_turn", /not your turn/],
    [observer, {}, "not_seated", /observer/],
    [home, { promptId: "h1" }, "stale_prompt", /no longer open/],
    [home, { command: { type: "bat", tactic: "swing" } }, "illegal", /your defence/],
    [home, { command: { type: "defend", infield: "in", guardLine: true } }, "illegal", /plays back/],
    [home, { command: { type: "defend", pitchAround: 1 } }, "switch_off", /Pitching around/],
    [home, { command: { type: "relieve", pitcher: "ruthba01" } }, "illegal", /ruthba01/],
    [home, { command: { type: "defend", infield: "deep" } }, "malformed", /command.infield/],
    [home, { command: { type: "defend", side: "visitor" } }, "malformed", /side/],
    [home, { command: { type: "end", reason: "claimed", winner: "home" } }, "malformed", /command.type/],
    [home, { commandId: null }, "malformed", /commandId/],
    [home, { gameId: "none" }, "unknown_game", /no such game/],
  ] as const;
  for (const [tab, change, code, message] of cases) {
    expect(await tab.send("command", { ...sound, ...change })).toEqual(refusal(code, message));
  }
  for (const view of await game.settled()) expect(view.events).toEqual(log);
  expect(await home.send("command", sound)).toEqual({ ok: true, seq: log.length + 1 });
  ok(await home.resign());
  expect(await home.send("command", { ...sound, commandId: "two" })).toEqual(refusal("game_over"));
});

test("nothing can be played before the other manager has sat down", async () => {
  const { gameId, token } = await post(`${server.url}/api/games`, MATCH);
  const tab = await openTab(server, gameId, token);
  expect(tab.view.prompt).toBeNull();
  expect(await tab.answer({ type: "defend" }, "h2")).toEqual(refusal("out_of_turn", /has not sat down/));
});

test("null, a wrong type, no callback and an oversize message are refused, and other games go on", async () => {
  const game = await startGame(server);
  const socket = await dial(server.url);
  for (const name of ["join", "command", "orders", "hold", "chat", "resign", "claim", "standIn", "leave"]) {
    for (const payload of [null, 7, "text", [], { gameId: 7 }]) {
      expect(await socket.emitWithAck(name, payload)).toEqual(refusal("malformed"));
    }
  }
  expect(await socket.emitWithAck("steal", {})).toEqual(refusal("not_found", /join, leave, command/));
  expect(await socket.emitWithAck("join", { gameId: "x".repeat(200_000) })).toEqual(refusal("too_large"));

  const told = new Promise((hear) => game.home.socket.once("refused", hear));
  game.home.socket.emit("command", { gameId: game.gameId, ...usual(game.home) });
  expect(await told).toEqual(refusal("malformed", /acknowledgement callback/));
  await game.step();
  expect(typesOf(await game.log()).at(-1)).toBe("DefenseDeclared");
});

test("after five reconnects and a restart, each play has been sent once", async () => {
  const game = await openGame(server.url);
  for (let drop = 0; drop < 5; drop++) {
    await game.playTo(20 + 15 * drop);
    game.viewers[drop % 3].drop();
  }
  await game.playTo(100);
  await server.restart();
  await game.play();
  expect((await game.agree(server.url)).at(-1).type).toBe("SecretRevealed");
});

test("the client carries on by itself through drops and a crash, and resends what was not answered", async () => {
  const game = await startGame(server);
  for (let drop = 0; drop < 5; drop++) {
    await game.step();
    await game.everyone[drop % 3].drop();
  }
  await server.kill();
  const playing = game.playOut();
  await server.restart();
  await playing;
  const log = await game.log();
  for (const tab of game.everyone) expect(tab.view.events).toEqual(log);
});

test("an answer that is given offline is locked until the server has it, and a second is not taken", async () => {
  const { home, log } = await startGame(server);
  home.socket.disconnect();
  const walk = { type: "defend", intentionalWalk: true } as const;
  const replies = [home.answer(walk), home.answer({ type: "defend", infield: "in" })];
  expect(home.view.pending).toEqual(walk);
  home.socket.connect();
  ok((await Promise.all(replies))[0]);
  expect(home.view.pending).toBeNull();
  expect((await log()).filter(({ type }) => type === "DefenseDeclared")).toMatchObject([{ intentionalWalk: true }]);
});
