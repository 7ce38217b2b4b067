import { playGame } from "@hotcorner/manager/play-game";
import { averageClub, onlySwitches, PRESETS, SIDES, type Side } from "@hotcorner/rules";
import { boxScore, sortedTotals, tellStatus, totals } from "@hotcorner/scorebook";
import { expect, test } from "vitest";
import { decide, evolve, fold } from "../competition";
import { readEvent } from "../events";
import { gameReport, reportOf, type GameReport } from "../games/report";
import { teamOf } from "../games/state";
import type { SeriesCommand } from "./decide";
import type { SeriesEvent, SeriesLength } from "./events";
import { dueInSeries, seriesAvailability, seriesSchedule, seriesSetup, type Series as SeriesState } from "./series";

const clubs = { visitor: { ...averageClub(), id: "away" }, home: averageClub() };
const terms = { competitionId: "s", createdAt: "2026-04-01T00:00:00Z", clubs, rules: {}, limitPlayingTime: false };
const NO_PLAY = { R: 0, H: 0, E: 0, batting: [], pitching: [], outings: [], injuries: [] };

function unplayed(gameId: string, winner: Side | null): GameReport {
  return { gameId, reason: winner ? "resigned" : "abandoned", winner, visitor: NO_PLAY, home: NO_PLAY };
}

class Series {
  state!: SeriesState;
  readonly log: SeriesEvent[] = [];

  constructor(length: SeriesLength, seated: readonly Side[] = SIDES) {
    this.give({ type: "create", ...seriesSetup({ ...terms, length }) });
    for (const teamId of seated) this.give({ type: "seat", teamId, name: teamId, computer: false });
  }

  give(command: SeriesCommand) {
    const decision = decide(this.state ?? null, command);
    if (!decision.ok) throw new Error(`${decision.error.code}: ${decision.error.message}`);
    this.state = decision.state;
    this.log.push(...decision.events);
    return decision.events;
  }

  open() {
    const due = dueInSeries(this.state)[0]!;
    const gameId = `game${due.number}`;
    this.give({ type: "openGame", number: due.number, gameId });
    return { ...due, gameId };
  }

  /** Gives each of the next games to that team, or to nobody. */
  award(...winners: (Side | null)[]) {
    for (const team of winners) {
      const game = this.open();
      this.give({
        type: "recordGame",
        report: unplayed(game.gameId, SIDES.find((side) => game[side] === team) ?? null),
      });
    }
    return this.state;
  }

  play() {
    const { gameId, clubs, status, home } = this.open();
    const { log } = playGame({ gameId, clubs, status, secret: "s", switches: onlySwitches(PRESETS.advanced) });
    this.give({ type: "recordGame", report: reportOf(log) });
    return { log, box: boxScore(log)[home === "home" ? "home" : "visitor"] };
  }
}

test.each([
  [{ bestOf: 3 }, "hvh", [1, 3, 5]],
  [{ bestOf: 5 }, "hhvvh", [1, 2, 4, 5, 7]],
  [{ bestOf: 7 }, "hhvvvhh", [1, 2, 4, 5, 6, 8, 9]],
  [{ games: 2 }, "hv", [1, 3]],
  [{ games: 6 }, "hhvvhv", [1, 2, 4, 5, 7, 9]],
] as const)("%j is played at %s, on days %j", (length, hosts, days) => {
  const games = seriesSchedule(length, { visitor: "v", home: "h" });
  expect(games.map(({ home }) => home).join("")).toBe(hosts);
  expect(games.map(({ day }) => day)).toEqual(days);
});

test("a best-of series ends when it is clinched, and a set is played out and may be tied", () => {
  expect(new Series({ bestOf: 3 }).award("home", "home").ended).toEqual({ reason: "played", winner: "home" });
  expect(new Series({ games: 3 }).award("home", "home").ended).toBeNull();
  expect(new Series({ games: 2 }).award("home", "visitor").ended).toEqual({ reason: "played", winner: null });
});

test("a game with no winner uses up its place on the schedule", () => {
  const state = new Series({ bestOf: 3 }).award(null, "visitor", null);
  expect(state.ended).toEqual({ reason: "played", winner: "visitor" });
  expect(teamOf(state, "home").standing).toMatchObject({ wins: 0, losses: 1 });
});

test("a game is due once both teams have managers and have finished their last", () => {
  const series = new Series({ bestOf: 3 }, ["home"]);
  expect(dueInSeries(series.state)).toEqual([]);
  expect(() => series.give({ type: "seat", teamId: "home", name: "Al", computer: false })).toThrow(/already have/);
  series.give({ type: "seat", teamId: "visitor", name: "Computer", computer: true });
  expect(series.open()).toMatchObject({ number: 1, home: "home" });
  expect(dueInSeries(series.state)).toEqual([]);
  expect(() => series.give({ type: "openGame", number: 2, gameId: "early" })).toThrow(/out_of_turn/);
  expect(() => series.give({ type: "openGame", number: 1, gameId: "second" })).toThrow(/already been opened/);
  series.give({ type: "recordGame", report: unplayed("game1", "home") });
  expect(dueInSeries(series.state)).toMatchObject([{ number: 2, home: "visitor", clubs: { home: { id: "away" } } }]);
});

test("a report that is delivered twice counts once, and a stranger's is refused", () => {
  const series = new Series({ bestOf: 3 });
  const state = series.award("home", "home");
  expect(series.give({ type: "recordGame", report: unplayed("game2", "visitor") })).toEqual([]);
  expect(series.state).toBe(state);
  expect(() => series.give({ type: "recordGame", report: unplayed("other", "home") })).toThrow(/not one of/);
});

test("a series that is called off has no winner, even if the deciding game's report was on its way", () => {
  const series = new Series({ bestOf: 3 });
  series.award("visitor");
  series.open();
  series.give({ type: "callOff" });
  expect(series.give({ type: "callOff" })).toEqual([]);
  series.give({ type: "recordGame", report: unplayed("game2", "home") });
  expect(series.state.ended).toEqual({ reason: "calledOff", winner: null });
  expect(dueInSeries(series.state)).toEqual([]);
});

test("a series that has been won cannot be called off", () => {
  expect(decide(new Series({ bestOf: 3 }).award("home", "home"), { type: "callOff" })).toMatchObject({ ok: false });
});

test("rules that clash are refused", () => {
  const setup = seriesSetup({ ...terms, length: { games: 2 }, rules: { switches: { reduction: true } } });
  expect(decide(null, { type: "create", ...setup })).toMatchObject({ error: { code: "conflicting_switches" } });
});

test("totals and rest come from the reports alone, and the stored log gives the same state", () => {
  const series = new Series({ games: 4 });
  const games = [series.play(), series.play(), series.play()];
  const home = teamOf(series.state, "home");
  expect(sortedTotals(home.totals)).toEqual(totals(games.map(({ box }) => box)));
  expect(home.standing.runs).toBe(home.totals.R);
  const starter = games[2]!.box.pitching[0]!.id;
  expect(seriesAvailability(series.state, "home")[starter]).toEqual({ out: "afterStart" });
  expect(tellStatus(seriesAvailability(series.state, "home"))[starter]).toEqual({ out: "resting after a start" });

  const stored = series.log.map((event) => readEvent(JSON.parse(JSON.stringify(event))));
  expect(fold(stored.flatMap((reading) => (reading.ok ? [reading.event] : [])))).toEqual(series.state);
  expect(series.log.map(({ seq }) => seq)).toEqual(series.log.map((_, index) => index + 1));
  const report = reportOf(games[0]!.log);
  expect(gameReport.parse(report)).toEqual(report);
  expect(JSON.stringify(report).length).toBeLessThan(3000);
  expect(() => reportOf(games[0]!.log.slice(0, 30))).toThrow(/has not ended/);
});

test("an unknown event is passed over, but a newer format or a damaged event is not", () => {
  const { state, log } = new Series({ games: 2 });
  const later = { type: "StadiumBuilt", seq: state.seq + 1, players: [] };
  expect(readEvent(later)).toEqual({ ok: true, event: later });
  expect(evolve(state, later)).toEqual({ ...state, seq: later.seq });
  expect(readEvent({ type: "CompetitionCreated", seq: 1, format: 2 })).toMatchObject({ fault: "newer_format" });
  expect(readEvent({ ...log[2], teamId: 7 })).toMatchObject({ fault: "malformed" });
});

test("among four teams, each game is due as soon as its own two are ready", () => {
  const { log } = new Series({ games: 2 }, []);
  const ids = ["a", "b", "c", "d"];
  const games = ["ab", "cd", "ba", "ac"].map(([visitor, home], n) => ({ number: n + 1, day: n + 1, visitor, home }));
  const state = fold(
    [
      { ...log[0]!, teams: ids.map((teamId) => ({ teamId, club: clubs.home })) },
      { type: "GamesScheduled", games },
      ...ids.map((teamId) => ({ type: "ManagerSeated", teamId, name: teamId, computer: true })),
      { type: "GameOpened", number: 1, gameId: "first" },
      { type: "GameRecorded", number: 1, report: unplayed("first", "home") },
    ].map((event, index) => ({ ...event, seq: index + 1 })),
  );
  expect(dueInSeries(state).map(({ number }) => number)).toEqual([2, 3]);
});
