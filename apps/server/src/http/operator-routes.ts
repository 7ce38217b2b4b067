import type { Express, Request } from "express";
import { Refusal } from "../errors/refusal";
import type { OriginPolicy } from "../limits/origin";
import type { Monitor } from "../monitoring/monitor";
import { hashOf } from "../runtime/tokens";
import { isAtThisMachine } from "./addresses";
import { bearer } from "./requests";

interface MetricsPolicy extends OriginPolicy {
  readonly metricsToken?: string;
}

function mayReadMetrics(request: Request, { metricsToken, trustProxy, origins, site }: MetricsPolicy): boolean {
  if (metricsToken) return hashOf(bearer(request) ?? "") === hashOf(metricsToken);
  // A proxy that is not trusted may add no header, and then its visitors look like this machine's own.
  const silentProxy = trustProxy === 0 && (origins.length > 0 || site.publicUrl !== null);
  return !silentProxy && isAtThisMachine(request.socket.remoteAddress, request.headers);
}

export function addOperatorRoutes(app: Express, monitor: Monitor, policy: MetricsPolicy): void {
  app.get("/healthz", async (_request, response) => {
    const status = await monitor.status();
    response.set("Cache-Control", "no-store");
    response.status(status === "ok" || status === "redis_unreachable" ? 200 : 503).json({ status });
  });
  app.get("/metrics", async (request, response) => {
    if (!mayReadMetrics(request, policy)) {
      throw new Refusal("forbidden", "Metrics are for the server's operator: see --metrics-token.");
    }
    const { registry } = monitor;
    response.set({ "Content-Type": registry.contentType, "Cache-Control": "no-store" }).send(await registry.metrics());
  });
}
