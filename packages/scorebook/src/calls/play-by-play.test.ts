import { AVERAGE_BATTING, averageClub, type Club, type Switch } from "@hotcorner/rules";
import { describe, expect, test } from "vitest";
import { clubTitle, surname } from "../names";
import { playByPlay } from "./play-by-play";
import { sampleGame } from "../testing/sample-games";
import { game, type ScriptedGame } from "../testing/scripted-game";

function named(name: string, batters: string, pitcher: string): Club {
  const club = averageClub();
  const names = batters.split(" ");
  return {
    ...club,
    name,
    batters: club.batters.map((batter, index) => ({ ...batter, name: `A. ${names[index] ?? index}` })),
    pitchers: club.pitchers.with(0, { ...club.pitchers[0]!, name: pitcher, poe: 14 }),
  };
}

const clubs = {
  visitor: named("New York Yankees", "Combs Koenig Ruth Gehrig Meusel Lazzeri Dugan Collins Durst", "Waite Hoyt"),
  home: named("Cincinnati Reds", "Bench Perez Morgan Rose Concepcion Foster Geronimo Griffey Driessen", "Gary Nolan"),
};
const series = (...rules: Switch[]) => game(["dh", ...rules], { clubs });
const last = (played: ScriptedGame, kind = "play") => played.calls.findLast((call) => call.kind === kind)!;

test.each([
  ["W G6", "Koenig grounds into a 6-4-3 double play."],
  ["W GX4", "Koenig grounds to second. Combs is forced at second, 4-6."],
  ["3B8 FD9", "Koenig lifts a sacrifice fly to right. Combs scores. It's Yankees 1, Reds 0."],
  ["W E6", "Koenig reaches on an error by Concepcion. Combs goes to second on the error."],
  ["W WP", "Nolan throws a wild pitch. Combs goes to second."],
  ["WP", "Bench blocks one in the dirt."],
])("%s is called as a broadcaster would", (plays, text) => {
  expect(last(series().bat(plays)).text).toBe(text);
});

test("a steal is told before the error that it drew, and the error once", () => {
  const played = series().bat("3B8 W");
  played.play("stealSecond", { jump: 11, steal: 11, error: 1 });
  expect(last(played).text).toMatch(
    /^Koenig steals second and goes to third on a throwing error by Bench; Combs scores\./,
  );
});

test("a range that is already at its floor is said to stay there", () => {
  expect(last(series("poe").bat("HR HR HR HR HR HR"), "endurance").text).toMatch(/range stays 2-2\.$/);
});

test("the last out is not called the middle of an inning", () => {
  const played = series().bat(`K K K HR ${"K ".repeat(48).trim()}`);
  expect(played.state.result?.winner).toBe("home");
  expect(last(played, "inning").text).toBe("Side retired, nobody left on.");
});

test("a double switch names the fielder who leaves", () => {
  const played = game([], { clubs }).bat("K");
  const order = played.state.teams.home.order
    .with(5, { player: "pitcher6", position: "P" })
    .with(8, { player: "DH", position: "LF" });
  played.answer("home", { type: "changeLineup", lineup: { order, pitcher: "pitcher6" } });
  expect(last(played, "substitution").text).toBe(
    "A double switch. Average Pitcher6 comes in to pitch for Nolan, batting 6th. A. Driessen replaces Foster in left field, batting 9th.",
  );
});

describe("the working", () => {
  test("points against the Point of Effectiveness", () => {
    const played = series("poe").bat("W 2B8 K HR W HBP F4 3B8");
    expect(last(played, "endurance").text).toBe("Nolan is losing his edge. 15 points against 14: range now 2-6.");
    expect(last(played, "tally").text).toBe(
      "Nolan has 13 points against 14 (1 for the batter, 2 more as the 3rd straight to reach).",
    );
  });

  test("a double that the guarded line takes, one that it misses, and its price", () => {
    const guarded = (script: object) => {
      const played = series("guardLine");
      played.defense({ guardLine: true }).swing(script);
      return last(played).working;
    };
    expect(AVERAGE_BATTING.card["2B7"]).toBe("25-26");
    expect(guarded({ number: 25 })).toEqual([
      "PB 12 outside 2-7: batter's card",
      "2B7 on 25, odd, line guarded: GX5",
      "Error check 1000: no error",
    ]);
    expect(guarded({ number: 26 })).toContain("2B7 on 26, even: past the guarded line");
    expect(guarded({ out: "GX5" }).at(-1)).toMatch(/GX5, line guarded: single through the hole$/);
  });

  test("a drawn-in infield", () => {
    const played = series("infield");
    played.defense({ infield: "in" }).swing({ out: "G4A" });
    expect(last(played).working.at(-1)).toMatch(/G4A, infield in: single, runners up two$/);
    played.defense({ infield: "corners" }).play("sacrifice", { bunt: 35 });
    expect(last(played).working[0]).toMatch(/^Bunt 35: add ten for the infield, 45: /);
  });

  test("pitching around", () => {
    const played = series("pitchAround");
    played.defense({ pitchAround: 2 }).swing({ pb: 9, number: 55 });
    expect(last(played).working).toEqual(["PB 9 inside 2-9: pitcher's card", "Out on 55, pitched around: W"]);
  });

  test("a clutch draw with nobody on is drawn again", () => {
    const played = series("clutch");
    played.swing({ action: "BD", out: "F8" });
    expect(last(played).working[0]).toBe("BD, bases empty: draw again");
  });

  test("tiring, the Early Hook and its roll", () => {
    const played = series("bf", "earlyHook").bat("HR HR HR W W");
    expect(last(played, "endurance").text).toContain(
      "3 runs against an allowance of 3 and two more on: B grades this inning, range now 2-5",
    );
    expect(last(played.bat("K K K", { die: 2 }), "endurance").text).toContain(
      "die 2 against EH 1: back to A grades, range now 2-7",
    );
  });
});

test("in any game every play and every change in a pitcher is told in whole sentences, with each draw shown", () => {
  for (let seed = 0; seed < 40; seed++) {
    const log = sampleGame(seed);
    const calls = new Map(playByPlay(log).map((call) => [call.seq, call]));
    for (const event of log) {
      const call = calls.get(event.seq);
      if (!call && event.type === "DeclarationsRevealed") {
        const ordinary = [{ type: "defend" }, { type: "bat", tactic: "swing" }];
        expect([event.defense.declaration, event.offense.declaration]).toEqual(ordinary);
      } else if (!call) expect(["DefenseDeclared", "OffenseDeclared", "DeclarationSealed"]).toContain(event.type);
      else expect(`${call.working.join()} ${call.text}`).toMatch(/^(?!.*(undefined|null|NaN|\.\.| {2})).*[.!]$/);
      if (event.type === "PlayMade") expect(call?.working).toHaveLength(event.draws.length);
    }
  }
});

test("names", () => {
  const names = ["Babe Ruth", "Andy Van Slyke", "Ken Griffey Jr.", "Ruth, Babe", "Ichiro"];
  expect(names.map(surname)).toEqual(["Ruth", "Van Slyke", "Griffey Jr.", "Ruth", "Ichiro"]);
  expect(clubTitle({ year: 1927, name: "New York Yankees" })).toBe("1927 New York Yankees");
  expect(clubTitle({ year: 1980, name: "Mudville Nine", custom: true })).toBe("Mudville Nine");
});

test("an infield fly is called", () => {
  const played = game().bat("W W F4");
  expect(played.calls.at(-1)?.text).toMatch(/pops up to second, and is out on the infield fly rule/);
});

test("a double switch is named when the man who hit for the pitcher stays in", () => {
  const played = game([]).bat("K K K W W W W W W K K").pinch().bat("K");
  const order = played.state.teams.home.order
    .with(0, { player: "pitcher6", position: "P" })
    .with(8, { player: played.last.batter, position: "C" });
  played.order("home", { type: "changeLineup", lineup: { order, pitcher: "pitcher6" } });
  expect(played.calls.findLast(({ kind }) => kind === "substitution")?.text).toMatch(
    /^A double switch\. .* comes in to pitch for .*, batting 1st\. .* stays in the game at catcher\.$/,
  );
});

test("a pitcher who runs for the DH is scored as a runner and then as the pitcher", () => {
  const played = game().bat("W W W W W W W W W").order("home", { type: "defend" });
  played.order("visitor", { type: "pinchRun", base: 1, player: "pitcher1" }).bat("K K K K");
  expect(played.calls.find(({ kind }) => kind === "substitution")?.text).toMatch(/gives up its designated hitter/);
  expect(played.box.visitor.batting.at(-1)).toMatchObject({ id: "pitcher1", slot: 8, positions: ["PR", "P"] });
});
