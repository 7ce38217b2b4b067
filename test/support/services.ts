import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import pg from "pg";
import { findProgram, needs } from "./needs";

/** Debian keeps PostgreSQL's server programs off PATH. */
const DEBIAN = "/usr/lib/postgresql";
const debianFolders = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [];
const INITDB = findProgram(["initdb"], debianFolders);
const REDIS = findProgram(["redis-server", "valkey-server"]);
const PGBOUNCER = findProgram(["pgbouncer"], ["/usr/sbin"]);
const CADDY = findProgram(["caddy"]);

export const needsCaddy = () => needs(CADDY, "install Caddy (apt install caddy)");
export const needsPgBouncer = () => needs(PGBOUNCER, "install PgBouncer (apt install pgbouncer)");
export const needsPostgres = () => needs(INITDB, "install PostgreSQL (apt install postgresql)");
export const needsRedis = () => needs(REDIS, "install Redis (apt install redis-server)");

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

/** A program that can be stopped and started again on the same port. */
export function service(launch: () => ChildProcess, ready: RegExp, stopSignal: NodeJS.Signals) {
  let child: ChildProcess | undefined;
  const signal = () => child?.kill(stopSignal);
  return {
    start: () =>
      new Promise<void>((resolve, reject) => {
        let output = "";
        const read = (text: Buffer) => ready.test((output = output.slice(-2000) + text)) && resolve();
        child = launch().once("error", reject);
        child.stdout!.on("data", read);
        child.stderr!.on("data", read);
        child.once("close", () => reject(new Error(`It stopped before it was ready:\n${output}`)));
        process.once("exit", signal);
      }),
    async stop() {
      process.off("exit", signal);
      if (child?.exitCode === null && child.signalCode === null) await Promise.all([once(child, "exit"), signal()]);
    },
  };
}

/** PostgreSQL will not run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(spawnSync("id", [flag, "nobody"], { encoding: "utf8" }).stdout);
  return { uid: id("-u"), gid: id("-g") };
}

/** A PostgreSQL of the test's own, on loopback and in a temporary folder. `stop` is a crash. */
export async function startPostgres({ durable = false } = {}) {
  const user = unprivileged();
  const folder = mkdtempSync(join(user ? "/tmp" : tmpdir(), "hotcorner-postgres-"));
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: "C" } };
  const init = spawnSync(INITDB!, ["-D", folder, "-U", "test", "-A", "trust", "-E", "UTF8", "--no-sync"], options);
  if (init.status !== 0) throw new Error(`initdb failed: ${init.error ?? init.stderr}`);
  const port = await freePort();
  // The tests end processes, never the machine, so the operating system's cache is as good as the disk.
  const settings = [`port=${port}`, "listen_addresses=127.0.0.1", "unix_socket_directories=", `fsync=${durable}`];
  const args = ["-D", folder, ...settings.flatMap((setting) => ["-c", setting])];
  const program = join(dirname(realpathSync(INITDB!)), "postgres");
  const server = service(() => spawn(program, args, options), /ready to accept connections/, "SIGQUIT");
  await server.start();

  const urlOf = (name: string) => `postgres://test@127.0.0.1:${port}/${name}`;
  let databases = 0;
  return {
    ...server,
    port,
    folder,
    /** The URL of a new, empty database. */
    async database() {
      const name = `games_${++databases}`;
      await queryPostgres(urlOf("postgres"), `CREATE DATABASE ${name}`);
      return urlOf(name);
    },
    async remove() {
      await server.stop();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/** PgBouncer in its strictest common mode, where each transaction may get another session. */
export async function startPgBouncer(postgres: Postgres) {
  const port = await freePort();
  const [settings, users] = [join(postgres.folder, "pgbouncer.ini"), join(postgres.folder, "users.txt")];
  writeFileSync(users, '"test" ""');
  writeFileSync(
    settings,
    `[databases]\n* = host=127.0.0.1 port=${postgres.port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${port}
unix_socket_dir =\npool_mode = transaction\nauth_type = trust\nauth_file = ${users}\n`,
  );
  const server = service(() => spawn(PGBOUNCER!, [settings], { ...unprivileged() }), /process up/, "SIGKILL");
  await server.start();
  return { ...server, through: (url: string) => Object.assign(new URL(url), { port }).href };
}

/** The project's own Caddyfile on loopback, with a certificate from an authority that lives in `folder`. */
export async function startCaddy(caddyfile: string, folder: string, port: number, upstreamPort: number) {
  const local = [
    "admin off",
    "local_certs",
    "skip_install_trust",
    "default_bind 127.0.0.1",
    "auto_https disable_redirects",
  ];
  const settings = join(folder, "Caddyfile");
  writeFileSync(settings, `{\n${local.join("\n")}\nhttp_port ${await freePort()}\n}\nimport "${caddyfile}"\n`);
  const site = { HOTCORNER_DOMAIN: `localhost:${port}`, HOTCORNER_UPSTREAM: `127.0.0.1:${upstreamPort}` };
  const env = { ...site, HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const launch = () => spawn(CADDY!, ["run", "--config", settings], { env });
  const server = service(launch, /certificate obtained successfully/, "SIGKILL");
  await server.start();
  return { ...server, authority: readFileSync(join(folder, "caddy/pki/authorities/local/root.crt")) };
}

export async function queryPostgres(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

/** A Redis of the test's own. It saves nothing, so it comes back empty. */
export async function startRedis() {
  const port = await freePort();
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", "--appendonly", "no"];
  const server = service(() => spawn(REDIS!, args, { cwd: tmpdir() }), /Ready to accept connections/, "SIGKILL");
  await server.start();
  return { ...server, url: `redis://127.0.0.1:${port}` };
}

/** Stands between a server and one of these services, and can stall as a broken network does, with no error. */
export async function startRelay(url: string) {
  const sockets = new Set<Socket>();
  let target = url;
  let stalled = false;
  const pass = (from: Socket, to: Socket) => {
    sockets.add(from);
    from.on("data", (bytes) => to.write(bytes)).on("error", () => undefined);
    from.on("close", () => sockets.delete(from) && to.end());
    if (stalled) from.pause();
  };
  const relay = createServer((near) => {
    const far = connect(Number(new URL(target).port), "127.0.0.1");
    pass(near, far);
    pass(far, near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const stall = (value: boolean) => () => {
    stalled = value;
    for (const socket of sockets) socket[value ? "pause" : "resume"]();
  };
  return {
    url: Object.assign(new URL(url), { port: (relay.address() as AddressInfo).port }).href,
    stall: stall(true),
    resume: stall(false),
    /** As when a name moves to another host: connections that are open stay where they are. */
    moveTo: (other: string) => void (target = other),
    /** As when a host vanishes and comes back: connections that are open hear nothing ever again. */
    forget: () => sockets.forEach((socket) => socket.pause()),
    close() {
      relay.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;
export type Redis = Awaited<ReturnType<typeof startRedis>>;
