import { setImmediate as nextTurn } from "node:timers/promises";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Pacer } from "./pacer";

let now = 0;
beforeEach(() => void vi.spyOn(performance, "now").mockImplementation(() => now));
afterEach(() => vi.restoreAllMocks());

test("a connection's batch goes one a turn, in order, and another is heard meanwhile", async () => {
  const [pacer, busy, started] = [new Pacer(), {}, []];
  expect([1, 2, 3].map((task) => pacer.run(busy, () => started.push(task)))).toEqual([0, 1, 2]);
  pacer.run({}, () => started.push("other"));
  expect(started).toEqual([1, "other"]);
  await nextTurn();
  expect(started).toEqual([1, "other", 2]);
  await nextTurn();
  expect(started).toEqual([1, "other", 2, 3]);
});

test("a turn that has run long starts nothing more, whoever asks", async () => {
  const [pacer, started] = [new Pacer(), []];
  for (const task of [1, 2, 3]) pacer.run({}, () => started.push(task) && (now += 8));
  expect(started).toEqual([1, 2]);
  await nextTurn();
  expect(started).toEqual([1, 2, 3]);
});

test("connections whose tasks each fill a turn are served in rotation", async () => {
  const [pacer, started] = [new Pacer(), []];
  for (const [name, tasks] of Object.entries({ a: 4, b: 2, c: 1 })) {
    const connection = {};
    for (let task = 0; task < tasks; task++) pacer.run(connection, () => started.push(name) && (now += 10));
  }
  for (let turn = 0; turn < 6; turn++) await nextTurn();
  expect(started.join("")).toBe("aabcaba");
});
