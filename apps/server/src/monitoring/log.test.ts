import { expect, test } from "vitest";
import { StoreError } from "../errors/store-error";
import { createLog } from "./log";

test("a line is JSON, without tokens or what a library hung on its error", () => {
  const lines: string[] = [];
  const cause = Object.assign(new Error("refused"), { code: "23502", detail: "row (hush)" });
  const log = createLog("info", { write: (line) => lines.push(line) });
  log.error({ err: new Error("failed", { cause }), token: "hush", message: { invite: "hush" } }, "a fault");
  log.error({ err: new SyntaxError('Unexpected end of {"token":"hush') });
  expect(lines.join()).not.toContain("hush");
  expect(JSON.parse(lines[0])).toMatchObject({ level: "error", msg: "a fault", err: { cause: { code: "23502" } } });
});

test("an outage is logged once, and other faults every time", () => {
  const messages: string[] = [];
  const log = createLog("info", { write: (line) => void messages.push(JSON.parse(line).msg) });
  for (const fault of ["unavailable", "unavailable", "unreadable", "unreadable"] as const) {
    log.error({ err: new StoreError(fault, "No.") }, fault);
  }
  expect(messages).toEqual(["unavailable", "unreadable", "unreadable"]);
});
