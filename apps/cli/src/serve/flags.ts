import type { TrustedProxies } from "@hotcorner/server";
import { InvalidArgumentError, Option } from "commander";
import { type DataOption, wholeNumber } from "../options";

export interface ServeOptions extends DataOption {
  readonly host?: string;
  readonly port: number;
  readonly databaseUrl?: string;
  readonly redisUrl?: string;
  readonly rateLimit: boolean;
  readonly publicUrl?: string;
  readonly share?: boolean;
  readonly trustProxy: TrustedProxies;
  readonly metricsToken?: string;
  readonly origin?: string[];
  readonly notifyOrigin?: string[];
  readonly absenceSeconds: number;
  readonly logLevel: string;
}

function siteOf(text: string): URL {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text);
  throw new InvalidArgumentError("Give a site such as https://club.example.org.");
}

function origin(text: string): string {
  const { origin, href } = siteOf(text.trim());
  if (href === `${origin}/`) return origin;
  throw new InvalidArgumentError(`Hot Corner needs a whole site, such as ${origin}, with no path or password.`);
}

function origins(text: string, earlier: readonly string[] = []): string[] {
  const sites = text.split(",").flatMap((site) => site.trim() || []);
  return [...earlier, ...sites.map((site) => siteOf(site).origin)];
}

function proxies(text: string): TrustedProxies {
  return text === "loopback" ? text : wholeNumber(0, 10)(text);
}

function flag(flags: string, variable: string, description: string): Option {
  return new Option(flags, description).env(`HOTCORNER_${variable}`);
}

export function serveOptions(): Option[] {
  return [
    flag("--host <address>", "HOST", "listen on this address only, instead of every interface"),
    flag("--port <number>", "PORT", "the port; 0 takes any free one").argParser(wholeNumber(0, 65_535)).default(8080),
    flag("--database-url <url>", "DATABASE_URL", "keep games in PostgreSQL instead of SQLite"),
    flag("--redis-url <url>", "REDIS_URL", "reach the other servers on that database through Redis"),
    // Commander would lift the limits for any value of its variable, 0 included.
    new Option("--no-rate-limit", "lift the limits on rates and connections (env: HOTCORNER_NO_RATE_LIMIT=1)"),
    flag("--public-url <url>", "PUBLIC_URL", "the address to put in every link").argParser(origin),
    new Option("--share", "get a public address for the evening, through cloudflared").conflicts([
      "publicUrl",
      "trustProxy",
    ]),
    flag(
      "--trust-proxy <count>",
      "TRUST_PROXY",
      'how many proxies stand in front, or "loopback" for one on this machine',
    )
      .argParser(proxies)
      .default(0),
    flag("--metrics-token <token>", "METRICS_TOKEN", "open /metrics to whoever sends this as a bearer token"),
    flag("--origin <sites>", "ORIGIN", "other sites whose pages may use this server, with commas").argParser(origins),
    flag("--notify-origin <sites>", "NOTIFY_ORIGIN", "other push or webhook services to allow, with commas").argParser(
      origins,
    ),
    flag("--absence-seconds <seconds>", "ABSENCE_SECONDS", "how long a manager may keep a live game waiting")
      .argParser(wholeNumber(0))
      .default(120),
    flag("--log-level <level>", "LOG_LEVEL", "how much to log, as JSON on standard error")
      .choices(["trace", "debug", "info", "warn", "error", "silent"])
      .default("info"),
  ];
}
