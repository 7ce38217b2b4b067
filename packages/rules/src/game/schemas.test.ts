import { expect, test } from "vitest";
import { averageClub, FORMAT_VERSION, onlySwitches, originAt, PRESETS } from "../index";
import { clubSchema, readGameEvent } from "../schemas";
import { randomGame } from "../testing/random-game";

const { log } = randomGame(1, { switches: onlySwitches([...PRESETS.advanced, "sealed", "clutch", "dh"]) });

test("an event comes back as the same object, with any field or type that this release does not know", () => {
  for (const event of [...log, { wind: 3, ...log[1] }, { type: "constructor", seq: 9, side: 7 }]) {
    const reading = readGameEvent(event);
    expect(reading.ok && reading.event).toBe(event);
  }
});

test.each([
  [null, "it is not an event"],
  [{ type: "RainDelayed" }, '"seq"'],
  [{ seq: 2, type: "ClockRanOut", side: "both" }, '"side"'],
  [{ ...log[0], clubs: { visitor: averageClub(), home: { ...averageClub(), roster: [1] } } }, '"clubs.home.roster.0"'],
])("a malformed event names the field: %#", (value, named) => {
  expect(readGameEvent(value)).toEqual({ ok: false, fault: "malformed", message: expect.stringContaining(named) });
});

test("a what-if's history is checked too", () => {
  const branch = originAt(log, 50);
  if (!branch.ok) expect.fail(branch.error.message);
  const { origin } = branch;
  expect(readGameEvent({ ...log[0], origin }).ok).toBe(true);
  const history = [{ ...origin.history[0], roster: null }];
  expect(readGameEvent({ ...log[0], origin: { ...origin, history } })).toMatchObject({
    message: expect.stringContaining("origin.history.0.roster"),
  });
});

test("a newer format is told from damage", () => {
  expect(readGameEvent({ seq: 1, type: "GameCreated", format: FORMAT_VERSION + 1 })).toMatchObject({
    fault: "newer_format",
  });
});

test("a club comes back as the same object", () => {
  const club = { mascot: "owl", ...averageClub() };
  expect(clubSchema.parse(club)).toBe(club);
  expect(clubSchema.safeParse({ ...club, pitchers: [{}] }).error?.issues[0]?.path).toEqual(["pitchers", 0, "id"]);
  expect(clubSchema.safeParse(undefined).success).toBe(false);
});
