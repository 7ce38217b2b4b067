import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { NOBODY } from "./cluster";
import { RedisCluster } from "./redis-cluster";

const MANAGER = { visitor: 0, home: 1, observers: 2 };
let links;

beforeEach(() => {
  links = [];
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

function server(name: string) {
  const link = {
    connected: true,
    hear: null,
    send: (bulletin) =>
      links.forEach((other) => other !== link && link.connected && other.connected && other.hear(bulletin)),
    receive: (listener) => (link.hear = listener),
    close: async () => undefined,
  };
  links.push(link);
  const heard = { notice: vi.fn(), attendance: vi.fn() };
  const cluster = new RedisCluster(name, link, () => Date.now());
  cluster.listen((notice) => {
    if (notice.type === "attendance") heard.attendance(notice.gameId);
    else if (notice.type !== "missed") heard.notice(notice);
  });
  return { cluster, link, heard };
}

test("a notice reaches the other servers and not its sender", () => {
  const [a, b] = [server("a"), server("b")];
  a.cluster.tellOthers({ type: "moved", streamId: "g", version: 4 });
  vi.advanceTimersByTime(1);
  expect(b.heard.notice.mock.calls).toEqual([[{ type: "moved", streamId: "g", version: 4 }]]);
  expect(a.heard.notice).not.toHaveBeenCalled();
});

test("a kind of notice from a newer release is passed over, and the others with it are not", () => {
  const [a, b] = [server("a"), server("b")];
  a.cluster.tellOthers({ type: "traded" });
  a.cluster.tellOthers({ type: "revoked", keyHash: "k" });
  vi.advanceTimersByTime(1);
  expect(b.heard.notice.mock.calls).toEqual([[{ type: "revoked", keyHash: "k" }]]);
});

test("a new server learns who is on the others, and one that closes takes its people with it", async () => {
  const [a, b] = [server("a"), server("b")];
  a.cluster.attend("g", MANAGER);
  b.cluster.attend("g", MANAGER);
  vi.advanceTimersByTime(5000);
  const c = server("c");
  vi.advanceTimersByTime(10);
  expect(c.cluster.elsewhere("g")).toEqual({ visitor: 0, home: 2, observers: 4 });
  await a.cluster.close();
  expect(c.cluster.elsewhere("g")).toEqual(MANAGER);
});

test("a silent server's people are gone after a while, and back when it speaks", () => {
  const [a, b] = [server("a"), server("b")];
  a.cluster.attend("g", MANAGER);
  vi.advanceTimersByTime(10);
  a.link.connected = false;
  vi.advanceTimersByTime(8000);
  expect(b.cluster.elsewhere("g")).toEqual(NOBODY);
  a.link.connected = true;
  vi.advanceTimersByTime(2000);
  expect(b.cluster.elsewhere("g")).toEqual(MANAGER);
  expect(b.heard.attendance).toHaveBeenCalledTimes(3);
});

test("nobody is marked absent for Redis being down, and what was missed is made up", () => {
  const [a, b] = [server("a"), server("b")];
  a.cluster.attend("stays", MANAGER);
  a.cluster.attend("leaves", MANAGER);
  vi.advanceTimersByTime(10);
  a.link.connected = b.link.connected = false;
  a.cluster.attend("leaves", NOBODY);
  vi.advanceTimersByTime(600_000);
  b.heard.attendance.mockClear();
  a.link.connected = b.link.connected = true;
  vi.advanceTimersByTime(20_000);
  expect(b.heard.attendance.mock.calls).toEqual([["leaves"]]);
  expect([b.cluster.elsewhere("stays"), b.cluster.elsewhere("leaves")]).toEqual([MANAGER, NOBODY]);
});
