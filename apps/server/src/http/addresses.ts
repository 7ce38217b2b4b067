import type { IncomingHttpHeaders } from "node:http";
import type { NetworkInterfaceInfo } from "node:os";

type Interfaces = NodeJS.Dict<readonly Pick<NetworkInterfaceInfo, "address" | "family" | "internal" | "mac">[]>;

export interface Addresses {
  /** What to open on this machine. */
  readonly own: string;
  /** What to give an opponent, the likeliest first. None if no other machine can reach the server. */
  readonly shared: readonly string[];
}

function isLoopback(host: string): boolean {
  return /^(localhost|(::ffff:)?127(\.\d+){3}|::1|\[::1\])$/i.test(host);
}

const VIRTUAL_NAME = /^(docker|br-|bridge1\d\d|veth|virbr|vmnet|vbox|vmware|virtualbox)/i;
/** Windows may call such an adapter "Ethernet 2". These are the host's sides of VMware's and VirtualBox's networks. */
const VIRTUAL_MAC = /^(00:50:56:c0|0a:00:27):/i;

/** Bridges to containers and virtual machines lead to no opponent, so they are named only if there is nothing else. */
function networkHosts(interfaces: Interfaces): string[] {
  const found = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      // An adapter gives itself a 169.254 address when it finds no network.
      .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
      .map(({ address, mac }) => ({ address, virtual: VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac) })),
  );
  const outward = found.filter(({ virtual }) => !virtual);
  return (outward.length > 0 ? outward : found).map(({ address }) => address);
}

function isEveryInterface(host: string | undefined): host is undefined | "0.0.0.0" | "::" {
  return !host || host === "0.0.0.0" || host === "::";
}

/** Whether a server that listens on `host` can be reached through loopback. */
export function takesLoopback(host: string | undefined): boolean {
  return isEveryInterface(host) || isLoopback(host);
}

/** With no host, the server is on every interface. */
export function addressesOf(host: string | undefined, port: number, interfaces: Interfaces): Addresses {
  const urlOf = (name: string): string => `http://${name.includes(":") ? `[${name}]` : name}:${port}`;
  if (isEveryInterface(host)) {
    return { own: urlOf("localhost"), shared: networkHosts(interfaces).map(urlOf) };
  }
  return { own: urlOf(host), shared: isLoopback(host) ? [] : [urlOf(host)] };
}

/** Whether the asker sits at this machine. A proxy here connects from loopback too, but on behalf of strangers. */
export function isAtThisMachine(peer: string | undefined, headers: IncomingHttpHeaders): boolean {
  const proxied = Object.keys(headers).some((name) =>
    /^(forwarded|via|x-forwarded-.*|x-real-ip|cf-connecting-ip)$/.test(name),
  );
  return !proxied && isLoopback(peer ?? "") && isLoopback((headers.host ?? "").replace(/:\d+$/, ""));
}
