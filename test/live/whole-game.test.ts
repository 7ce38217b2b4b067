import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { commitmentOf, fold, PRESETS, SWITCHES } from "@hotcorner/rules";
import { beforeAll, expect, test } from "vitest";
import { dial, MATCH, post, storedLog } from "../operations/viewer";
import { hotcorner, ROOT, scratch } from "../support/hotcorner";
import { startServer, type TestServer } from "../support/server";
import { finishedGame, ofType, ok, openTab, refusal, startGame, typesOf } from "./ballpark";

let server: TestServer;
beforeAll(async () => void (server = await startServer()));

/** A client that knows only `join`, `command` and `update`, and always sends the default. */
async function plainClient(gameId: string, token?: string) {
  const socket = await dial(server.url);
  const [events, prompts, refusals] = [[], new Map(), []];
  await new Promise<void>((done) => {
    const take = ({ events: more, prompt }) => {
      events.push(...more);
      if (events.at(-1).type === "SecretRevealed") done();
      if (!prompt || prompts.has(prompt.id)) return;
      prompts.set(prompt.id, prompt.kind);
      const message = { gameId, commandId: prompt.id, promptId: prompt.id, command: prompt.default };
      socket.emit("command", message, (reply) => reply.ok || (refusals.push(reply), done()));
    };
    socket.on("update", take).emit("join", { gameId, token }, take);
  });
  expect(refusals).toEqual([]);
  return { events, kinds: [...prompts.values()] };
}

test.each([
  ["the Advanced rules", undefined],
  ["the Basic rules", { preset: "basic" }],
  ["sealed declarations", { switches: { sealed: true } }],
  ["every other option", { switches: { sealed: true, clutch: true, platoon: true, dh: true, autoRunner: true } }],
])("clients that always send the default play a whole game under %s", async (_name, rules) => {
  const { gameId, token, invite } = await post(`${server.url}/api/games`, { ...MATCH, rules, nonce: "first" });
  const early = [plainClient(gameId, token), plainClient(gameId)];
  const seat = await post(`${server.url}/api/games/${gameId}/seats`, { invite, name: "Visitor", nonce: "second" });
  const [home, observer, visitor] = await Promise.all([...early, plainClient(gameId, seat.token)]);

  const log = await storedLog(server.url, gameId);
  for (const { events } of [home, visitor, observer]) expect(events).toEqual(log);
  expect(log.map((event) => event.seq)).toEqual(log.map((_, index) => index + 1));
  expect(typesOf(log.slice(-2))).toEqual(["GameEnded", "SecretRevealed"]);
  expect(commitmentOf(log.at(-1).secret)).toBe(log[0].commitment);
  expect(ofType(log, "ManagerSeated").map((event) => event.nonce)).toEqual(["first", "second"]);
  expect(observer.kinds).toEqual([]);
  // With no standing orders, both managers are asked about every play.
  for (const kind of ["defense", "offense"]) {
    const asked = [...home.kinds, ...visitor.kinds].filter((each) => each === kind);
    expect(asked.length).toBe(ofType(log, "PlayMade").length);
  }
});

test.each([
  ["home", false],
  ["visitor", true],
])("the computer plays against the %s manager (sealed: %s)", async (seat, sealed) => {
  const request = { ...MATCH, seat, opponent: "computer", rules: { switches: { sealed } } };
  const { gameId, token, invite } = await post(`${server.url}/api/games`, request);
  expect(invite).toBeNull();
  const { seats, result } = fold((await plainClient(gameId, token)).events);
  expect([seats.home!.computer, seats.visitor!.computer]).toEqual([seat === "visitor", seat === "home"]);
  expect(result!.reason).toBe("played");
  expect(server.logs()).not.toContain('"level":"error"');
});

test("the example in the protocol's page plays a whole game", () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/protocol.md"), "utf8"))!;
  const input = example.replace("http://localhost:8080", server.url);
  const printed = execFileSync(process.execPath, ["--input-type=module"], { input, cwd: ROOT, timeout: 60_000 });
  expect(stripVTControlCharacters(String(printed))).toMatch(/^{ visitor: \d+, home: \d+ }/);
});

test("a downloaded log passes the check of its draws and plays", async () => {
  const { gameId } = await finishedGame(server, { rules: { switches: { sealed: true, clutch: true } } });
  const file = join(scratch(), "game.jsonl");
  writeFileSync(file, await (await fetch(`${server.url}/api/games/${gameId}/log.jsonl`)).text());
  expect(hotcorner("verify", file)).toMatchObject({ status: 0, stderr: "" });
});

test("the creator's rules are the game's, and the invitee can read them before he sits down", async () => {
  const switchesOn = async (settings: object) => {
    const { gameId } = await post(`${server.url}/api/games`, { ...MATCH, ...settings });
    const { switches } = ok(await server.api.game(gameId));
    return SWITCHES.filter((name) => switches[name]);
  };
  expect(await switchesOn({})).toEqual(PRESETS.advanced);
  expect(await switchesOn({ rules: { preset: "basic", switches: { dh: true } } })).toEqual(["reduction", "era", "dh"]);
});

test.each([
  [{ rules: { switches: { bf: false } } }, "conflicting_switches", /Early Hook.*needs Batters faced/],
  [{ rules: { switches: { reduction: true } } }, "conflicting_switches", /cannot be played with/],
  [{ rules: { switches: { spitball: true } } }, "malformed", /spitball/],
  [{ rules: { preset: "expert" } }, "malformed", /rules.preset/],
  [{ home: "1975-XXX" }, "unknown_club", /1975-XXX/],
  [{ seat: "bleachers" }, "malformed", /seat/],
  [{ name: " " }, "malformed", /name/],
])("a game with %j is refused with the reason", async (settings, code, message) => {
  const reply = await post(`${server.url}/api/games`, { ...MATCH, ...settings });
  expect(reply).toEqual({ status: 400, error: refusal(code, message).error });
});

test("one who joins late gets just the events after those he has", async () => {
  const game = await startGame(server);
  const log = await game.log();
  const socket = await dial(server.url);
  const join = (after: number, token?: string) => socket.emitWithAck("join", { gameId: game.gameId, after, token });
  expect(await join(3)).toMatchObject({ ok: true, seat: null, events: log.slice(3), prompt: null });
  expect(await join(log.length, game.tokens.home)).toMatchObject({
    seat: "home",
    events: [],
    prompt: { kind: "defense" },
  });
  expect((await openTab(server, game.gameId)).view.events).toEqual(log);
});
