import { spawnSync } from "node:child_process";
import { chownSync, readdirSync, readlinkSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { backUp } from "@hotcorner/server";
import { Redis } from "ioredis";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hotcorner, scratch } from "../support/hotcorner";
import { startServer } from "../support/server";
import * as services from "../support/services";
import { withStore } from "../support/store";
import { eventually, metric, openGame } from "./viewer";

describe.runIf(services.needsPostgres())("PostgreSQL", () => {
  let postgres: services.Postgres;
  beforeAll(async () => void (postgres = await services.startPostgres()));
  afterAll(() => postgres?.remove());

  test("reads and writes that wait on a locked table are ended there too, and hold no connection", async () => {
    const databaseUrl = await postgres.database();
    await withStore({ data: scratch(), databaseUrl }, async (store) => {
      const locker = new pg.Client(databaseUrl);
      await locker.connect();
      await locker.query("BEGIN; LOCK TABLE clubs");
      const outcomes = await Promise.allSettled([store.clubs.get("a"), store.outbox.remove("b"), store.clubs.get("c")]);
      expect(outcomes).toMatchObject([
        { reason: { fault: "unavailable" } },
        { status: "fulfilled" },
        { status: "rejected" },
      ]);
      const waiting = () => services.queryPostgres(databaseUrl, "SELECT pid FROM pg_locks WHERE NOT granted");
      await eventually(async () => expect(await waiting()).toEqual([]));
      await locker.query("LOCK TABLE outbox");
      await expect(store.outbox.remove("b")).rejects.toMatchObject({ fault: "unavailable" });
      await eventually(async () => expect(await waiting()).toEqual([]));
      await locker.end();
    });
  });

  test.runIf(services.needsPgBouncer())("a game is played behind PgBouncer", async ({ onTestFinished }) => {
    const bouncer = await services.startPgBouncer(postgres);
    onTestFinished(bouncer.stop);
    const url = bouncer.through(await postgres.database());
    const server = await startServer({ args: ["--database-url", url] });
    const game = await openGame(server.url);
    await game.play();
    expect((await game.agree(server.url)).at(-1).type).toBe("SecretRevealed");
    await server.stop();
    expect(await services.queryPostgres(url, "SHOW statement_timeout")).toEqual([{ statement_timeout: "0" }]);
  });

  test("a server on it never loads libsql", async () => {
    const hook = join(scratch(), "no-libsql.mjs");
    writeFileSync(
      hook,
      `import { register } from "node:module";
      if (!import.meta.url.endsWith("?hooks")) register(import.meta.url + "?hooks");
      export const resolve = (name, ...[context, next]) => name === "libsql" ? Promise.reject(new Error("no libsql here")) : next(name, context);`,
    );
    const env = { NODE_OPTIONS: `--import ${pathToFileURL(hook)}` };
    await expect(startServer({ env })).rejects.toThrow("no libsql here");
    const server = await startServer({ args: ["--database-url", await postgres.database()], env });
    expect(await server.stop()).toBe(0);
  });

  test("a certificate that psql would pass is refused with the two ways out, and both work", async () => {
    const [key, certificate] = [join(postgres.folder, "server.key"), join(postgres.folder, "server.crt")];
    const subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=IP:127.0.0.1,DNS:localhost"];
    spawnSync("openssl", [
      "req",
      "-x509",
      "-newkey",
      "rsa:2048",
      "-nodes",
      "-keyout",
      key,
      "-out",
      certificate,
      ...subject,
    ]);
    const { uid, gid } = statSync(postgres.folder);
    chownSync(key, uid, gid);
    const url = await postgres.database();
    await services.queryPostgres(url, "ALTER SYSTEM SET ssl = on");
    await postgres.stop();
    await postgres.start();
    const rebuild = (query: string) => hotcorner("rebuild", "--database-url", `${url}?sslmode=require${query}`);
    expect(rebuild("")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(
        /self-signed certificate\. .*which psql does not.*sslrootcert=.*uselibpqcompat=true/,
      ),
    });
    expect([rebuild("&uselibpqcompat=true").status, rebuild(`&sslrootcert=${certificate}`).status]).toEqual([0, 0]);
  });
});

describe.runIf(services.needsPostgres() && services.needsRedis())("Redis", () => {
  test("servers find each other again after its host vanishes, and after a failover", async ({ onTestFinished }) => {
    const [postgres, first, second] = await Promise.all([
      services.startPostgres(),
      services.startRedis(),
      services.startRedis(),
    ]);
    const relay = await services.startRelay(first.url);
    onTestFinished(
      async () => void (await Promise.all([postgres.remove(), first.stop(), second.stop(), relay.close()])),
    );
    const args = ["--database-url", await postgres.database(), "--redis-url", relay.url];
    const [a, b] = await Promise.all([startServer({ args }), startServer({ args })]);
    const { managers } = await openGame(a.url, { visitor: b.url });
    const linked = (value: number) =>
      eventually(async () => expect(await metric(a.url, "hotcorner_cluster_connected")).toBe(value));
    const chatCrosses = (text: string) =>
      eventually(async () => {
        await managers[0].ask("chat", { text });
        expect(managers[1].chat.map((line) => line.text)).toContain(text);
      });
    await linked(1);
    relay.forget();
    await linked(0);
    await linked(1);
    await chatCrosses("Back again");

    const old = new Redis(first.url);
    await old.replicaof("127.0.0.1", new URL(second.url).port);
    old.disconnect();
    relay.moveTo(second.url);
    // A server that joins now reaches the new primary, which hears nothing that is said on a replica.
    await b.restart();
    await managers[1].ready();
    await chatCrosses("After the failover");
    await Promise.all([a.stop(), b.stop()]);
  });
});

test.runIf(process.platform === "linux")(
  "a backup lets go of its copy, as Windows requires before a rename",
  async () => {
    const [data, copy] = [scratch(), join(scratch(), "copy")];
    await withStore({ data }, () => Promise.resolve());
    expect(await backUp(data, copy)).toBe(0);
    const open = readdirSync("/proc/self/fd").flatMap((name) => {
      try {
        return readlinkSync(`/proc/self/fd/${name}`);
      } catch {
        return [];
      }
    });
    expect(open.filter((path) => path.startsWith(copy))).toEqual([]);
    expect(readdirSync(copy)).toEqual(["hotcorner.db"]);
  },
);
