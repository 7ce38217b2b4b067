import { battingSide, completesBatter, SIDES } from "@hotcorner/rules";
import { scoreGame } from "@hotcorner/scorebook";
import { sampleGame } from "@hotcorner/scorebook/testing/sample-games";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playText } from "../play-text";
import { gamesIn, inventedGame, quiet, type GameOptions } from "../testing/invented-history";
import { recordsOf } from "../testing/records";
import { RecordError } from "./record-error";

const read = (halves: string[][], options?: GameOptions) => gamesIn(inventedGame(halves, options))[0];

/** The outs, runners and runs after these plays of the first inning. */
function after(...plays: string[]) {
  const { outs, bases, score } = read([[...plays, "OA"]]).plays.at(-1)!;
  return `${outs} out, ${bases.map((runner) => runner?.player ?? "-").join(" ")}, ${score.visitor} in`;
}

function faultIn(text: string) {
  try {
    gamesIn(text);
  } catch (error) {
    if (!(error instanceof RecordError)) throw error;
    return { line: error.line, record: text.split("\r\n")[error.line! - 1], message: error.message };
  }
  return null;
}

describe("the notation", () => {
  test.each([
    [["S8", "64(1)3/GDP"], "2 out, - - -, 0 in"],
    [["S8", "54(1)/FO/G5"], "1 out, v2 - -, 0 in"],
    [["D7", "8(B)84(2)/LDP"], "2 out, - - -, 0 in"],
    [["S8", "6E4(1)/G"], "0 out, v2 v1 -, 0 in"],
    [["S8", "S9.1X3(95);B-2"], "1 out, - v2 -, 0 in"],
    [["S8", "S9.1X3(9E5)"], "0 out, v2 - v1, 0 in"],
    [["S7.BX2(E7)(74)"], "1 out, - - -, 0 in"],
    [["S7.BX3(75)(E7)"], "1 out, - - -, 0 in"],
    [["S6.BXH(TH)(E2/TH)(8E2)(NR)(UR)"], "0 out, - - -, 1 in"],
    [["K+WP.B-1"], "0 out, v1 - -, 0 in"],
    [["K.BX1(2E3)"], "0 out, v1 - -, 0 in"],
    [["W", "K+CS2(26)/DP"], "2 out, - - -, 0 in"],
    [["W", "K+E2.1-2"], "1 out, - v1 -, 0 in"],
    [["W", "CS2(2E4).1-3"], "0 out, - - v1, 0 in"],
    [["W", "CS2(24).1-2"], "1 out, - - -, 0 in"],
    [["W", "PO1(E1/TH)"], "0 out, v1 - -, 0 in"],
    [["T9", "W", "SBH;SB2"], "0 out, - v2 -, 1 in"],
    [["D9", "OA.2-1"], "0 out, v1 - -, 0 in"],
    [["FLE5", "C/E2"], "0 out, v1 - -, 0 in"],
    [["S", "99(1)/FO", "99", "HR.1-H#"], "2 out, - - -, 2 in"],
    [["d7!/l+", "S?.2XH(9S)", "?"], "2 out, v2 - -, 0 in"],
  ])("%j leaves %s", (plays, expected) => expect(after(...plays)).toBe(expected));

  test("a reliever's first batter who forces an inherited runner is the earlier pitcher's", () => {
    const { plays } = read([["W", 'sub,h10,"Relief",1,9,1', "64(1)/FO", "W.1-2", "K"]]);
    expect(plays.at(-1)).toMatchObject({
      pitcher: "h10",
      bases: [{ player: "v3", pitcher: "h10" }, { player: "v2", pitcher: "h9" }, null],
    });
  });
});

describe("unusual games", () => {
  test("the extra-innings runner starts on second, and is the pitcher's who starts the inning", () => {
    const { plays } = read([
      ...quiet(18),
      ["radj,v9,2", 'sub,h10,"Relief",1,9,1', 'sub,v10,"Legs",0,9,12', "S8.2-H", "K"],
    ]);
    expect(plays.at(-2)).toMatchObject({ inning: 10, bases: [null, { player: "v10", pitcher: "h10" }, null] });
    expect(plays.at(-1)?.score.visitor).toBe(1);
  });

  test("a home club that bats first has the top of the inning, and its own runs", () => {
    const { plays } = read([["HR", "K", "K", "K"], ["K"]], { homeFirst: true, info: ["htbf,true"] });
    expect(plays[0]).toMatchObject({ half: "top", batting: "home", batter: "h1", pitcher: "v9" });
    expect(plays.at(-1)).toMatchObject({
      inning: 1,
      half: "bottom",
      batting: "visitor",
      score: { visitor: 0, home: 1 },
    });
  });

  test("men who bat out of turn, and a courtesy runner who is in the lineup, are who the record says", () => {
    const { plays } = read([["ladj,0,2", "v2:S8", 'sub,v7,"Courtesy",0,2,12', "v1:S8.1-2", "v3:K"]]);
    expect(plays.map(({ n, batter }) => `${n} ${batter}`)).toEqual(["1 v2", "2 v1", "3 v3"]);
    expect(plays[2].bases.map((runner) => runner?.player)).toEqual(["v1", "v7", undefined]);
  });

  test("a tie and a shortened game were called, and a game of seven innings was not", () => {
    const ahead = [["HR", "K", "K", "K"], ...quiet(13)];
    expect(read(quiet(18))).toMatchObject({ called: true, score: { visitor: 0, home: 0 } });
    expect(read(ahead)).toMatchObject({ called: true, innings: 9 });
    expect(read(ahead, { info: ["innings,7"] })).toMatchObject({ called: false, innings: 7 });
  });
});

describe("a fault is placed at its line", () => {
  const sound = inventedGame(quiet(4));
  test.each([
    ["63/G", "ZZ9", /"ZZ9" is not in Retrosheet's notation/],
    ["63/G", `CS2${"(2)".repeat(60)}X`, /not in Retrosheet's notation/],
    ["63/G", `S8.B-1${"(2)".repeat(60)}X`, /not in Retrosheet's notation/],
    ["63/G", "S8.2-H", /from second, where there is none/],
    ["v2,??,,63/G", "v2", /seven fields/],
    ["v2,??", "x2,??", /x2, is not in the lineup/],
    ["play,2,0,v4", "play,3,0,v4", /not the next half-inning/],
    ["play,1,0,v3", "play,1,1,h3", /with 2 out/],
    ["0,1,2\r", "0,1,13\r", /position must be from 1 to 12/],
    ["info,visteam", "inf0,visteam", /not a kind of record/],
    ["id,BRO194106010", "id,BRO1941", /not a game's id/],
  ])("%s as %s", (from, to, message) => {
    const fault = faultIn(sound.replace(from, to));
    expect(fault?.message).toMatch(message);
    expect(fault?.record).toContain(to.trim());
  });

  test("a file that stops in the middle of a game is cut short", () => {
    expect(faultIn(sound + sound.slice(0, sound.indexOf("play,2")))?.message).toMatch(/cut short/);
  });

  test("whatever is done to a file, it is read or refused with a line", () => {
    const text = recordsOf({ log: sampleGame(3) }).join("\r\n");
    const edit = fc.tuple(fc.nat(text.length), fc.nat(12), fc.stringMatching(/^[\dBEHKSX(),./;+"-]{0,4}$/));
    let refused = 0;
    const property = fc.property(edit, ([at, cut, put]) => {
      const fault = faultIn(text.slice(0, at) + put + text.slice(at + cut));
      refused += Number(fault !== null);
      return fault === null || fault.record !== undefined;
    });
    fc.assert(property, { seed: 1986, numRuns: 400 });
    expect(refused).toBeGreaterThan(100);
  });
});

test("our own exports read back, play for play", () => {
  const property = fc.property(fc.nat(1e6), (seed) => {
    const log = sampleGame(seed);
    const { plays, state } = scoreGame(log);
    const [game] = gamesIn(recordsOf({ log }).join("\n"));
    const ours = plays.filter((scored) => playText(scored) !== null);
    expect(
      game.plays.map(({ inning, batting, outs, score, bases, moves }) => [
        inning,
        batting,
        outs,
        score,
        bases.map(Boolean),
        moves.some(({ from }) => from === 0),
      ]),
    ).toEqual(
      ours.map(({ before, play }) => [
        before.inning,
        battingSide(before),
        before.outs,
        before.score,
        before.bases.map(Boolean),
        completesBatter(play),
      ]),
    );
    // The export has ids of its own, so each of ours must always meet the same one of theirs.
    const pairs = ours.flatMap(({ before, play, pitcher }, at) => {
      const real = game.plays[at];
      const [bat, field] = battingSide(before) === "visitor" ? SIDES : SIDES.toReversed();
      const runners = before.bases.flatMap((runner, base) =>
        runner
          ? [
              [bat + runner.player, real.bases[base]?.player],
              [field + runner.pitcher, real.bases[base]?.pitcher],
            ]
          : [],
      );
      return [[bat + play.batter, real.batter], [field + pitcher, real.pitcher], ...runners];
    });
    expect(new Set(pairs.map(String)).size).toBe(new Set(pairs.map(([id]) => id)).size);
    expect(game.score).toEqual(state.score);
  });
  fc.assert(property, { seed: 1975, numRuns: 25 });
});
