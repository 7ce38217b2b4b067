import { expect, test } from "vitest";
import { originAllowed } from "./origin";

const DIRECT = { trustProxy: 0, origins: [], site: { publicUrl: null } };

test.each([
  [undefined, "games.test", true],
  ["http://192.168.1.5:3000", "192.168.1.5:3000", true],
  ["https://games.test", "GAMES.test:443", true],
  ["http://[::1]:3000", "[::1]:3000", true],
  ["http://games.test:81", "games.test", false],
  ["http://games.test.other.test", "games.test", false],
  ["null", "games.test", false],
  ["file://", "", false],
])("a page at %s asking %s: %s", (origin, host, allowed) => {
  expect(originAllowed({ origin, host }, DIRECT)).toBe(allowed);
});

test("behind a proxy that renames the host, its own word, --origin or --public-url lets the page in", () => {
  const headers = { origin: "https://games.test", host: "127.0.0.1:3000", "x-forwarded-host": "games.test" };
  expect(originAllowed(headers, DIRECT)).toBe(false);
  expect(originAllowed(headers, { ...DIRECT, trustProxy: 1 })).toBe(true);
  expect(originAllowed(headers, { ...DIRECT, origins: ["https://games.test/"] })).toBe(true);
  expect(originAllowed(headers, { ...DIRECT, site: { publicUrl: "https://games.test" } })).toBe(true);
});
