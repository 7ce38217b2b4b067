import type { IncomingHttpHeaders } from "node:http";
import type { Site } from "../runtime/site";
import type { TrustedProxies } from "./client-address";

export interface OriginPolicy {
  readonly trustProxy: TrustedProxies;
  readonly site: Site;
  /** Other sites whose pages may use this server. */
  readonly origins: readonly string[];
}

function parse(text: string): URL | null {
  return URL.canParse(text) ? new URL(text) : null;
}

/** A browser names the site whose page is asking. Other programs name none, and need no such guard. */
export function originAllowed(headers: IncomingHttpHeaders, policy: OriginPolicy): boolean {
  if (headers.origin === undefined) return true;
  const page = parse(headers.origin);
  if (!page || page.origin === "null") return false;
  const forwarded = policy.trustProxy !== 0 ? String(headers["x-forwarded-host"] ?? "").split(",") : [];
  const own = [headers.host ?? "", ...forwarded].map((host) => `${page.protocol}//${host.trim()}`);
  return [...own, ...policy.origins, policy.site.publicUrl ?? ""].some((site) => parse(site)?.origin === page.origin);
}
