// A whole season in a league, beside `hotcorner season`. docs/server-speed.md gives the method.
// --data=FOLDER names seasons that are already imported.
import { LeagueApi } from "@hotcorner/protocol/league-api";
import { Api, type Reply } from "@hotcorner/protocol";
import { writeLahman, inventedLeague, type Tables } from "@hotcorner/cards/testing/invented-league";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { quantile } from "./server/loads";
import { startProcess, type ServerProcess } from "./server/server-process";
import { report } from "./target";

const YEAR = 2019;
const [TEAMS, GAMES] = [30, 162];
const ROUNDS = 5;
const READS_PER_ROUND = 60;
const LAHMAN = join(process.env.HOTCORNER_SHARED ?? "../shared", "data/lahman");

const beside = (file: string) => fileURLToPath(new URL(file, import.meta.url));

function ok<Body>(reply: Reply<Body>): Body {
  if (!reply.ok) throw new Error(reply.error.message);
  return reply;
}

/** Runs the command, and gives the seconds of processor time that all its threads used. */
async function hotcorner(...args: string[]) {
  const flags = ["--import", new URL("cpu-at-exit.child.js", import.meta.url).href];
  const child = spawn(process.execPath, [...flags, beside("../hotcorner.js"), ...args], {
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  const [errors, seconds, [status]] = await Promise.all([
    text(child.stderr!),
    text(child.stdio[3] as Readable),
    once(child, "exit"),
  ]);
  if (status !== 0) throw new Error(`hotcorner ${args[0]} failed: ${errors}`);
  return Number(seconds);
}

/** Thirty clubs, out of invented leagues of four. */
function inventedSeason(folder: string) {
  const tables: Partial<Tables> = {};
  for (let group = 0; 4 * group < TEAMS; group++) {
    const league = inventedLeague(YEAR, `group ${group}`);
    const kept = league.Teams.slice(0, TEAMS - 4 * group).map(({ teamID }) => teamID);
    for (const [name, rows] of Object.entries(league)) {
      const renamed = rows
        .filter(({ teamID }) => teamID === undefined || kept.includes(teamID))
        .map((row) => ({
          ...row,
          ...(row.playerID && { playerID: `${row.playerID}g${group}` }),
          ...(row.teamID && { teamID: `${String(row.teamID).slice(0, 2)}${group}` }),
          ...(row.lgID && { lgID: group < 4 ? "AL" : "NL" }),
        }));
      tables[name] = [...(tables[name] ?? []), ...renamed];
    }
  }
  return writeLahman(folder, tables);
}

/** From its creation to its champion, looked at now and then. */
async function simulate(server: ServerProcess, api: Api, clubs: (string | number)[]) {
  const before = await server.cpuMicroseconds();
  await server.longestHold();
  const { leagueId } = ok(await api.createLeague({ name: "Bench", clubs, gamesPerTeam: GAMES }));
  const league = new LeagueApi(api, leagueId);
  ok(await league.command({ type: "start" }));
  const forming = await server.longestHold();
  ok(await league.command({ type: "simulate" }));
  while (ok(await league.view()).status !== "over") await delay(2000);
  const [seconds, held] = [((await server.cpuMicroseconds()) - before) / 1e6, await server.longestHold()];
  return { seconds, held, forming, ...ok(await league.view()) };
}

async function readCost(server: ServerProcess, path: string) {
  const before = await server.cpuMicroseconds();
  for (let read = 0; read < READS_PER_ROUND; read++) {
    const response = await fetch(`${server.url}/api/leagues/${path}`);
    if (!response.ok) throw new Error(`${path} got ${response.status}.`);
    await response.arrayBuffer();
  }
  return ((await server.cpuMicroseconds()) - before) / READS_PER_ROUND;
}

const folder = mkdtempSync(beside("seasons-"));
const given = parseArgs({ options: { data: { type: "string" } }, strict: false }).values;
const imported = given.data ?? join(folder, "data");
const real = given.data !== undefined || existsSync(LAHMAN);
if (!given.data) await hotcorner("import", real ? LAHMAN : inventedSeason(join(folder, "lahman")), "--data", imported);
console.log(`${real ? `The ${YEAR} season` : "Thirty invented clubs"}, on ${cpus()[0].model}, load ${loadavg()[0]}`);

const server = await startProcess("../hotcorner.js", (data) => {
  cpSync(imported, data, { recursive: true });
  return ["serve", "--host", "127.0.0.1", "--port", "0", "--no-rate-limit", "--log-level", "warn", "--data", data];
});
try {
  const api = new Api(server.url, ok(await new Api(server.url).createManager({ name: "Bench" })).key);
  // Side by side, so that both meet the same load.
  const [season, large] = await Promise.all([
    hotcorner("season", String(YEAR), "--threads", "1", "--data", imported),
    simulate(server, api, [YEAR]),
  ]);
  const spent = `${large.seconds.toFixed(1)} against ${season.toFixed(1)} seconds, for ${large.games.played} games.`;
  report("CPU of a league's season / hotcorner season", large.seconds / season, 3, spent);
  for (const [name, { cpuMs, wallMs }] of Object.entries({
    simulating: large.held,
    "creating and starting": large.forming,
  })) {
    report(
      `Longest hold of the main thread in ${name}, ms of CPU`,
      cpuMs,
      50,
      `By the clock, ${wallMs.toFixed(0)} ms.`,
    );
  }

  const tenth = large.teams.slice(0, TEAMS / 10).map(({ clubId }) => clubId!);
  const small = await simulate(server, api, tenth);
  for (const [name, path] of [
    ["Standings", "/standings"],
    ["Leaders", "/leaders"],
    ["The league with its rosters", ""],
  ]) {
    const rounds: [number, number][] = [];
    while (rounds.length < ROUNDS) {
      rounds.push([await readCost(server, large.leagueId + path), await readCost(server, small.leagueId + path)]);
    }
    const median = (figure: (round: [number, number]) => number) => quantile(rounds.map(figure), 0.5);
    const detail = `${median(([a]) => a).toFixed(0)} against ${median(([, b]) => b).toFixed(0)} µs of the server's CPU.`;
    report(
      `${name}, ${TEAMS} teams / ${tenth.length}`,
      median(([a, b]) => a / b),
      2,
      detail,
    );
  }
} finally {
  await server.stop();
  rmSync(folder, { recursive: true, force: true });
}
