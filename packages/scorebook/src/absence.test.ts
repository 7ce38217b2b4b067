import { fingerprint, type GameEvent } from "@hotcorner/rules";
import { describe, expect, test } from "vitest";
import { boxScore } from "./box-score";
import { csvFiles } from "./export";
import { playByPlay } from "./calls/play-by-play";
import { writeLog } from "./write-log";
import { readLog } from "./reading/read-log";
import { scoresheet } from "./scoresheet";
import { stops } from "./stops";
import { endedEarly, sampleGame } from "./testing/sample-games";
import { game } from "./testing/scripted-game";
import { verifyLog } from "./verify/verify";

const log = sampleGame(3);

describe("events of an unknown type, one after each that is known", () => {
  const unknown = { type: "RainDelayed", side: "home", draws: "many" };
  const spaced = log.flatMap((event) => [event, unknown]).map((event, index) => ({ ...event, seq: index + 1 }));
  const fingerprints = spaced.slice(0, -2).map(fingerprint).join("");
  const later = spaced.with(-2, { ...spaced.at(-2), fingerprints } as never) as GameEvent[];

  test("are passed over by every view", () => {
    const told = (events: GameEvent[]) => playByPlay(events).map(({ text }) => text);
    expect(readLog(writeLog(later))).toMatchObject({ ok: true, log: later });
    expect(boxScore(later)).toEqual(boxScore(log));
    expect(told(later)).toEqual(told(log));
    expect(stops(later)).toEqual(stops(log).map((seq) => 2 * seq - 1));
    expect(csvFiles([later])).toEqual(csvFiles([log]));
  });

  test("are counted by verify, and an edit to one is placed", () => {
    expect(verifyLog(later)).toMatchObject({
      status: "verified",
      decidedAgain: true,
      message: expect.stringContaining(`passed over ${log.length} events`),
    });
    const edited = later.with(41, { ...later[41], side: "visitor" } as GameEvent);
    expect(verifyLog(edited)).toMatchObject({ status: "failed", seq: 42 });
  });
});

test("the play list says when the clock or a stand-in acted", () => {
  const played = game();
  for (const type of ["clockRanOut", "standIn", "managerReturns"] as const) played.issue({ type, side: "home" });
  expect(played.calls.filter(({ kind }) => kind === "absence").map(({ text }) => text)).toEqual([
    expect.stringMatching(/^The clock runs out on the .*, and the ordinary choice is made for them\.$/),
    expect.stringMatching(/^The computer takes over the .* as a stand-in for home\.$/),
    expect.stringMatching(/^home is back in charge/),
  ]);
});

test("a game that is called off at any stage verifies, has no decisions, and can be shown and exported", () => {
  const answers = /^(ManagerSeated|LineupSet|.*Declared|DeclarationSealed|Pinch.*|LineupChanged|RunnerDirected)$/;
  const cuts = log.filter(({ type }) => answers.test(type)).filter((_, index) => index < 6 || index % 29 === 0);
  const open = log.filter(({ type }) => type === "RunnerDirected").slice(0, 1);
  for (const { seq } of [...cuts, ...open]) {
    const ended = endedEarly(
      log.slice(0, seq - 1),
      "secret 3",
      { type: "standIn", side: "home" },
      { type: "managerReturns", side: "home" },
      { type: "end", reason: "abandoned", winner: null },
    );
    expect(verifyLog(ended).status).toBe("verified");
    expect(playByPlay(ended).at(-2)?.text).toContain("with no result");
    const { visitor, home } = boxScore(ended);
    expect([...visitor.pitching, ...home.pitching].filter(({ W, L, SV }) => W + L + SV > 0)).toEqual([]);
    expect(() => scoresheet(ended)).not.toThrow();
    expect(csvFiles([ended]).size).toBe(3);
  }
});
