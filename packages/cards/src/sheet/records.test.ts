import { expect, test } from "vitest";
import { linesOf } from "./lines";
import { recordsOf } from "./records";

const rowsOf = (text: string) => [...recordsOf(linesOf(Buffer.from(text)), ",")];

test.each(["\n", "\r", "\r\n", "\r\r\n"])("lines ended by %j keep their numbers wherever a slice ends", (end) => {
  for (const length of [65_533, 65_534, 65_535, 65_536]) {
    const lines = [...linesOf(Buffer.from(`${"a".repeat(length)}${end}b${end}${end}c`))];
    expect(lines.map(({ number }) => number)).toEqual([1, 2, 4]);
  }
});

test("a cell with a line break is one cell, and counts as one row, throughout a long file", () => {
  const rows = rowsOf(`"${"x".repeat(37)}\ny",z\n`.repeat(20_000));
  expect(rows.every(({ row, cells }, at) => row === at + 1 && cells.length === 2)).toBe(true);
  expect(rows).toHaveLength(20_000);
});

test("a line or a quotation that never ends is refused before it fills the memory", () => {
  expect(() => rowsOf("a,".repeat(200_000))).toThrow(/far too long/);
  expect(() => rowsOf(`a\n"b${"\nmore words".repeat(100_000)}`)).toThrow(expect.objectContaining({ row: 2 }));
});
