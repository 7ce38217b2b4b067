import { expect, test } from "vitest";
import { defaultAnswer, numberAt, promptFor, RARE_PLAYS, shown, type RarePlay } from "../index";
import { Situation, situation, type Setting } from "../testing/situation";

const game = (setting: Setting = {}) => situation({ rules: ["clutch"], ...setting });
const strikeout = Situation.reading("K");
const z = (rare: RarePlay) => ({ ...strikeout, action: "Z" as const, rare: numberAt(RARE_PLAYS.indexOf(rare)) });

test("about 4.4% of draws are BD, as many CD, and 1% Z", () => {
  const faces = Array.from({ length: 400 }, (_, face) => shown("action", face));
  expect(["BD", "CD", "Z"].map((call) => faces.filter((face) => face === call).length / 4)).toEqual([4.5, 4.5, 1]);
});

test("BD can clear the bases, and otherwise, or with nobody on, is drawn again", () => {
  const bd = { ...strikeout, action: "BD" } as const;
  expect(game({ bases: "123", batter: { bd: 0 } }).swing({ ...bd, clutch: 12 })).toMatchObject({
    result: "2B",
    runs: 3,
  });
  expect(game({ bases: "123" }).swing({ ...bd, clutch: 88 }).result).toBe("K");
  expect(game().swing({ ...bd, clutch: 11 }).result).toBe("K");
});

test("CD is a double play in the infield and a catch in the outfield", () => {
  const cd = { ...strikeout, action: "CD", clutch: 11 } as const;
  expect(game({ bases: "123" }).swing({ ...cd, fielder: 55 })).toMatchObject({ clutch: "CD", outs: 2, runs: 0 });
  expect(game({ bases: "123" }).swing({ ...cd, fielder: 88 })).toMatchObject({ clutch: "CD", outs: 1, bases: "123" });
});

test("each rare play happens only where it can", () => {
  expect(game({ bases: "12-" }).swing(z("triplePlay")).outs).toBe(3);
  expect(game({ bases: "1--" }).swing(z("pickoff"))).toMatchObject({ result: "pickoff", bases: "---" });
  expect(game({ bases: "123" }).swing(z("interference"))).toMatchObject({ result: "CI", runs: 1 });
  expect(game().swing(z("droppedThirdStrike"))).toMatchObject({ result: "K", bases: "1--", outs: 0 });
  for (const [rare, bases] of [
    ["triplePlay", "1-3"],
    ["pickoff", "---"],
    ["droppedThirdStrike", "1--"],
  ] as const) {
    expect(game({ bases }).swing(z(rare))).toMatchObject({ result: "K", outs: 1 });
  }
});

test.each([
  [11, "visitor", "C"],
  [88, "home", "pitcher1"],
] as const)("an injured player must be replaced before play goes on", (fielder, side, player) => {
  const hurt = game();
  expect(hurt.swing({ ...z("injury"), fielder, injury: 88 }).removed).toEqual({ side, player, games: 9 });
  expect(promptFor(hurt.state, side)?.kind).toBe("realign");
  hurt.answer(side, defaultAnswer(hurt.state, side));
  expect(hurt.state.teams[side].order.map((spot) => spot.player)).not.toContain(player);
  expect(promptFor(hurt.state, "home")?.kind).toBe("defense");
});
