/** The outside services that the server posts to. Users name the addresses, so nothing else may pass. */
const SERVICES = {
  // Chrome, Firefox, Safari and Edge.
  push: {
    host: /^(fcm\.googleapis\.com|jmt\d+\.google\.com|[a-z0-9.-]+\.(push\.services\.mozilla|push\.apple|notify\.windows)\.com)$/,
    path: /^\//,
  },
  discord: {
    host: /^((ptb|canary)\.)?discord(app)?\.com$/,
    path: /^\/api(\/v\d+)?\/webhooks\/\d+\/[\w-]+\/?$/,
  },
};

export type Service = keyof typeof SERVICES;

/** The parsed address, if it is that service's or at one of the operator's `origins`. Only this may be posted to. */
export function destination(service: Service, address: string, origins: readonly string[]): URL | null {
  const url = URL.canParse(address) ? new URL(address) : null;
  if (!url || url.username || url.password || !/^https?:$/.test(url.protocol)) return null;
  const { host, path } = SERVICES[service];
  const known = url.protocol === "https:" && host.test(url.host) && path.test(url.pathname);
  return known || origins.includes(url.origin) ? url : null;
}
