import { expect, test } from "vitest";
import { clientAddress } from "./client-address";

test.each([
  ["192.0.2.1", "198.51.100.7", 0, "192.0.2.1"],
  ["192.0.2.1", "203.0.113.9, 198.51.100.7", 1, "198.51.100.7"],
  ["192.0.2.1", "203.0.113.9, 198.51.100.7", 2, "203.0.113.9"],
  ["192.0.2.1", "198.51.100.7:51234", 3, "198.51.100.7"],
  ["192.0.2.1", undefined, 1, "192.0.2.1"],
  ["::ffff:192.0.2.1", undefined, 0, "192.0.2.1"],
  ["2001:db8:0:1:a:b:c:d", undefined, 0, "2001:db8:0:1::/64"],
  ["::1", "[2001:0DB8::1:0:0:0:9]:443", 1, "2001:db8:0:1::/64"],
  ["::ffff:127.0.0.1", "203.0.113.9, 198.51.100.7", "loopback", "198.51.100.7"],
  ["192.0.2.1", "198.51.100.7", "loopback", "192.0.2.1"],
])("from %s, forwarded for %s through %s proxies, is %s", (remoteAddress, forwarded, proxies, address) => {
  expect(clientAddress({ socket: { remoteAddress }, headers: { "x-forwarded-for": forwarded } }, proxies)).toBe(
    address,
  );
});
