import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { Api } from "@hotcorner/protocol";
import { afterAll } from "vitest";
import { BIN, scratch } from "./hotcorner";

const running = new Set<ChildProcess>();
afterAll(() => Promise.all([...running].map((child) => end(child, "SIGKILL"))));

async function end(child: ChildProcess, signal: NodeJS.Signals) {
  if (running.has(child)) await Promise.all([once(child, "close"), child.kill(signal)]);
  return child.exitCode;
}

/** The built server on loopback, in its own process. It is killed when the test file is done. */
export async function startServer({ args = [] as string[], data = scratch(), env = {} } = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("HOTCORNER_"));
  let child: ChildProcess;
  let port = 0;
  let logs = "";
  let printed = "";

  async function launch() {
    const flags = ["--host", "127.0.0.1", "--port", String(port), "--data", data, ...args];
    const options = { cwd: data, env: { ...Object.fromEntries(inherited), ...env } };
    const started = spawn(process.execPath, [BIN, "serve", ...flags], options);
    running.add((child = started));
    started.stderr.on("data", (text) => (logs += text));
    port = await new Promise<number>((resolve, reject) => {
      printed = "";
      started.stdout.on("data", (text) => {
        const address = /http:\/\/[\w.]+:(\d+)\s/.exec((printed += text));
        if (address) resolve(Number(address[1]));
      });
      started.once("close", () => {
        running.delete(started);
        reject(new Error(`The server stopped before it was ready:\n${logs}`));
      });
    });
  }

  await launch();
  const url = `http://127.0.0.1:${port}`;
  return {
    url,
    port,
    data,
    args,
    api: new Api(url),
    get pid() {
      return child.pid;
    },
    /** Its standard error, over every run. */
    logs: () => logs,
    /** Its standard output, in this run. */
    printed: () => printed,
    /** A crash. */
    kill: () => end(child, "SIGKILL"),
    /** Resolves to the exit status once it has drained. */
    stop: () => end(child, "SIGTERM"),
    /** On the same port and data, after a crash if it is still running. */
    async restart() {
      await end(child, "SIGKILL");
      await launch();
    },
  };
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;
