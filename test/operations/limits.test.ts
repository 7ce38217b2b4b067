import { CHAT_LENGTH, NAME_LENGTH } from "@hotcorner/protocol";
import { LIMITS, RATES } from "../../apps/server/src/runtime/limits";
import { beforeAll, describe, expect, test } from "vitest";
import { startServer } from "../support/server";
import { dial, eventually, MATCH, metric, openGame, post } from "./viewer";

const times = <Result>(count: number, act: (index: number) => Promise<Result>) =>
  Promise.all(Array.from({ length: count }, (_, index) => act(index)));
const codes = (replies) => replies.map((reply) => reply.error?.code ?? "ok");
const from = (address: string) => ({ "x-forwarded-for": address });

describe("a server behind one proxy", () => {
  let url: string;
  beforeAll(
    async () => void ({ url } = await startServer({ args: ["--trust-proxy", "1", "--origin", "https://club.test"] })),
  );

  test("never limits a bot that plays game after game at full speed", async () => {
    const socket = await dial(url);
    let commands = 0;
    while (commands < 2 * RATES.messages.burst) {
      const { gameId, token } = await post(`${url}/api/games`, { ...MATCH, opponent: "computer" });
      let { prompt } = await socket.emitWithAck("join", { gameId, token });
      for (; prompt; commands++) {
        const update = new Promise((heard) => socket.once("update", heard));
        const message = { gameId, commandId: prompt.id, promptId: prompt.id, command: prompt.default };
        expect(await socket.emitWithAck("command", message)).toMatchObject({ ok: true });
        ({ prompt } = await update);
      }
    }
  });

  test("refuses a socket's flood, lets it back after a rest, and leaves others alone", async () => {
    const [socket, other] = await times(2, () => dial(url));
    const knock = (each = socket) => each.emitWithAck("join", { gameId: "none" });
    const replies = codes(await times(5 * RATES.messages.burst, () => knock()));
    expect(replies.indexOf("rate_limited")).toBeGreaterThanOrEqual(RATES.messages.burst);
    expect(codes([await knock(other)])).toEqual(["unknown_game"]);
    await eventually(async () => expect(codes([await knock()])).toEqual(["unknown_game"]));
  });

  test("limits chat, in length and in rate, without stopping play", async () => {
    const game = await openGame(url);
    const say = (text: string) => game.managers[0].ask("chat", { text });
    expect((await say("x".repeat(CHAT_LENGTH + 1))).error.message).toContain(`at most ${CHAT_LENGTH}`);
    const replies = codes(await times(4 * RATES.chat.burst, () => say("x".repeat(CHAT_LENGTH))));
    expect(replies.indexOf("rate_limited")).toBeGreaterThanOrEqual(RATES.chat.burst - 1);
    await game.playTo(10);
  });

  test("limits names, bodies and uploads", async () => {
    const named = (length: number) => post(`${url}/api/games`, { ...MATCH, name: "x".repeat(length) });
    expect(await named(NAME_LENGTH)).toMatchObject({ status: 201 });
    expect(await named(NAME_LENGTH + 1)).toMatchObject({ status: 400, error: { code: "malformed" } });
    expect(await named(LIMITS.messageBytes)).toMatchObject({ status: 413, error: { code: "too_large" } });
    const file = { name: "batters.csv", base64: "A".repeat(LIMITS.uploadBytes) };
    expect(await post(`${url}/api/clubs`, { batters: file })).toMatchObject({
      status: 413,
      error: { code: "too_large" },
    });
  });

  test("answers an oversize message with a refusal, and hangs up on a vast one", async () => {
    const game = await openGame(url);
    const socket = await dial(url);
    const send = (bytes: number) => socket.emitWithAck("join", { gameId: game.gameId, padding: "x".repeat(bytes) });
    expect(await send(LIMITS.messageBytes)).toMatchObject({ ok: false, error: { code: "too_large" } });
    await expect(send(LIMITS.hangUpBytes)).rejects.toThrow("disconnected");
    await game.playTo(10);
  });

  test.each([
    ["/api/games", RATES.newGames.points],
    ["/api/clubs", RATES.uploads.points],
  ])("limits posts to %s for each address, as the proxy reports it", async (path, points) => {
    const replies = await times(points + 1, (index) => post(url + path, {}, from(`10.0.0.${index}, 192.0.2.1`)));
    expect(replies.filter((reply) => reply.status === 429)).toEqual([
      { status: 429, error: { code: "rate_limited", message: expect.stringMatching(/Try again in \d+ seconds/) } },
    ]);
    expect(await post(url + path, {}, from("192.0.2.2"))).toMatchObject({ status: 400 });
  });

  test("limits connections for each address, says why, and frees a place when one closes", async () => {
    const connect = (address: string) => dial(url, { extraHeaders: from(address) });
    const sockets = [];
    while (sockets.length < RATES.connections) sockets.push(...(await times(50, () => connect("192.0.2.3"))));
    await expect(connect("192.0.2.3")).rejects.toMatchObject({ data: { code: "rate_limited" } });
    await connect("192.0.2.4");
    sockets[0].close();
    await eventually(() => connect("192.0.2.3"));
  });

  test.each(["websocket", "polling"])("checks the Origin of a %s connection", async (transport) => {
    const connect = (origin: string) => dial(url, { transports: [transport], extraHeaders: { origin } });
    await expect(connect("https://other.test")).rejects.toThrow();
    expect((await connect(url)).connected).toBe(true);
    expect((await connect("https://club.test")).connected).toBe(true);
  });

  test("checks the Origin of a post", async () => {
    const create = (origin: string) => post(`${url}/api/games`, MATCH, { origin });
    expect(await create("https://other.test")).toMatchObject({ status: 403, error: { code: "forbidden_origin" } });
    expect(await create(url)).toMatchObject({ status: 201 });
  });

  test("sets a content security policy that does not assume HTTPS", async () => {
    const { headers } = await fetch(url);
    expect(headers.get("content-security-policy")).toMatch(/^default-src 'self';script-src 'self';/);
    expect(headers.get("content-security-policy")).not.toContain("upgrade-insecure-requests");
    expect(headers.get("strict-transport-security")).toBeNull();
  });
});

test("with no proxy trusted, a client cannot choose its own address", async () => {
  const { url } = await startServer();
  const replies = await times(RATES.newGames.points + 1, (index) =>
    post(`${url}/api/games`, {}, from(`10.0.0.${index}`)),
  );
  expect(codes(replies)).toContain("rate_limited");
});

describe("with --no-rate-limit", () => {
  let url: string;
  beforeAll(async () => void ({ url } = await startServer({ args: ["--no-rate-limit"] })));

  test("rates are lifted", async () => {
    const socket = await dial(url);
    const posts = await times(RATES.newGames.points + 1, () => post(`${url}/api/games`, {}));
    const messages = await times(5 * RATES.messages.burst, () => socket.emitWithAck("chat", {}));
    expect(new Set(codes([...posts, ...messages]))).toEqual(new Set(["malformed"]));
  });

  test("one who stops reading is still dropped, and the game goes on", async () => {
    const game = await openGame(url);
    const { gameId } = game;
    const stalled = await dial(url);
    const { events } = await stalled.emitWithAck("join", { gameId });
    stalled.io.engine.transport.ws.pause();
    const joins = Math.ceil(LIMITS.backlogBytes / JSON.stringify(events).length);
    await eventually(async () => {
      for (let join = 0; join < joins / 20; join++) stalled.emit("join", { gameId }, () => undefined);
      expect(await metric(url, 'hotcorner_denials_total{limit="slow reader"}')).toBe(1);
    });
    await eventually(() => expect(game.managers[0].table.observers).toBe(1));
    await game.playTo(10);
    stalled.io.engine.transport.ws?.terminate();
  });
});
