import { fileURLToPath } from "node:url";
import type { RunningServer } from "@hotcorner/server";
import type { Command } from "commander";
import { BadInput } from "../bad-input";
import { serveOptions, type ServeOptions } from "./flags";
import { openTunnel } from "./tunnel";

function welcome({ addresses: { own, shared }, site }: RunningServer, { host, share }: ServeOptions): string {
  const alone = host ? "only this machine can reach it. Leave out --host to share it." : "no network was found.";
  return [
    "Hot Corner is ready.",
    `  Open:             ${own}`,
    `  Give an opponent: ${site.publicUrl ?? (shared.join(" or ") || alone)}`,
    ...(share ? ["That address may take a minute to start working, and lasts until you stop."] : []),
    ...(site.publicUrl ? [] : ["For an opponent on another network, start it with --share."]),
    "Press Ctrl+C to stop. Every game is kept.",
  ].join("\n");
}

function whyNotListening(error: unknown, { host, port }: ServeOptions): string | null {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (syscall !== "listen" && syscall !== "getaddrinfo") return null;
  if (code === "EADDRINUSE") return `Port ${port} is in use. Stop what is using it, or choose another with --port.`;
  if (code === "EACCES") return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
  return `Cannot listen on ${host ?? "this machine"} (${code}). Give --host an address of this machine, or leave it out.`;
}

async function start(options: ServeOptions): Promise<RunningServer> {
  const { createLog, isFault, startServer, systemEnvironment, takesLoopback } = await import("@hotcorner/server");
  const { origin = [], notifyOrigin, logLevel, absenceSeconds, share, ...settings } = options;
  if (share && !takesLoopback(options.host)) {
    throw new BadInput("--share reaches the server through loopback. Leave out --host, or give 127.0.0.1.");
  }
  const lifted = !/^(0|false|no|off|)$/i.test(process.env.HOTCORNER_NO_RATE_LIMIT ?? "");
  try {
    return await startServer(
      {
        ...settings,
        rateLimit: options.rateLimit && !lifted,
        trustProxy: share ? "loopback" : options.trustProxy,
        origins: origin,
        notifyOrigins: notifyOrigin,
        web: fileURLToPath(new URL("web", import.meta.url)),
      },
      systemEnvironment(createLog(logLevel), { absenceMs: 1000 * absenceSeconds }),
    );
  } catch (error) {
    const reason = isFault(error, "setup") ? error.message : whyNotListening(error, options);
    throw reason === null ? error : new BadInput(reason);
  }
}

/** Play at this machine and on its network goes on if the tunnel ends. */
async function share({ addresses, site }: RunningServer): Promise<void> {
  const tunnel = await openTunnel(addresses.own);
  site.publicUrl = tunnel.url;
  void tunnel.ended.then((reason) => {
    site.publicUrl = null;
    console.log(`${tunnel.url} no longer works, since cloudflared has stopped: ${reason}`);
  });
}

async function serve(options: ServeOptions): Promise<void> {
  const server = await start(options);
  // Ctrl+C under npm arrives twice, and the second must not cut the draining short.
  const stopped = new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop).on("SIGHUP", stop));
  const announce = async (): Promise<unknown> => {
    if (options.share) await share(server);
    console.log(welcome(server, options));
    return stopped;
  };
  await Promise.race([stopped, announce()]).finally(() => server.drain());
  // A client library that is still trying to reconnect would keep the process alive.
  process.exit();
}

export function addServeCommand(program: Command): void {
  const command = program.command("serve").description("run the server, with the page that people play on");
  for (const option of serveOptions()) command.addOption(option);
  command.action(serve);
}
