import { averageClub, type Answer } from "@hotcorner/rules";
import { expect, test } from "vitest";
import { describeAnswer } from "./labels";

const chance = { kind: "extraBase", runner: "SS", from: 2, to: 4, safe: 40, alternative: "cutOff" } as const;

test.each<[Answer, string]>([
  [{ type: "defend" }, "Infield Back"],
  [{ type: "defend", infield: "corners", pitchAround: 2 }, "Corners In, pitching around (2)"],
  [{ type: "defend", infield: "in", intentionalWalk: true }, "Intentional walk"],
  [{ type: "bat", tactic: "buntForHit" }, "Bunt for a hit"],
  [{ type: "run", send: false }, "Hold SS"],
  [{ type: "throw", home: true }, "Throw to the plate"],
  [{ type: "throw", home: false }, "Cut it off"],
  [{ type: "relieve", pitcher: "pitcher2" }, "Bring in Average Pitcher2"],
])("%j is called %s", (answer, name) => {
  expect(describeAnswer(answer, averageClub(), chance)).toBe(name);
});
