import { expect, test } from "vitest";
import { addressesOf, isAtThisMachine } from "./addresses";

const at = (address: string, internal = false, mac = "3c:22:fb:01:02:03") => [
  { address, family: "IPv4" as const, internal, mac },
];
const [lo, docker0, wlan0] = [at("127.0.0.1", true), at("172.17.0.1"), at("192.0.2.7")];
const windows = {
  "VMware Network Adapter VMnet8": at("192.168.80.1"),
  "VirtualBox Host-Only Network": at("192.168.56.1"),
  "Ethernet 2": at("192.168.57.1", false, "0a:00:27:00:00:0b"),
  "Ethernet 3": at("192.168.81.1", false, "00:50:56:c0:00:01"),
  "vEthernet (WSL)": at("172.20.0.1"),
  Bluetooth: at("169.254.7.7"),
  "Wi-Fi": wlan0,
};

test.each([
  [undefined, windows, "localhost", ["192.0.2.7"]],
  [undefined, { lo, eth0: at("169.254.7.7") }, "localhost", []],
  [undefined, { lo, docker0, wlan0 }, "localhost", ["192.0.2.7"]],
  ["0.0.0.0", { lo, docker0 }, "localhost", ["172.17.0.1"]],
  [undefined, { lo }, "localhost", []],
  ["192.0.2.9", { lo, wlan0 }, "192.0.2.9", ["192.0.2.9"]],
  ["::1", { lo, wlan0 }, "[::1]", []],
])("a server on %s knows where to open it, and what to give an opponent", (host, interfaces, own, shared) => {
  const urlOf = (name: string) => `http://${name}:8080`;
  expect(addressesOf(host, 8080, interfaces)).toEqual({ own: urlOf(own), shared: shared.map(urlOf) });
});

test.each([
  ["::ffff:127.0.0.1", { host: "localhost:8080" }, true],
  ["::1", { host: "[::1]:8080" }, true],
  ["192.0.2.7", { host: "localhost:8080" }, false],
  ["127.0.0.1", { host: "club.test" }, false],
  ["127.0.0.1", { host: "127.0.0.1:8080", "x-forwarded-for": "192.0.2.7" }, false],
  ["127.0.0.1", { host: "127.0.0.1:8080", "cf-connecting-ip": "192.0.2.7" }, false],
])("a request from %s with %j is from this machine: %s", (peer, headers, expected) => {
  expect(isAtThisMachine(peer, headers)).toBe(expected);
});
