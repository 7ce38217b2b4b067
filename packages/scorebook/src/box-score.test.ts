import { currentLineup, SIDES, type GameEvent, type LineupSpot } from "@hotcorner/rules";
import { describe, expect, test } from "vitest";
import { battingAverage, earnedRunAverage, inningsPitched, onBase, slugging } from "./averages";
import { boxNotes } from "./box-notes";
import { boxScore } from "./box-score";
import { BATTING_COUNTS, FIELDING_COUNTS, PITCHING_COUNTS, sum } from "./lines";
import { scoresheet } from "./scoresheet";
import { endOfPlay, stops } from "./stops";
import { sampleGame, whatIf } from "./testing/sample-games";
import { game } from "./testing/scripted-game";
import { totals } from "./totals";

function placedRunners(log: readonly GameEvent[], half: string) {
  return log.filter((event) => event.type === "HalfInningStarted" && event.half === half && event.placed).length;
}

test("any game balances, with or without the extra-innings runner", () => {
  let placedInAll = 0;
  for (let seed = 0; seed < 120; seed++) {
    const log = sampleGame(seed);
    const [box, sheets] = [boxScore(log), scoresheet(log)];
    for (const side of SIDES) {
      const [club, other] = [box[side], box[side === "home" ? "visitor" : "home"]];
      const bat = sum(BATTING_COUNTS, club.batting);
      const pitched = sum(PITCHING_COUNTS, other.pitching);
      const fielded = sum(FIELDING_COUNTS, other.fielding);
      const placed = placedRunners(log, side === "home" ? "bottom" : "top");
      placedInAll += placed;
      expect(bat.PA + placed).toBe(club.R + pitched.outs + club.LOB);
      expect(bat.PA).toBe(bat.AB + bat.BB + bat.HBP + bat.SH + bat.SF + bat.CI);
      expect(pitched).toMatchObject({ R: club.R, H: club.H, BF: bat.PA, BB: bat.BB, SO: bat.SO, outs: fielded.PO });
      expect([bat.R, fielded.E]).toEqual([club.R, other.E]);
      expect([other.ER <= pitched.ER, pitched.ER <= club.R, bat.RBI <= club.R]).toEqual([true, true, true]);
      if (other.E + fielded.PB + placed === 0) expect(other.ER).toBe(club.R);
      expect([pitched.L, pitched.W]).toEqual(side === box.winner ? [1, 0] : [0, 1]);

      const diamonds = sheets[side].slots.flatMap((slot) => slot.diamonds).filter((diamond) => diamond !== null);
      expect(diamonds).toHaveLength(bat.PA + placed);
      expect(diamonds.filter(({ reached }) => reached === 4)).toHaveLength(club.R);
      expect(diamonds.filter(({ unearned }) => unearned)).toHaveLength(club.R - pitched.ER);
      expect(diamonds.filter(({ out }) => out)).toHaveLength(pitched.outs);
    }
  }
  expect(placedInAll).toBeGreaterThan(0);
});

describe("the batting order", () => {
  const order = (played: ReturnType<typeof game>, slot: number) =>
    played.box.home.batting
      .filter((line) => line.slot === slot)
      .map(({ id, positions }) => `${id} ${positions.join("-")}`);

  test("four players use one slot, and all show in the box score and on the scoresheet", () => {
    const played = game().pinch().bat("W").pinch(1).pinch(1);
    const used = ["C", "bench1", "bench2", "bench3"];
    expect(played.box.visitor.batting.slice(0, 4).map(({ id, slot }) => [id, slot])).toEqual(used.map((id) => [id, 0]));
    const [first] = scoresheet(played.bat("HR").log).visitor.slots;
    expect(first?.players.map(({ id, BB, R }) => [id, BB, R])).toEqual([
      ["C", 0, 0],
      ["bench1", 1, 0],
      ["bench2", 0, 0],
      ["bench3", 0, 1],
    ]);
    expect(first?.diamonds[0]).toMatchObject({ player: "bench1", mark: "BB", reached: 4 });
  });

  test("a side that bats around twice gets three columns for the inning", () => {
    const { columns, slots } = scoresheet(game().bat("HR ".repeat(18)).quiet(2).bat("W").log).visitor;
    expect(columns.slice(0, 4)).toEqual([1, 1, 1, 2].map((inning, at) => ({ inning, runs: [18, null, null, 0][at] })));
    expect(slots[0]?.diamonds.slice(0, 3).map((diamond) => diamond?.mark)).toEqual(["HR", "HR", "K"]);
  });

  test("the pitcher is hit for, and the next one takes his slot", () => {
    const played = game([]).quiet(5).bat("K K").pinch().bat("K").relieve();
    expect(order(played, 8)).toEqual(["pitcher1 P", "DH PH", "pitcher2 P"]);
  });

  test("a double switch", () => {
    const played = game([]).bat("K");
    const spots = currentLineup(played.state.teams.home).order.with(0, { player: "pitcher2", position: "P" });
    played.order("home", {
      type: "changeLineup",
      lineup: { order: spots.with(8, { player: "bench1", position: "C" }), pitcher: "pitcher2" },
    });
    expect([order(played, 0), order(played, 8)]).toEqual([
      ["C C", "pitcher2 P"],
      ["pitcher1 P", "bench1 C"],
    ]);
    expect(played.bat("K").box.home.fielding.filter(({ position }) => position === "C")).toMatchObject([
      { id: "C", PO: 1 },
      { id: "bench1", PO: 1 },
    ]);
  });

  test("the DH takes the field, and the pitcher enters the order with one pitching line", () => {
    const played = game().bat("K");
    const spots: LineupSpot[] = [...currentLineup(played.state.teams.home).order];
    [spots[1], spots[8]] = [
      { player: "pitcher1", position: "P" },
      { player: "DH", position: "1B" },
    ];
    played.order("home", { type: "changeLineup", lineup: { order: spots, pitcher: "pitcher1" } }).bat("K");
    expect([order(played, 1), order(played, 8)]).toEqual([["1B 1B", "pitcher1 P"], ["DH DH-1B"]]);
    expect(played.box.home.pitching).toMatchObject([{ id: "pitcher1", SO: 2 }]);
  });
});

test("25 innings with every pitcher used have room in each view", () => {
  const played = game().quiet(2);
  for (let inning = 2; inning < 25; inning++) (inning < 12 ? played.relieve() : played).quiet(2);
  const { box, log } = played.quiet(1).bat("HR");
  expect(box).toMatchObject({ innings: 25, winner: "home", home: { runs: [...Array(24).fill(0), 1] } });
  expect(box.home.pitching.map(({ outs }) => outs)).toEqual([...Array(10).fill(3), 45]);
  expect(scoresheet(log).home.columns.at(-1)).toEqual({ inning: 25, runs: 1 });
});

test("the scoresheet follows each runner round", () => {
  const played = game().bat("W");
  played.play("stealSecond", { jump: 11, steal: 11 });
  const [first, second, third, fourth] = scoresheet(played.bat("WP E1 G6 L8").log).visitor.slots.map(
    ({ diamonds }) => diamonds[0],
  );
  expect(first).toMatchObject({ mark: "BB", reached: 4, unearned: true });
  expect(first?.notes.map(({ base, text }) => `${base} ${text}`)).toEqual(["2 SB", "3 WP", "4 E1"]);
  expect(second).toMatchObject({ mark: "E1", reached: 1, out: { number: 1, at: 2 } });
  expect([third, fourth]).toMatchObject([
    { mark: "6-4-3", out: { number: 2 } },
    { mark: "L8", out: { number: 3 } },
  ]);
});

test("the notes under a box score", () => {
  const { visitor, home } = game().bat("2B7 HR K K E6").relieve().bat("HR K").box;
  expect(boxNotes(visitor).batting.map(({ label }) => label)).toEqual(["2B", "HR", "Left on base"]);
  expect(boxNotes(home).pitching).toEqual([
    { label: "Inherited runners-scored", text: "Average Pitcher2 1-1" },
    { label: "Team earned runs", text: "2" },
  ]);
});

test("series totals add each player's games", () => {
  const series = totals([game().bat("HR W").box.visitor, game().bat("K 2B8").box.visitor, game().pinch().box.visitor]);
  expect(series).toMatchObject({ games: 3, R: 1, H: 2 });
  const catcher = series.batting.find(({ id }) => id === "C")!;
  expect([catcher.G, battingAverage(catcher), onBase(catcher), slugging(catcher)]).toEqual([
    3,
    ".500",
    ".500",
    "2.000",
  ]);
  expect(series.batting.find(({ id }) => id === "bench1")).toMatchObject({ G: 1, PA: 0 });
  expect([inningsPitched(20), earnedRunAverage({ ER: 2, outs: 20 })]).toEqual(["6.2", "2.70"]);
});

test("a what-if's box score counts the plays that it took over, and its replay starts where it branched", () => {
  const parent = sampleGame(5);
  const play = parent.filter(({ type }) => type === "PlayMade")[30]!;
  const child = whatIf(parent, play.seq);
  const [start] = stops(child);
  const before = boxScore(parent.slice(0, stops(parent)[30]));
  expect(boxScore(child.slice(0, start)).visitor.batting).toEqual(before.visitor.batting);
  expect(start).toBe(3);
});

test("a replay stops once before the first pitch and once after each play", () => {
  const log = sampleGame(6);
  const plays = log.filter(({ type }) => type === "PlayMade");
  expect(plays.map(({ seq }) => endOfPlay(log, seq))).toEqual(stops(log).slice(1));
  expect(stops(log).at(-1)).toBe(log.length);
});

test("when a club plays itself, the box score and the scoresheet say which side is which", () => {
  const { box, log } = game().bat("W K K K");
  expect([box.visitor.title, box.home.title]).toEqual([`${box.visitor.name} (visitors)`, `${box.home.name} (home)`]);
  expect(scoresheet(log).home.heading).toBe(`${box.home.title} at home to ${box.visitor.title}`);
});

test("a scoresheet lists the pitchers whom its batters faced", () => {
  const { box, log } = game().bat("W HR").relieve().bat("K K K");
  const faced = scoresheet(log).visitor.pitchers.rows.map(({ name, figures }) => [name, ...figures.slice(0, 3)]);
  expect(faced).toEqual([
    [box.home.pitching[0]?.name, "0.0", 1, 2],
    [box.home.pitching[1]?.name, "1.0", 0, 0],
  ]);
});
