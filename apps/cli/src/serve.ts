import { fileURLToPath } from "node:url";
import type { RunningServer } from "@hotcorner/server";
import { type Command, InvalidArgumentError, Option } from "commander";
import { BadInput } from "./bad-input";
import { type DataOption, wholeNumber } from "./options";

interface ServeOptions extends DataOption {
  readonly host?: string;
  readonly port: number;
  readonly databaseUrl?: string;
  readonly redisUrl?: string;
  readonly rateLimit: boolean;
  readonly trustProxy: number;
  readonly origin?: string[];
  readonly absenceSeconds: number;
  readonly logLevel: string;
}

function origins(text: string, earlier: readonly string[] = []): string[] {
  const sites = text.split(",").flatMap((site) => site.trim() || []);
  if (sites.every((site) => /^https?:\/\//.test(site) && URL.canParse(site))) return [...earlier, ...sites];
  throw new InvalidArgumentError("Give a site such as https://club.example.org.");
}

function welcome({ addresses: { own, shared } }: RunningServer, { host }: ServeOptions): string {
  const alone = host ? "only this machine can reach it. Leave out --host to share it." : "no network was found.";
  return [
    "Hot Corner is ready.",
    `  Open:             ${own}`,
    `  Give an opponent: ${shared.join(" or ") || alone}`,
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
  const { createLog, isFault, startServer, systemEnvironment } = await import("@hotcorner/server");
  const { origin = [], logLevel, absenceSeconds, ...settings } = options;
  const lifted = !/^(0|false|no|off|)$/i.test(process.env.HOTCORNER_NO_RATE_LIMIT ?? "");
  try {
    return await startServer(
      {
        ...settings,
        rateLimit: options.rateLimit && !lifted,
        origins: origin,
        web: fileURLToPath(new URL("web", import.meta.url)),
      },
      systemEnvironment(createLog(logLevel), { absenceMs: 1000 * absenceSeconds }),
    );
  } catch (error) {
    const reason = isFault(error, "setup") ? error.message : whyNotListening(error, options);
    throw reason === null ? error : new BadInput(reason);
  }
}

async function serve(options: ServeOptions): Promise<void> {
  const server = await start(options);
  // Ctrl+C under npm arrives twice, and the second must not cut the draining short.
  const stopped = new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop));
  console.log(welcome(server, options));
  await stopped;
  await server.drain();
  // A client library that is still trying to reconnect would keep the process alive.
  process.exit();
}

function flag(flags: string, variable: string, description: string): Option {
  return new Option(flags, description).env(`HOTCORNER_${variable}`);
}

export function addServeCommand(program: Command): void {
  const options = [
    flag("--host <address>", "HOST", "listen on this address only, instead of every interface"),
    flag("--port <number>", "PORT", "the port; 0 takes any free one").argParser(wholeNumber(0, 65_535)).default(8080),
    flag("--database-url <url>", "DATABASE_URL", "keep games in PostgreSQL instead of SQLite"),
    flag("--redis-url <url>", "REDIS_URL", "reach the other servers on that database through Redis"),
    // Commander would lift the limits for any value of its variable, 0 included.
    new Option("--no-rate-limit", "lift the limits on rates and connections (env: HOTCORNER_NO_RATE_LIMIT=1)"),
    flag("--trust-proxy <count>", "TRUST_PROXY", "how many proxies stand in front of the server")
      .argParser(wholeNumber(0, 10))
      .default(0),
    flag("--origin <sites>", "ORIGIN", "other sites whose pages may use this server, with commas").argParser(origins),
    flag("--absence-seconds <seconds>", "ABSENCE_SECONDS", "how long a manager may keep a live game waiting")
      .argParser(wholeNumber(0))
      .default(120),
    flag("--log-level <level>", "LOG_LEVEL", "how much to log, as JSON on standard error")
      .choices(["trace", "debug", "info", "warn", "error", "silent"])
      .default("info"),
  ];
  const command = program.command("serve").description("run the server, with the page that people play on");
  for (const option of options) command.addOption(option);
  command.action(serve);
}
