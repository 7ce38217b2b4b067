import { expect, test } from "vitest";
import { tagName } from "./field";

test.each([
  ["Knight", "Knight"],
  ["Paul Waner", "Paul Waner"],
  ["Kevin Mitchell", "Mitchell"],
  ["Saltalamacchia", "Saltalamacch…"],
])("a runner called %s is tagged %s", (name, tag) => {
  expect(tagName(name)).toBe(tag);
});
