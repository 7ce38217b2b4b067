import { Api } from "@hotcorner/protocol";
import { createLog, startServer, systemEnvironment } from "@hotcorner/server";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { DIST, ROOT, scratch } from "../support/hotcorner";

export const ABSENCE_MS = 10_000;
export const DAY_MS = 24 * 60 * 60 * 1000;

/** The same seed gives the same ids, secrets and decks. */
export function seededRandom(seed: string) {
  // A count for each size, so that the ids of background work, whose order varies, do not move the decks.
  const counts = new Map<number, number>();
  return (bytes: number) => {
    counts.set(bytes, (counts.get(bytes) ?? 0) + 1);
    return createHash("shake256", { outputLength: bytes })
      .update(`${seed} ${bytes} ${counts.get(bytes)}`)
      .digest("hex");
  };
}

/** An environment whose clock moves only when the test says, however slow the machine. It fails on any logged error. */
export function stillEnvironment({ seed = "still", limits = {} } = {}) {
  const errors: string[] = [];
  const log = createLog("error", { write: (line) => errors.push(line) });
  let time = Date.UTC(2027, 3, 1);
  // A leap of this clock is time passing, and no stall.
  const { limits: all } = systemEnvironment(log, { absenceMs: ABSENCE_MS, stallMs: Infinity, pollMs: 20, ...limits });
  return {
    now: () => time,
    pass: (ms: number) => void (time += ms),
    random: seededRandom(seed),
    limits: all,
    log,
    errors,
  };
}

/** A server in this process, in such an environment. */
export async function serveInStillTime({ seed = "still", limits = {}, ...overrides } = {}) {
  const environment = stillEnvironment({ seed, limits });
  const guards = { rateLimit: false, trustProxy: 0, origins: [] };
  // Worker threads run the last build.
  const files = { web: join(ROOT, "apps/web/public"), worker: join(DIST, "tasks.worker.js") };
  const settings = { host: "127.0.0.1", data: scratch(), ...files, ...guards, ...overrides };
  let running = await startServer({ ...settings, port: 0 }, environment);
  const { port } = running;
  onTestFinished(async () => {
    await running.drain();
    expect(environment.errors).toEqual([]);
  });
  const url = `http://127.0.0.1:${port}`;
  return {
    url,
    api: new Api(url),
    data: settings.data,
    databaseUrl: settings.databaseUrl,
    now: environment.now,
    pass: environment.pass,
    errors: environment.errors,
    async restart(downMs = 0, meanwhile = () => undefined) {
      await running.drain();
      environment.pass(downMs);
      await meanwhile();
      running = await startServer({ ...settings, port }, environment);
    },
  };
}
