import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import proxyAddress from "proxy-addr";

/** How many proxies stand in front, or "loopback" for one on this machine, which visitors on its network go round. */
export type TrustedProxies = number | "loopback";

const ON_LOOPBACK = proxyAddress.compile("loopback");

/** Who a request is from, for counting. Whatever comes before the trusted proxies' entries is the client's own say-so. */
export function clientAddress(request: IncomingMessage, trusted: TrustedProxies): string {
  const trust = trusted === "loopback" ? ON_LOOPBACK : (_address: string, distance: number) => distance < trusted;
  const hop = proxyAddress(request, trust) ?? "";
  // Some proxies add the client's port.
  const text = /^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/.exec(hop)?.slice(1).find(Boolean) ?? hop;
  if (!ipaddr.isValid(text)) return text;
  const address = ipaddr.process(text);
  // One subscriber has a whole IPv6 /64 to choose from, so it counts as one address.
  return address.kind() === "ipv4" ? address.toString() : `${ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`)}/64`;
}
