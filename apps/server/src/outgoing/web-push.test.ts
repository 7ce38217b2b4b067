import { createECDH } from "node:crypto";
import { afterEach, expect, test, vi } from "vitest";
import { WebPush } from "./web-push";

const HOUR_MS = 60 * 60 * 1000;
const [FIRST, SECOND] = ["http://127.0.0.1:1", "http://127.0.0.1:2"];

afterEach(() => vi.restoreAllMocks());

test("each push service has a token of its own, which is used for over an hour and renewed before it expires", async () => {
  const fetch = vi.spyOn(globalThis, "fetch").mockImplementation(async () => new Response(null, { status: 201 }));
  const keys = { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: "A".repeat(22) };
  const store = { secret: "secret", push: { get: async (endpoint) => ({ endpoint, ...keys, site: null }) } };
  let [now, send] = [0, null];
  const services = { store, now: () => now, site: { publicUrl: null }, outbox: { consume: vi.fn() } };
  const { publicKey } = new WebPush(services, { send: (_topic, sender) => (send = sender) }, [FIRST, SECOND]);
  async function tokenFor(endpoint: string) {
    await send(endpoint, [{ notice: { title: "It is your pick", body: "", path: "/" }, expiresAt: now + HOUR_MS }]);
    const [, token, key] = /^vapid t=(.+), k=(.+)$/.exec(fetch.mock.lastCall[1].headers.Authorization);
    const { aud } = JSON.parse(Buffer.from(token.split(".")[1], "base64url").toString());
    expect([aud, key]).toEqual([new URL(endpoint).origin, publicKey]);
    return token;
  }

  const first = await tokenFor(`${FIRST}/a`);
  expect(await tokenFor(`${SECOND}/a`)).not.toBe(first);
  now += HOUR_MS;
  expect(await tokenFor(`${FIRST}/b`)).toBe(first);
  now += 10 * HOUR_MS;
  expect(await tokenFor(`${FIRST}/a`)).not.toBe(first);
});
