import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { RATES } from "../../apps/server/src/runtime/limits";
import { BIN, hotcorner, ROOT, scratch } from "../support/hotcorner";
import { startServer } from "../support/server";
import { freePort, needsCaddy, startCaddy } from "../support/services";
import { dial, eventually, MATCH, post } from "./viewer";

/** Unlike fetch, this may name a Host and an authority of its own. */
async function ask(url: string, options = {}, body?: object) {
  const request = (url.startsWith("https") ? https : http).request(url, { family: 4, ...options });
  if (body) request.setHeader("content-type", "application/json");
  const [response] = await once(request.end(body && JSON.stringify(body)), "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

describe("--public-url", () => {
  test("is the address for links, in the welcome, and an origin that may play", async () => {
    const server = await startServer({ args: ["--public-url", "HTTPS://Ball.Example.org/"] });
    expect(await server.api.address()).toEqual({ ok: true, url: "https://ball.example.org", public: true });
    expect(server.printed()).toContain("Give an opponent: https://ball.example.org\n");
    expect(await post(`${server.url}/api/games`, MATCH, { origin: "https://ball.example.org" })).toMatchObject({
      status: 201,
    });
    // Its proxy is not trusted, and so may be one that cannot be told from this machine.
    expect((await fetch(`${server.url}/metrics`)).status).toBe(403);
  });

  test.each([
    ["ball.example.org", /such as https:/],
    ["https://example.org/ball", /no path/],
    ["https://user:word@example.org", /or password/],
  ])("%s is refused", (url, reason) => {
    expect(hotcorner("serve", "--public-url", url)).toMatchObject({ status: 2, stderr: expect.stringMatching(reason) });
  });
});

describe("/metrics", () => {
  test("is open only to the server's own machine", async () => {
    const { url } = await startServer();
    const status = async (headers, path = "/metrics") => (await ask(url + path, { headers })).status;
    expect(await status({})).toBe(200);
    for (const headers of [{ "x-forwarded-for": "127.0.0.1" }, { forwarded: "for=x" }, { host: "ball.example.org" }]) {
      expect([await status(headers), await status(headers, "/METRICS/")]).toEqual([403, 403]);
    }
  });

  test("with a token, is open to whoever sends it, and nobody else", async () => {
    const { url } = await startServer({ env: { HOTCORNER_METRICS_TOKEN: "peanuts" } });
    const status = async (headers) => (await ask(`${url}/metrics`, { headers })).status;
    expect(await status({ authorization: "Bearer peanuts", "x-forwarded-for": "192.0.2.1" })).toBe(200);
    expect([await status({}), await status({ authorization: "Bearer peanut" })]).toEqual([403, 403]);
  });
});

describe("--share", () => {
  /** A folder for PATH, whose cloudflared is this script. */
  function standIn(script: string) {
    const folder = scratch();
    writeFileSync(join(folder, "cloudflared"), `#!${process.execPath}\n${script}`, { mode: 0o755 });
    return folder;
  }

  /** Forwards as Cloudflare does, from a port of its own, and prints what cloudflared prints. */
  async function share() {
    const port = await freePort();
    const folder = standIn(`
      const http = require("node:http");
      const local = process.argv[process.argv.indexOf("--url") + 1];
      require("node:fs").writeFileSync(__dirname + "/pid", String(process.pid));
      http.createServer((request, response) => {
        const { visitor = "192.0.2.1", ...headers } = request.headers;
        headers["x-forwarded-for"] = [headers["x-forwarded-for"] ?? [], visitor].flat().join();
        const back = (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers));
        request.pipe(http.request(local + request.url, { method: request.method, headers }, back));
      }).listen(${port}, "127.0.0.1", () => {
        console.error("INF Requesting new quick Tunnel on trycloudflare.com...");
        console.error("INF |  https://high-fly-ball.trycloudflare.com   |");
      });`);
    const server = await startServer({ args: ["--share"], env: { PATH: folder } });
    return { server, tunnel: `http://127.0.0.1:${port}`, pid: Number(readFileSync(join(folder, "pid"), "utf8")) };
  }

  test("prints the address, counts each visitor apart, hides metrics, and ends the tunnel with the server", async () => {
    const { server, tunnel } = await share();
    expect(server.printed()).toContain("Give an opponent: https://high-fly-ball.trycloudflare.com\n");
    expect(await server.api.address()).toMatchObject({ url: "https://high-fly-ball.trycloudflare.com" });
    expect((await fetch(`${tunnel}/metrics`)).status).toBe(403);
    const create = async (headers) => (await post(`${tunnel}/api/games`, {}, headers)).status;
    for (let count = 0; count < RATES.newGames.points; count++) await create({ "x-forwarded-for": `10.0.0.${count}` });
    expect([await create({}), await create({ visitor: "192.0.2.2" })]).toEqual([429, 400]);
    expect(await server.stop()).toBe(0);
    await eventually(() => expect(fetch(tunnel)).rejects.toThrow());
  });

  test("a closed terminal ends the tunnel too", async () => {
    const { server, tunnel } = await share();
    process.kill(server.pid!, "SIGHUP");
    await eventually(() => expect(fetch(tunnel)).rejects.toThrow());
  });

  test("says so when the tunnel ends, stops handing out its address, and plays on", async () => {
    const { server, pid } = await share();
    process.kill(pid);
    await eventually(() => expect(server.printed()).toContain("no longer works"));
    expect(await server.api.address()).toEqual({ ok: true, url: null });
  });

  test("is refused for a server that does not listen on loopback", () => {
    const args = [BIN, "serve", "--share", "--host", "192.0.2.1"];
    const ended = spawnSync(process.execPath, args, { cwd: scratch(), env: { PATH: scratch() }, encoding: "utf8" });
    expect(ended).toMatchObject({ status: 2, stderr: expect.stringMatching(/Leave out --host/) });
  });

  test.each([
    ["is not installed", () => scratch(), /brew install cloudflared/],
    [
      "cannot reach Cloudflare",
      () => standIn(`console.error('Post "https://api.trycloudflare.com/tunnel": no such host'); process.exit(1)`),
      /stopped before it gave an address: .*no such host/,
    ],
  ])("exits 2 with the cause if cloudflared %s", (_, path, reason) => {
    const args = [BIN, "serve", "--share", "--host", "127.0.0.1", "--port", "0"];
    const ended = spawnSync(process.execPath, args, { cwd: scratch(), env: { PATH: path() }, encoding: "utf8" });
    expect(ended).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(reason) });
  });
});

test.runIf(needsCaddy())("behind Caddy, with the project's Caddyfile, a game is joined over TLS", async (context) => {
  const port = await freePort();
  const origin = `https://localhost:${port}`;
  const server = await startServer({ env: { HOTCORNER_PUBLIC_URL: origin, HOTCORNER_TRUST_PROXY: "1" } });
  const caddy = await startCaddy(join(ROOT, "Caddyfile"), scratch(), port, server.port);
  context.onTestFinished(caddy.stop);
  const tls = { ca: caddy.authority };
  const page = await eventually(() => ask(origin, tls));
  expect(page).toMatchObject({ status: 200, headers: { "strict-transport-security": "max-age=31536000" } });
  expect((await ask(`${origin}/metrics`, tls)).status).toBe(403);
  const created = await ask(`${origin}/api/games`, { ...tls, method: "POST", headers: { origin } }, MATCH);
  const { gameId, token } = JSON.parse(created.body);
  for (const transport of ["websocket", "polling"]) {
    const socket = await dial(origin, { ...tls, transports: [transport], extraHeaders: { origin } });
    expect(await socket.emitWithAck("join", { gameId, token })).toMatchObject({ ok: true, seat: "home" });
  }
});
