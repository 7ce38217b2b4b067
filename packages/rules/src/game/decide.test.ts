import { describe, expect, test } from "vitest";
import { chooseSwitches, decide, promptFor, sealOf, submit, type Command } from "../index";
import { situation } from "../testing/situation";

const noDraws = () => expect.fail("A draw was used.");

test.each<[Command, string]>([
  [{ type: "bat", tactic: "swing", side: "visitor" }, "out_of_turn"],
  [{ type: "bat", tactic: "swing", side: "home" }, "illegal"],
  [{ type: "defend", guardLine: true, side: "home" }, "switch_off"],
  [{ type: "relieve", pitcher: "nobody", side: "home" }, "illegal"],
  [{ type: "sit", side: "home", name: "again", nonce: "" }, "illegal"],
  [{ type: "seal", side: "home", hash: "" }, "switch_off"],
  [{ type: "revealSecret", secret: "", fingerprints: "" }, "out_of_turn"],
])("%j is refused as %s, and uses no draw", (command, code) => {
  expect(decide(situation().state, command, noDraws)).toMatchObject({ ok: false, error: { code } });
});

test("aloud, the batting manager hears the defence first, and an intentional walk needs no answer", () => {
  const game = situation({ rules: ["infield"] });
  game.answer("home", { type: "defend", infield: "in" });
  expect(game.state.defense).toEqual({ infield: "in" });
  expect(promptFor(game.state, "visitor")).toMatchObject({
    kind: "offense",
    choices: { tactics: ["swing", "buntForHit"] },
  });
  const walked = situation();
  walked.answer("home", { type: "defend", intentionalWalk: true });
  expect(walked.last).toMatchObject({ result: "IW", bases: "1--", draws: [] });
});

test("switches that make no sense together are refused with the reason", () => {
  const season = { dh: true, autoRunner: false };
  expect(chooseSwitches({}, season)).toMatchObject({ switches: { poe: true, reduction: false, dh: true } });
  expect(chooseSwitches({ switches: { bf: false } }, season)).toMatchObject({
    error: { message: expect.stringContaining("needs Batters faced") },
  });
  expect(chooseSwitches({ preset: "basic", switches: { poe: true } }, season).ok).toBe(false);
});

describe("sealed", () => {
  const sealed = () => situation({ rules: ["sealed", "infield"], bases: "1--" });

  test("the first declaration shows in no event, state or prompt, and leaves the other prompt as it was", () => {
    const game = sealed();
    const asked = promptFor(game.state, "visitor");
    game.answer("home", { type: "defend", infield: "corners" });
    expect(JSON.stringify([game.log, game.state])).not.toContain("corners");
    expect(promptFor(game.state, "visitor")).toEqual(asked);
    game.answer("visitor", { type: "bat", tactic: "sacrifice" }, { bunt: 36 });
    expect(game.log.slice(-4).map((event) => event.type)).toEqual([
      "DeclarationSealed",
      "DeclarationSealed",
      "DeclarationsRevealed",
      "PlayMade",
    ]);
    expect(game.last.bunt?.addedTen).toBe(true);
  });

  test("a substitution is public and voids the other manager's seal", () => {
    const game = sealed();
    game.answer("home", { type: "defend", infield: "in" });
    game.answer("visitor", { type: "pinchHit", player: "bench1" });
    expect(promptFor(game.state, "home")?.kind).toBe("defense");
    expect(game.play("sacrifice", { bunt: 36 }).bunt?.addedTen).toBeUndefined();
  });

  test("a seal depends on its salt, and cannot be opened to another declaration", () => {
    const declaration = { type: "defend" } as const;
    expect(sealOf({ declaration, salt: "a" })).not.toBe(sealOf({ declaration, salt: "b" }));
    const first = submit(sealed().state, "home", declaration, { held: null, salt: "a" }, noDraws);
    const held = { declaration: { ...declaration, infield: "in" }, salt: "a" } as const;
    const second =
      first.ok && submit(first.state, "visitor", { type: "bat", tactic: "swing" }, { held, salt: "b" }, noDraws);
    expect(second).toMatchObject({ ok: false, error: { message: "A declaration is not the one that was sealed." } });
  });
});
