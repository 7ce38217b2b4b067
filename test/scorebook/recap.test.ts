import { winProbabilities } from "@hotcorner/manager/win-probabilities";
import { averageClub, type GameEvent } from "@hotcorner/rules";
import { boxScore } from "@hotcorner/scorebook";
import { boxPost, recapPost } from "@hotcorner/scorebook/sharing/posts";
import { recapOf } from "@hotcorner/scorebook/sharing/recap";
import { abandonedGame, endedEarly, sampleGame, whatIf } from "@hotcorner/scorebook/testing/sample-games";
import { game } from "@hotcorner/scorebook/testing/scripted-game";
import { expect, test } from "vitest";

const recap = (log: readonly GameEvent[]) => recapOf(log, winProbabilities(log));

function match(home = "Cincinnati Reds") {
  const club = (name: string, initial: string) => {
    const { batters, pitchers, ...rest } = averageClub();
    const named = <Player>(players: readonly Player[], job: string) =>
      players.map((player, index) => ({ ...player, name: `${initial}. ${job}${"ABCDEFGHIJKLMNOPQRST"[index]}` }));
    return { ...rest, name, custom: true, batters: named(batters, "Bat"), pitchers: named(pitchers, "Arm") };
  };
  return game(["dh"], { clubs: { visitor: club("Yankees", "Y"), home: club(home, "R") } });
}

test("a walk-off grand slam is the headline, the turning point and the star", () => {
  const { log } = match("Reds").bat("HR HR HR K K K").quiet(16).bat("K K W W W HR");
  const { headline, paragraphs } = recap(log);
  expect(headline).toBe("Reds walk off with a win over Yankees, 4-3");
  expect(paragraphs[0]).toMatch(/^The Reds came from 3 runs down to beat the Yankees 4-3\./);
  expect(paragraphs[1]).toMatch(
    /^The turning point came in the bottom of the 9th, with two out and the Reds behind 3-0: R\. BatC hit a grand slam against Y\. ArmA\. The chance that the Reds would win went from \d+% to 100%\.$/,
  );
  expect(paragraphs[2]).toMatch(/R\. ArmA got the win and Y\. ArmA took the loss\.$/);
});

test("a pitcher is the star of his no-hitter, and a slugger of a rout", () => {
  const gem = recap(match("Reds").bat("W K K K HR K K K").quiet(15).log);
  expect(gem.headline).toBe("ArmA throws a no-hitter against Yankees, 1-0");
  expect(gem.paragraphs[2]).toMatch(
    /^The star was R\. ArmA, who went the distance, allowing no runs and no hits and striking out 27\./,
  );
  const rout = recap(
    match("Reds")
      .bat(`${"HR ".repeat(6)} K K K W W W HR W W W W W W W W HR K K K`)
      .quiet(15).log,
  );
  expect(rout.headline).toBe("Reds rally past Yankees, 13-6");
  expect(rout.paragraphs[2]).toMatch(
    /^The star was R\. BatD, who went 2 for \d with 2 home runs, 2 runs scored and 8 runs batted in\./,
  );
});

test("every finished game has a recap in whole sentences, however it ended", () => {
  const games = [0, 1, 2, 3, 4, 5].map(sampleGame);
  const partWay = games[0]!.slice(
    0,
    games[0]!.findIndex(({ type }, index) => index > 150 && type === "HalfInningStarted") + 1,
  );
  const early = (["resigned", "claimed"] as const).map((reason) =>
    endedEarly(partWay, "secret 0", { type: "end", reason, winner: "home" }),
  );
  for (const log of [...games, whatIf(games[1]!, 200), ...early]) {
    const { headline, paragraphs } = recap(log);
    expect(paragraphs).toEqual([
      expect.any(String),
      expect.stringMatching(/^The turning point/),
      expect.stringMatching(/^The star was/),
    ]);
    expect([headline, ...paragraphs].join(" ")).not.toMatch(/undefined|null|NaN|\.\.| {2}/);
  }
  expect(early.map((log) => recap(log).headline.split(" ").at(-1))).toEqual(["concede", "forfeit"]);
  expect(recap(abandonedGame()).paragraphs).toEqual([expect.stringMatching(/called off before the first pitch\.$/)]);
});

test("the text box score keeps its columns and its figures", () => {
  const lines = boxPost(match("Reds").bat("W HR K K K 2B8").box).split("\n");
  expect(lines.slice(0, 9)).toEqual([
    "```",
    "In play 1 2 3 4 5 6 7 8 9  R H E",
    "Yankees 2                  2 1 0",
    "Reds    0                  0 1 0",
    "",
    "Yankees",
    "Batting AB R H RBI BB SO",
    "BatA C   0 1 0   0  1  0",
    "BatB 1B  1 1 1   2  0  0",
  ]);
  expect(lines).toContain("HR: BatB; Left on base: 0");
});

test("in a post a user's name calls nobody, and marks nothing up", () => {
  const { log } = match("@everyone ``` [x](y) <@1>").bat("K K K HR K K K").quiet(15);
  const [story, box] = [recapPost(recap(log), "https://example.org/g/a_b"), boxPost(boxScore(log))];
  expect(story + box).not.toMatch(/@[e1]/);
  expect(story).not.toMatch(/(?<!\\)[`[<]/);
  expect(story).toMatch(/\nhttps:\/\/example.org\/g\/a_b$/);
  expect(box.match(/```/g)).toHaveLength(2);
});
