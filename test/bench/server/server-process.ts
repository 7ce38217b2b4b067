import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";

const beside = (file: string) => fileURLToPath(new URL(file, import.meta.url));

/** Starts a server on loopback. Its data stays beside the build, since a temporary folder may not be on a disk. */
export async function startProcess(file: string, args: (data: string) => string[], nodeFlags: string[] = []) {
  const data = mkdtempSync(beside("data-"));
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("HOTCORNER_"));
  const child = fork(beside(file), args(data), {
    execArgv: ["--expose-gc", "--import", new URL("probe.child.js", import.meta.url).href, ...nodeFlags],
    env: { ...Object.fromEntries(inherited), NODE_ENV: "production" },
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const exited = once(child, "exit");
  const port = await new Promise<string>((resolve, reject) => {
    child.stdout!.on("data", (text) => {
      const found = /http:\/\/[\w.]+:(\d+)/.exec(String(text));
      if (found) resolve(found[1]);
    });
    void exited.then(() => reject(new Error(`${file} stopped before it was listening.`)));
  });
  const ask = async (question: string) => (await Promise.all([once(child, "message"), child.send(question)]))[0][0];
  return {
    url: `http://127.0.0.1:${port}`,
    data,
    cpuMicroseconds: async (): Promise<number> => (await ask("cpu")).cpuMicroseconds,
    /** Heap and buffers, after collecting garbage. */
    memoryBytes: async (): Promise<number> => (await ask("memory")).bytes,
    /** The longest that its main thread has been held since this was last asked. */
    longestHold: (): Promise<{ cpuMs: number; wallMs: number }> => ask("hold"),
    async stop() {
      if (child.connected) child.disconnect();
      await exited;
      rmSync(data, { recursive: true, force: true });
    },
  };
}

export type ServerProcess = Awaited<ReturnType<typeof startProcess>>;
