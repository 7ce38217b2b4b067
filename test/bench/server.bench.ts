// The server beside its peers. docs/server-speed.md gives the method and the flags.
import { readdirSync, statSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { parseArgs } from "node:util";
import { startPostgres, startRedis } from "../support/services";
import { installPeers } from "./peers/install";
import { flatOut, inBatches, paced, quantile, reachAll, stagger, type Table } from "./server/loads";
import { BoardgameRoom, FloorRoom, HotCornerRoom } from "./server/rooms";
import { startProcess } from "./server/server-process";

const ROUNDS = 5;
const WARM_UP_ROUNDS = 2;
const OBSERVERS = 2000;
/** Fewer than the shortest game has. */
const CROWDED_PLAYS = 41;
/** About one game, when both managers are asked about every batter. */
const GAME_COMMANDS = 170;

// Not strict, since every benchmark is handed the same flags.
const flags = parseArgs({ strict: false }).values;
const profile = flags.profile ? ["--cpu-prof", `--cpu-prof-dir=${flags.profile}`] : [];
const serve = (data: string) =>
  `serve --host 127.0.0.1 --port 0 --no-rate-limit --log-level warn --data`.split(" ").concat(data);
const OURS = { Room: HotCornerRoom, start: () => startProcess("../hotcorner.js", serve, profile) };
const FLOOR = { Room: FloorRoom, start: () => startProcess("floor.child.js", (data) => [data]) };
const BOARDGAME = { Room: BoardgameRoom, start: () => startProcess("boardgame.child.js", () => []) };

const median = (values: number[]) => quantile(values, 0.5);
const figure = (value: number) => Number(value.toPrecision(3)).toLocaleString("en-US", { maximumFractionDigits: 4 });

async function open({ Room, start }, count: number, warmUp: number): Promise<Table> {
  const server = await start();
  const table = { server, rooms: await inBatches(count, () => new Room(server.url, server.otherUrl).open()) };
  await stagger(table, warmUp);
  return table;
}

async function close(...tables: Table[]) {
  await Promise.all(tables.map(({ server }) => server.stop()));
  for (const { rooms } of tables) for (const room of rooms) for (const wire of room.wires) wire.close();
}

/** Each round runs every entrant once, starting with a different one. Returns each entrant's results. */
async function interleave<Entrant, Result>(
  rounds: number,
  entrants: Entrant[],
  run: (each: Entrant) => Promise<Result>,
) {
  const results = entrants.map((): Result[] => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < entrants.length; turn++) {
      const index = (round + turn) % entrants.length;
      results[index].push(await run(entrants[index]));
    }
  }
  return results;
}

/** The ratio is the median of the rounds' own ratios, since the machine's speed drifts from round to round. */
function report(measure: string, ours: number[], peerName: string, peer: number[], bound: ">=" | "<=", target: number) {
  const ratios = ours.map((value, round) => value / peer[round]);
  const ratio = median(ratios);
  const spread = ratios.length > 1 ? ` (${figure(Math.min(...ratios))} to ${figure(Math.max(...ratios))})` : "";
  const verdict = (bound === ">=" ? ratio >= target : ratio <= target) ? "met" : "MISSED";
  console.log(`${measure}: ${figure(median(ours))}; ${peerName} ${figure(median(peer))}`);
  console.log(`    ratio ${figure(ratio)}${spread}, target ${bound} ${figure(target)}: ${verdict}`);
}

async function hundredRooms() {
  const tables = [
    await open(OURS, 100, GAME_COMMANDS),
    await open(FLOOR, 100, GAME_COMMANDS),
    await open(BOARDGAME, 100, 20),
  ];
  await interleave(WARM_UP_ROUNDS, tables, (table) => flatOut(table, 2));
  const runs = await interleave(ROUNDS, tables, (table) => flatOut(table, 2));
  const [ours, floor, boardgame] = runs.map((rounds) => (key: string) => rounds.map((round) => round[key]));
  report("Commands per second", ours("perSecond"), "boardgame.io", boardgame("perSecond"), ">=", 8);
  report("Server CPU per command, µs", ours("cpu"), "floor", floor("cpu"), "<=", 2.5);
  report("Bytes sent per command", ours("bytes"), "boardgame.io", boardgame("bytes"), "<=", 1 / 30);

  const waits = await interleave(ROUNDS, tables.slice(0, 2), (table) => paced(table, 200, 4));
  const [ourTail, floorTail] = waits.map((rounds) => rounds.map((round) => quantile(round, 0.99)));
  report("p99 to acknowledge at 200 a second, ms", ourTail, "floor", floorTail, "<=", 2);
  const { server, rooms } = tables[0];
  const stored = readdirSync(server.data).reduce((sum, file) => sum + statSync(join(server.data, file)).size, 0);
  const commands = rooms.reduce((sum, room) => sum + room.commands, 0);
  console.log(`Disk per command: ${figure(stored / commands)} bytes`);
  await close(...tables);
}

async function thousandRooms() {
  const tables = [await open(OURS, 1000, GAME_COMMANDS), await open(OURS, 100, GAME_COMMANDS)];
  const memory = [await tables[0].server.memoryBytes(), await tables[1].server.memoryBytes()];
  await interleave(WARM_UP_ROUNDS, tables, (table) => flatOut(table, 2));
  const runs = await interleave(ROUNDS, tables, (table) => flatOut(table, 2));
  const [thousand, hundred] = runs.map((rounds) => rounds.map((round) => round.cpu));
  report("CPU per command at 1,000 rooms, µs", thousand, "at 100 rooms", hundred, "<=", 1.3);
  console.log(`Memory per room in mid-game, with its four sockets: ${figure((memory[0] - memory[1]) / 900 / 1024)} KB`);
  await close(...tables);
}

async function oneCrowdedRoom() {
  const crowds = [];
  for (const entrant of [OURS, FLOOR]) {
    const table = await open(entrant, 1, 10);
    const [room] = table.rooms;
    const before = await table.server.memoryBytes();
    const observers = await inBatches(OBSERVERS, () => room.addObserver());
    await delay(1500);
    crowds.push({ table, room, observers, each: ((await table.server.memoryBytes()) - before) / OBSERVERS });
  }
  const [ours, floor] = await interleave(CROWDED_PLAYS, crowds, ({ room, observers }) => reachAll(room, observers));
  report("Until the last of 2,000 observers has a play, ms", ours, "floor", floor, "<=", 1.5);
  report("Memory per observer, bytes", [crowds[0].each], "floor", [crowds[1].each], "<=", 1.5);
  await close(...crowds.map(({ table }) => table));
  for (const { observers } of crowds) for (const wire of observers) wire.close();
}

/** Hot Corner on one PostgreSQL database. The figures of two servers are summed. */
function onPostgres(databaseUrl: string, redisUrl: string, count: number) {
  const args = (data: string) => [...serve(data), "--database-url", databaseUrl, "--redis-url", redisUrl];
  async function start() {
    const servers = await inBatches(count, () => startProcess("../hotcorner.js", args));
    const each = (question: string) => Promise.all(servers.map((server) => server[question]()));
    const cpuMicroseconds = async () => (await each("cpuMicroseconds")).reduce((sum, cpu) => sum + cpu);
    return { ...servers[0], otherUrl: servers.at(-1).url, cpuMicroseconds, stop: () => each("stop") };
  }
  return { Room: HotCornerRoom, start };
}

async function twoServers() {
  const [postgres, redis] = await Promise.all([startPostgres({ durable: true }), startRedis()]);
  const tables = [await open(OURS, 100, GAME_COMMANDS)];
  for (const count of [1, 2])
    tables.push(await open(onPostgres(await postgres.database(), redis.url, count), 100, GAME_COMMANDS));
  await interleave(WARM_UP_ROUNDS, tables, (table) => flatOut(table, 2));
  const runs = await interleave(ROUNDS, tables, (table) => flatOut(table, 2));
  const waits = await interleave(ROUNDS, tables, (table) => paced(table, 200, 2));
  const measures = {
    "Commands per second": runs.map((rounds) => rounds.map((round) => round.perSecond)),
    "Servers' CPU per command, µs": runs.map((rounds) => rounds.map((round) => round.cpu)),
    "Median wait at 200 a second, ms": waits.map((rounds) => rounds.map(median)),
  };
  for (const [measure, [sqlite, one, two]] of Object.entries(measures)) {
    const ratio = (top, bottom) => figure(median(top.map((value, round) => value / bottom[round])));
    console.log(
      `${measure}: SQLite ${figure(median(sqlite))}; PostgreSQL ${figure(median(one))}; two servers ${figure(median(two))}`,
    );
    console.log(`    PostgreSQL to SQLite ${ratio(one, sqlite)}; two servers to one ${ratio(two, one)}`);
  }
  await close(...tables);
  await Promise.all([postgres.remove(), redis.stop()]);
}

setTimeout(() => {
  throw new Error("The server benchmark did not finish in 15 minutes.");
}, 900_000).unref();

const PARTS = { hundred: hundredRooms, thousand: thousandRooms, crowd: oneCrowdedRoom, cluster: twoServers };
const chosen = Object.entries(PARTS).filter(([name]) => (flags.part ?? name) === name);
if (chosen.length === 0) throw new Error(`--part is one of ${Object.keys(PARTS).join(", ")}.`);

installPeers();
console.log(`Server: ${cpus().length} × ${cpus()[0].model}, Node ${process.version}, load ${figure(loadavg()[0])}`);
for (const [, part] of chosen) await part();
