import type { Express, Request } from "express";
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Cluster } from "../cluster/cluster";
import type { Logger } from "pino";
import type { Database } from "../store/database";

export interface Monitored {
  readonly database: Pick<Database, "ping">;
  readonly cluster: Pick<Cluster, "connected">;
  readonly log: Logger;
}

export interface Census {
  sockets(): number;
  games(): number;
}

/** The pattern, never the address itself: that may name an unlisted game. */
function routeOf(request: Request): string {
  const route = request.route as { path?: unknown } | undefined;
  return route ? String(route.path) : "other";
}

/** What `/healthz` and `/metrics` report. */
export class Monitor {
  draining = false;
  readonly registry = new Registry();
  private readonly commands = this.counter("commands", "Commands answered, by outcome.", "outcome");
  private readonly requests = this.counter("http_requests", "HTTP requests answered, by status.", "status");
  private readonly denials = this.counter("denials", "Times that a limit or guard said no.", "limit");
  private readonly latency = new Histogram({
    name: "hotcorner_command_seconds",
    help: "From a command's arrival to its acknowledgement.",
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers: [this.registry],
  });

  constructor(private readonly parts: Monitored) {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
    this.gauge("cluster_connected", "0 while Redis is out of reach.", () => Number(parts.cluster.connected));
  }

  countRequests(app: Express): void {
    app.use((request, response, next) => {
      const startedAt = performance.now();
      response.once("finish", () => {
        const status = response.statusCode;
        const ms = Math.round(performance.now() - startedAt);
        this.requests.inc({ status });
        const level = status >= 500 ? "warn" : "debug";
        this.parts.log[level]({ method: request.method, route: routeOf(request), status, ms }, "request");
      });
      next();
    });
  }

  watch(census: Census): void {
    this.gauge("sockets", "Open connections.", () => census.sockets());
    this.gauge("games_in_memory", "Games that are loaded.", () => census.games());
  }

  /** `outcome` is "ok" or a refusal's code; `startedAt` is from `performance.now()`. */
  command(outcome: string, startedAt: number): void {
    this.commands.inc({ outcome });
    this.latency.observe((performance.now() - startedAt) / 1000);
  }

  denied(limit: string): void {
    this.denials.inc({ limit });
  }

  /** Play goes on without Redis, by polling, so that alone does not take a server out of service. */
  async status(): Promise<"ok" | "draining" | "database_unavailable" | "redis_unreachable"> {
    if (this.draining) return "draining";
    try {
      await this.parts.database.ping();
    } catch {
      return "database_unavailable";
    }
    return this.parts.cluster.connected ? "ok" : "redis_unreachable";
  }

  private counter(name: string, help: string, label: string): Counter {
    return new Counter({ name: `hotcorner_${name}_total`, help, labelNames: [label], registers: [this.registry] });
  }

  private gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name: `hotcorner_${name}`,
      help,
      registers: [this.registry],
      collect: () => gauge.set(read()),
    });
  }
}
