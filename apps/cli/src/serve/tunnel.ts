import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { BadInput } from "../bad-input";

export interface Tunnel {
  readonly url: string;
  /** Resolves, to the reason, if cloudflared stops. */
  readonly ended: Promise<string>;
}

/** cloudflared also names api.trycloudflare.com, when it cannot reach that. */
const ADDRESS = /https:\/\/(?!api\.)[a-z0-9-]+\.trycloudflare\.com/;
const TIMEOUT_SECONDS = 45;

const NOT_INSTALLED = `--share needs Cloudflare's free program cloudflared, which is not installed. No account is needed.
  macOS:    brew install cloudflared
  Windows:  winget install --id Cloudflare.cloudflared
  Linux:    https://github.com/cloudflare/cloudflared/releases
Install it, open a new terminal, and run this again.`;

/** Starts one of Cloudflare's quick tunnels to `local`. It lasts as long as this process. */
export function openTunnel(local: string): Promise<Tunnel> {
  const child = spawn("cloudflared", ["tunnel", "--no-autoupdate", "--url", local], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  process.once("exit", () => child.kill());
  let lastLine = "it gave no reason";
  const ended = new Promise<string>((resolve) => child.once("close", () => resolve(lastLine)));
  return new Promise((resolve, reject) => {
    const fail = (message: string): void => reject(new BadInput(message));
    const timer = setTimeout(() => {
      fail(`cloudflared gave no address in ${TIMEOUT_SECONDS} seconds: ${lastLine}`);
      child.kill();
    }, TIMEOUT_SECONDS * 1000).unref();
    child.on("error", ({ code, message }: NodeJS.ErrnoException) =>
      fail(code === "ENOENT" ? NOT_INSTALLED : `cloudflared could not be run: ${message}`),
    );
    void ended.then((reason) => fail(`cloudflared stopped before it gave an address: ${reason}`));
    createInterface(child.stderr).on("line", (line) => {
      lastLine = line.trim() || lastLine;
      const url = ADDRESS.exec(line)?.[0];
      if (!url) return;
      clearTimeout(timer);
      resolve({ url, ended });
    });
  });
}
