import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { onTestFinished, vi } from "vitest";
import { scratch } from "./hotcorner";
import { findProgram, needs } from "./needs";

export const hasWebKit = needs(
  findProgram(["WebKitWebDriver"]) && findProgram(["xvfb-run"]),
  "install WebKitGTK (apt-get install webkit2gtk-driver xvfb xauth) for the test of Safari's engine",
);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A WebKitGTK window, driven by the W3C WebDriver protocol. It is closed when the test ends. */
export async function openWebKit() {
  const port = await freePort();
  const env = { ...process.env, HOME: scratch(), WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    env,
    detached: true,
    stdio: "ignore",
  });
  // The whole group, which holds the display and the browser too.
  onTestFinished(() => void process.kill(-driver.pid!));

  async function call(path: string, body?: object) {
    const reply = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await vi.waitFor(() => call("/status"), { timeout: 45_000 });
  const session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  const evaluate = (code: string) => call(`${session}/execute/sync`, { script: `return ${code}`, args: [] });
  return {
    evaluate,
    goto: (url: string) => call(`${session}/url`, { url }),
    until: (code: string) => vi.waitUntil(() => evaluate(code), { timeout: 45_000 }),
    press(value: string) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
      return call(`${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    screenshot: async () => Buffer.from(await call(`${session}/screenshot`), "base64"),
  };
}
