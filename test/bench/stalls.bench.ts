// How long the worst that a visitor can send holds the server's main thread. docs/server-speed.md gives the method.
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { parseArgs } from "node:util";
import { io } from "socket.io-client";
import { WebSocket } from "ws";
import { LIMITS } from "../../apps/server/src/runtime/limits";
import { clubWithNoOuts } from "../support/no-outs";
import { startProcess } from "./server/server-process";

const TARGET_MS = 50;
const HEAP_MB = 128;
const NEVER = { stop: "never", sendAbove: null, pauseMs: 0 };
const MATCH = { visitor: "1927-NYA", home: "1975-CIN", seat: "home", name: "Home" };

const flags = parseArgs({ strict: false }).values;
const serve = (data: string) =>
  "serve --host 127.0.0.1 --port 0 --no-rate-limit --log-level error --data".split(" ").concat(data);
const profile = flags.profile ? ["--cpu-prof", `--cpu-prof-dir=${flags.profile}`] : [];
const server = await startProcess("../hotcorner.js", serve, [`--max-old-space-size=${HEAP_MB}`, ...profile]);
const { url } = server;

const times = (count: number, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));
const nested = (bytes: number) => "[".repeat(bytes / 2 - 20) + "]".repeat(bytes / 2 - 20);
const dial = (transport = "websocket") => io(url, { forceNew: true, reconnection: false, transports: [transport] });
const send = (path: string, body: string) =>
  fetch(`${url}/api${path}`, { method: "POST", headers: { "content-type": "application/json" }, body });
const logOf = async (gameId: string) => (await (await fetch(`${url}/api/games/${gameId}/events`)).json()).events;

async function post(path: string, body: object) {
  const response = await send(path, JSON.stringify(body));
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

async function measure<Result>(input: string, act: () => Promise<Result>) {
  await server.longestHold();
  await delay(30);
  const result = await act();
  await delay(100);
  const { cpuMs, wallMs } = await server.longestHold();
  const verdict = cpuMs < TARGET_MS ? "" : ": MISSED";
  console.log(`${input}: ${cpuMs.toFixed(0)} ms of CPU (${wallMs.toFixed(0)} by the clock)${verdict}`);
  return result;
}

async function frames(count: number, frame: string) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`);
  const closed = once(socket, "close").catch(() => undefined);
  await once(socket, "message");
  socket.send("40");
  await once(socket, "message");
  for (let sent = 0; sent < count; sent++) socket.send(frame);
  socket.close();
  await closed;
}

async function longPoll(packet: string) {
  const start = `${url}/socket.io/?EIO=4&transport=polling`;
  const session = `${start}&sid=${JSON.parse((await (await fetch(start)).text()).slice(1)).sid}`;
  await fetch(session, { method: "POST", body: "40" });
  const packets = Array(Math.floor(LIMITS.hangUpBytes / (packet.length + 1))).fill(packet);
  await fetch(session, { method: "POST", body: packets.join("\x1e") });
}

async function pipelined(count: number, path: string) {
  const socket = connect(Number(new URL(url).port), "127.0.0.1").resume();
  const request = `GET ${path} HTTP/1.1\r\nHost: localhost\r\n`;
  socket.write(`${request}\r\n`.repeat(count - 1) + `${request}Connection: close\r\n\r\n`);
  await once(socket, "close").catch(() => undefined);
}

/** Plays a new game by standing orders, to its end or to the limit of its log. */
async function playItself(settings: object) {
  const { gameId, token, invite } = await post("/games", { ...MATCH, ...settings });
  const tokens = invite ? [token, (await post(`/games/${gameId}/seats`, { invite, name: "Visitor" })).token] : [token];
  await times(tokens.length, async (seat) => {
    const socket = dial();
    const stopped = new Promise((stop) =>
      socket.on(
        "update",
        ({ events }) =>
          events.some((each) => each.type === "SecretRevealed" || each.seq >= LIMITS.eventsPerGame) && stop(null),
      ),
    );
    const { prompt } = await socket.emitWithAck("join", { gameId, token: tokens[seat], orders: NEVER });
    await socket.emitWithAck("command", { gameId, commandId: "lineup", promptId: prompt.id, command: prompt.default });
    await stopped;
    socket.close();
  });
  return { gameId, token };
}

async function ask(gameId: string, token: string, name: string) {
  const socket = dial();
  await socket.emitWithAck("join", { gameId, token });
  await socket.emitWithAck(name, { gameId });
  socket.close();
}

await measure("Nothing", () => delay(1000));
const { gameId } = await measure("The server's first game, against the computer", () =>
  playItself({ opponent: "computer" }),
);
await measure("A later one, between other clubs", () =>
  playItself({ opponent: "computer", visitor: "1975-CIN", home: "1927-NYA" }),
);
for (const bytes of [LIMITS.hangUpBytes, 4 * 1024 * 1024, 40 * 1024 * 1024]) {
  await measure(`Nested socket messages of ${bytes / 1024} KiB`, () => frames(5, `421["join",${nested(bytes)}]`));
}
await measure("20,000 tiny socket messages", () => frames(20_000, '421["x"]'));
await measure("A long poll full of tiny messages", () => longPoll('421["x"]'));
await measure("A long poll full of empty packets", () => longPoll("6"));
for (const transport of ["websocket", "polling"]) {
  await measure(`100 joins at once on one ${transport} connection`, async () => {
    const socket = dial(transport);
    await times(100, () => socket.emitWithAck("join", { gameId }));
    socket.close();
  });
}
await measure("A join from each of 200 connections at once", async () => {
  const sockets = [];
  while (sockets.length < 200) await once(sockets[sockets.push(dial()) - 1], "connect");
  await times(200, (index) => sockets[index].emitWithAck("join", { gameId }));
  for (const socket of sockets) socket.close();
});
for (const count of [300, 3000]) {
  await measure(`${count} pipelined requests for a log`, () => pipelined(count, `/api/games/${gameId}/events`));
}
await measure("Nested request bodies", () => times(10, () => send("/games", nested(LIMITS.messageBytes))));
await measure("A nested upload", () => send("/clubs", nested(LIMITS.uploadBytes)));
const files = await clubWithNoOuts(url);
await measure("A card file with 650,000 carriage returns", () => {
  const padded = Buffer.concat([Buffer.from(files.batters.base64, "base64"), Buffer.alloc(650_000, "\r")]);
  return post("/clubs", { ...files, batters: { ...files.batters, base64: padded.toString("base64") } });
});
const { club } = await post("/clubs", files);
const noOuts = { visitor: club.id, home: club.id, rules: { preset: "basic", switches: { era: false, dh: true } } };
const endless = await measure("Cards with no outs, both sides on never", () => playItself(noOuts));
await measure("Resigning that game", () => ask(endless.gameId, endless.token, "resign"));
const { length } = await measure("Loading it", () => logOf(endless.gameId));
const fork = await measure("A what-if from its end", () =>
  post(`/games/${endless.gameId}/forks`, { ...MATCH, seq: length - 30, opponent: "computer" }),
);
await ask(fork.gameId, fork.token, "resign");
await measure("Loading that", () => delay(200).then(() => logOf(fork.gameId)));

const finished = [];
while (finished.length < Number(flags.games ?? 1400)) finished.push(...(await times(4, () => playItself({}))));
await measure(`Reading ${finished.length} finished games`, async () => {
  for (const game of finished) await logOf(game.gameId);
});
console.log(
  `Heap and buffers afterwards: ${((await server.memoryBytes()) / 2 ** 20).toFixed(0)} MB, under a cap of ${HEAP_MB}`,
);
await server.stop();
