import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { RATES } from "../../apps/server/src/runtime/limits";
import { beforeAll, expect, test } from "vitest";
import { MATCH, post } from "../operations/viewer";
import { BIN, hotcorner, scratch } from "../support/hotcorner";
import { startServer, type TestServer } from "../support/server";

let server: TestServer;
beforeAll(async () => void (server = await startServer()));

test("serve takes its settings from the environment, says where it is, and stops on Ctrl+C", async () => {
  const data = join(scratch(), "new folder");
  const env = { HOTCORNER_HOST: "127.0.0.1", HOTCORNER_PORT: "0", HOTCORNER_DATA: data };
  const child = spawn(process.execPath, [BIN, "serve"], { env, cwd: scratch() });
  const printed = String(await once(child.stdout, "data"));
  const health = await fetch(`${/Open: +(\S+)/.exec(printed)?.[1]}/healthz`).finally(() => child.kill("SIGINT"));
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(printed).toMatch(/Give an opponent: only this machine/);
  expect([health.status, existsSync(join(data, "hotcorner.db"))]).toEqual([200, true]);
});

test.each([
  ["1", 400],
  ["0", 429],
])("with HOTCORNER_NO_RATE_LIMIT=%s a flood ends in status %i", async (value, status) => {
  const { url } = await startServer({ env: { HOTCORNER_NO_RATE_LIMIT: value } });
  await Promise.all(Array.from({ length: RATES.newGames.points }, () => post(`${url}/api/games`, {})));
  expect(await post(`${url}/api/games`, {})).toMatchObject({ status });
});

test("a port that is in use, or is no port, exits 2 with the cause", () => {
  const serve = (port: string) => hotcorner("serve", "--host", "127.0.0.1", "--port", port);
  expect(serve(String(server.port))).toMatchObject({ status: 2, stderr: expect.stringMatching(/in use.*--port/) });
  expect(serve("70000")).toMatchObject({ status: 2, stderr: expect.stringMatching(/0 to 65535/) });
});

test("a server on loopback has no address to share", async () => {
  expect(await server.api.address()).toEqual({ ok: true, url: null });
});

test("each screen's address gets the page, and any other a 404", async () => {
  const { gameId } = await post(`${server.url}/api/games`, MATCH);
  const get = async (path: string) => {
    const { status, headers } = await fetch(server.url + path);
    return `${status} ${headers.get("content-type")?.split(";")[0]}`;
  };
  for (const path of ["/", `/g/${gameId}`, "/clubs/1927-NYA/print", "/rules"])
    expect(await get(path)).toBe("200 text/html");
  expect(await get("/app.js")).toBe("200 text/javascript");
  for (const path of ["/nowhere", "/..%2fhotcorner.js"]) expect(await get(path)).toBe("404 text/html");
  for (const path of ["/api/nowhere", "/api/games/none/events"]) expect(await get(path)).toBe("404 application/json");
});

test.each([
  ["application/json", "{", /not a JSON object/],
  ["text/plain", JSON.stringify(MATCH), /Content-Type/],
  ["application/json", "[]", /expected object/],
])("a %s body of %s is refused in the usual shape", async (type, body, message) => {
  const response = await fetch(`${server.url}/api/games`, { method: "POST", headers: { "content-type": type }, body });
  const error = { code: "malformed", message: expect.stringMatching(message) };
  expect([response.status, await response.json()]).toEqual([400, { error }]);
});
