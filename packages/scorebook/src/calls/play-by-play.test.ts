import {
  AVERAGE_BATTING,
  averageClub,
  battingClub,
  outsOn,
  statesOf,
  winnerOf,
  type Club,
  type Switch,
} from "@hotcorner/rules";
import { describe, expect, test } from "vitest";
import { clubTitle, nickname, shortName, surname } from "../names";
import { callOf, playByPlay } from "./play-by-play";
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
  ["W G6", "Koenig grounds into a 6-4-3 double play. Combs and Koenig are out."],
  ["W GX4", "Koenig grounds to second and is safe on a fielder's choice. Combs is forced at second, 4-6."],
  ["3B8 FD9", "Koenig is out on a sacrifice fly to right. Combs scores. It's Yankees 1, Reds 0."],
  ["W E6", "Koenig is safe on an error by Concepcion. Combs goes to second on the error."],
  ["W WP", "Nolan throws a wild pitch. Combs goes to second. Koenig is still up."],
  ["WP", "Bench blocks one in the dirt. Combs is still up."],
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
  expect(last(series("poe").bat("HR HR HR HR HR HR"), "tally").text).toMatch(/range stays 2-2\.$/);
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

describe("the stakes", () => {
  test("the tying, go-ahead and winning runs, as they get on and as they score", () => {
    const played = series().bat("HR HR K K K HR K K K").quiet(15);
    expect(last(played.bat("W")).text).toMatch(/ The tying run is on first\.$/);
    expect(last(played.bat("K")).text).not.toMatch(/tying/);
    expect(last(played.bat("3B8")).text).toMatch(
      / The tying run is in: it's Yankees 2, Reds 2\. The winning run is on third\.$/,
    );
    expect(last(played.bat("WP")).text).toMatch(/ The winning run is in: it's Reds 3, Yankees 2\.$/);
    expect(last(series().bat("HR K K K W HR")).text).toMatch(/ The go-ahead run is in: it's Reds 2, Yankees 1\.$/);
  });

  test("the tying run comes to the plate only late, and only when it does", () => {
    const played = series().bat("HR HR HR K K K W W");
    expect(last(played).text).not.toMatch(/tying/);
    expect(last(played.bat("K K K").quiet(11).bat("W")).text).not.toMatch(/tying/);
    expect(last(played.bat("W")).text).toMatch(/ The tying run comes to the plate\.$/);
  });

  test("a perfect game, a no-hitter, and the hit that ends it", () => {
    const played = series().quiet(7);
    expect(last(played, "inning").text + played.calls.map(({ text }) => text).join()).not.toMatch(/perfect|no-hitter/);
    const retired = () => played.calls.findLast(({ text }) => text.startsWith("Side retired"))?.text;
    played.quiet(2);
    expect(retired()).toMatch(/Nolan has a perfect game through 5\.$/);
    played.quiet(1).bat("E6 K K K");
    expect(retired()).toMatch(/Nolan has a no-hitter through 6\.$/);
    played.quiet(1).relieve().quiet(1);
    expect(retired()).toMatch(/The Reds have a combined no-hitter through 7\.$/);
    expect(last(played.quiet(1).bat("2B8")).text).toMatch(/There goes the no-hitter/);
    expect(last(played.bat("HR")).text).not.toMatch(/no-hitter/);
  });

  test("a no-hitter takes nine innings in the field", () => {
    const played = series().bat("K K K W W W W K K K").quiet(15);
    expect(last(played, "end").text).toBe(
      "That's the ball game. Final: Reds 1, Yankees 0. A perfect game for Gary Nolan!",
    );
    expect(last(played).text).toMatch(/That's 27 strikeouts for Nolan\.$/);
  });

  test("a man's third hit, second home run and cycle", () => {
    const played = series();
    const turn = (hit: string) => {
      const { text } = last(played.bat(hit));
      played.bat("HR HR HR HR HR HR HR HR");
      return text;
    };
    expect(turn("1B8") + turn("HR")).not.toMatch(/That's/);
    expect(turn("2B8")).toMatch(/ That's Combs's third hit of the game\.$/);
    expect(turn("HR")).toMatch(/ That's Combs's second home run of the game\.$/);
    expect(turn("3B8")).toMatch(/ That's Combs's fifth hit of the game\. He has hit for the cycle!$/);
  });

  test("a season's total counts on from what the log began with", () => {
    const played = series().bat("HR W");
    played.play("stealSecond", { jump: 11, steal: 11 });
    const [combs, koenig] = played.state.teams.visitor.order.map(({ player }) => player);
    const soFar = { visitor: { HR: { [combs!]: 11 }, SB: {} }, home: { HR: { [combs!]: 40 }, SB: { [koenig!]: 9 } } };
    const created = { ...played.log[0]!, series: { id: "x", game: 9, league: "Sunday" }, soFar };
    const said = playByPlay(played.log.with(0, created))
      .map(({ text }) => text)
      .join(" ");
    expect(said).toContain("That's Combs's 12th home run of the season.");
    expect(said).toContain("That's Koenig's first steal of the season.");
  });
});

test("every call says whether the batter is out, is safe or is still up", () => {
  for (let seed = 0; seed < 40; seed++) {
    for (const step of statesOf(sampleGame(seed))) {
      const { event, after } = step;
      if (event.type !== "PlayMade") continue;
      const { text } = callOf(step)!;
      const name = shortName(battingClub(after), event.batter);
      const about = text
        .split(/(?<=[.!;]) /)
        .filter((words) => words.includes(name))
        .join(" ");
      const own = event.moves.find((move) => move.from === 0);
      if (own?.out) expect(about).toMatch(/\bout\b/);
      else if (own) expect(about).toMatch(/is safe|single|double|triple|home|slam|walk|ball four|hit by|awarded first/);
      else if (after.outs < 3 && !winnerOf(after) && !event.removed) expect(about).toMatch(/is still up/);
      if (own && !own.out && outsOn(event) === 0 && event.result !== "K") expect(text).not.toMatch(/\bout\b/);
    }
  }
});

describe("the working", () => {
  test("checks are folded away unless they changed the play", () => {
    const [clean, booted] = [last(series().bat("GX6")), last(series().bat("E6"))];
    expect(clean.working.at(-1)).toMatch(/no error$/);
    expect(clean).toMatchObject({ reading: clean.working.slice(0, -1), changes: [] });
    expect(booted.changes).toEqual(["Error check 1: E6"]);
  });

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
  const own = ["The Whiz Kids", "Thebes Nine"].map((name) => nickname({ ...averageClub(), name, custom: true }));
  expect(own).toEqual(["Whiz Kids", "Thebes Nine"]);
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
