import { expect, test } from "vitest";
import { clubSearch, merge, messages, newGame, parse, rename } from "./schemas";
import { isName } from "./text";

const GAME = { visitor: "1927-NYA", home: "1975-CIN", seat: "home" };

test.each([
  [messages.chat, { gameId: "g", text: "x".repeat(501) }, "The text must be at most 500 characters."],
  [messages.chat, { gameId: "g", text: "Hi", name: "x".repeat(41) }, "The name must be at most 40 characters."],
  [rename, { name: "Casey\u0007" }, "The name must not hold control characters."],
  [newGame, { ...GAME, rules: { season: 1927.5 } }, "The season must be a year, such as 1927."],
  [merge, { key: "x".repeat(201) }, "The key must be at most 200 characters."],
  [clubSearch, { q: "x".repeat(201) }, "The search must be at most 200 characters."],
])("what a person typed is refused in a sentence: %#", (schema, input, message) => {
  expect(parse<unknown>(schema, input)).toMatchObject({ error: { message } });
});

test("a program is told the path of its fault", () => {
  expect(parse(newGame, { ...GAME, rules: { preset: "x" } })).toMatchObject({
    error: { message: expect.stringMatching(/^rules\.preset: /) },
  });
});

test.each(["Casey", " Casey\t", "", "\u200b", "Ca\tsey", "x".repeat(40), "x".repeat(41), "\ud83d"])(
  "the page and the server agree on whether %j is a name",
  (name) => expect(isName(name)).toBe(parse(rename, { name }).ok),
);
