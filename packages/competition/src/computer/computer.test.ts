import { starterClubs } from "@hotcorner/cards";
import { whyNotLineup } from "@hotcorner/rules";
import { describe, expect, test } from "vitest";
import { teamOf } from "../games/state";
import { isStarter, regularPositions } from "../league/cards";
import { clubOf } from "../league/clubs";
import { whyNotInstructions } from "../league/instructions";
import { cardOf } from "../league/state";
import { usageOf } from "../league/usage";
import { poolOf, realTeams, TrialLeague } from "../testing/trial-league";
import { wantsTrade } from "./front-office";

const POOL = poolOf("1906-CHN", "1927-NYA", "1943-HG", "1975-CIN", "1998-NYA", "2016-CHN");
const yankee = (id: string) => `1927-NYA-${id}`;
const red = (id: string) => `1975-CIN-${id}`;

function expectLegal(game, plans, dh) {
  for (const side of ["visitor", "home"]) {
    for (const { lineup, roster } of Object.values(plans[side].against)) {
      expect(whyNotLineup({ fixture: { ...game, switches: { dh } } }, side, lineup, roster)).toBeNull();
    }
  }
}

describe("the front office", () => {
  test("it drafts stars first, a regular for each position, a rotation, a bullpen and a second catcher", () => {
    const league = new TrialLeague({ teams: [{}, {}, {}, {}], draft: { rounds: 25 }, pool: POOL });
    league.finishDraft();
    const { state } = league;
    expect(state.teams.flatMap(({ roster }) => roster.slice(0, 3))).toContain(yankee("ruthba01"));
    for (const { teamId, roster } of state.teams) {
      const cards = roster.map((cardId) => cardOf(state, cardId));
      const starters = cards.filter(({ pitcher }) => pitcher && isStarter(pitcher));
      const { orders, rotation } = clubOf(state, teamId);
      expect(starters.length).toBeGreaterThanOrEqual(5);
      expect(cards.filter(({ pitcher }) => pitcher).length - starters.length).toBeGreaterThanOrEqual(4);
      expect(cards.filter(({ batter }) => batter?.fielding.C).length).toBeGreaterThanOrEqual(2);
      for (const { player, position } of orders.withoutDh) {
        expect(cards.flatMap(regularPositions)).toContain(position);
        expect(cardOf(state, player).batter!.fielding).toHaveProperty(position);
      }
      expect(cardOf(state, rotation[0]).value).toBe(Math.max(...starters.map(({ value }) => value)));
    }
  });

  test.each([
    [["ruthba01"], ["fostege01"], true],
    [["gehrilo01"], ["perezto01"], true],
    [["durstce01"], ["morgajo02"], false],
    [["durstce01", "paschbe01", "gazelmi01", "morehra01", "grabojo01"], ["benchjo01"], false],
    [["meusebo01"], ["benchjo01"], false],
  ])("the Reds are offered %s for %s, and take it: %s", (give, get, taken) => {
    const { state } = new TrialLeague({ teams: realTeams("1927-NYA", "1975-CIN") });
    const trade = {
      tradeId: 1,
      status: "proposed",
      from: "t1",
      to: "t2",
      give: give.map(yankee),
      get: get.map(red),
    } as const;
    expect(wantsTrade(state, trade)).toBe(taken);
  });
});

describe("lineups", () => {
  test.each([
    [10, true],
    [10, false],
    [14, true],
  ])("a roster of %i with half its real usage can always play (DH: %s)", (rounds, dh) => {
    const terms = { draft: { rounds }, pool: POOL, usagePercent: 50, gamesPerTeam: 20, rules: { switches: { dh } } };
    const league = new TrialLeague({ ...terms, teams: [{}, {}] });
    league.finishDraft();
    league.play(expectLegal);
    expect(league.state.status).toBe("over");
  });

  test("every famous club hands in a legal card", () => {
    const teams = [...starterClubs().values()].map((club) => ({ club }));
    for (const some of [teams.slice(0, 20), teams.slice(20)]) {
      const league = new TrialLeague({ teams: some, gamesPerTeam: 2 });
      league.play(expectLegal);
      expect(league.state.status).toBe("over");
    }
  });

  test("the computer makes each share last the season, and nobody goes a game beyond his", () => {
    const league = new TrialLeague({ teams: realTeams("1975-CIN", "1998-NYA"), gamesPerTeam: 60 });
    const lateStarts = [];
    league.play(
      (game, plans) =>
        game.number > 54 && lateStarts.push(...plans[game.home === "t1" ? "home" : "visitor"].against.R.lineup.order),
    );
    expect(lateStarts.filter(({ player }) => player === red("benchjo01")).length).toBeGreaterThanOrEqual(4);
    for (const cardId of teamOf(league.state, "t1").roster) {
      const { PA, outs, estimated } = usageOf(league.state, "t1", cardId);
      expect([estimated, PA ? PA.used - PA.allowed! < 4 : outs!.used - outs!.allowed! < 21]).toEqual([true, true]);
    }
  });

  test("an owner's lineups, rotation and inactive list are followed, until a man has used his share", () => {
    const league = new TrialLeague({ teams: realTeams("1927-NYA", "1975-CIN"), gamesPerTeam: 30 });
    const R = clubOf(league.state, "t1").orders.withoutDh.toReversed();
    const L = R.map((spot) => (spot.position === "LF" ? { ...spot, player: yankee("paschbe01") } : spot));
    const rotation = ["pipgrge01", "ruethdu01", "shockur01", "pennohe01", "hoytwa01"].map(yankee);
    const instructions = { lineups: { L, R: L }, rotation, inactive: [yankee("durstce01")] };
    expect(whyNotInstructions(league.state, "t1", instructions)).toBeNull();
    league.instructions.t1 = instructions;
    const cards = [];
    league.play((game, plans) => void cards.push(plans[game.home === "t1" ? "home" : "visitor"].against.L));
    expect(cards.slice(0, 6).map(({ lineup }) => lineup.pitcher)).toEqual([...rotation, rotation[0]]);
    expect(cards[0].lineup.order).toEqual([...L, { player: rotation[0], position: "P" }]);
    expect(cards[0].roster).not.toContain(yankee("durstce01"));
    const starts = cards.filter(({ roster }) => roster.includes(yankee("paschbe01"))).length;
    expect(starts).toBe(Math.ceil(usageOf(league.state, "t1", yankee("paschbe01")).PA!.allowed! / 4));
  });

  test.each([
    [{ rotation: [red("gulledo01")] }, /Don Gullett is not with/],
    [{ bullpen: { closer: yankee("ruthba01") } }, /Babe Ruth has no pitcher's card/],
    [{ rotation: [yankee("hoytwa01")], inactive: [yankee("hoytwa01")] }, /must dress/],
    [{ lineups: { L: [{ player: yankee("ruthba01"), position: "RF" }] } }, /nobody at C/],
  ])("instructions that cannot be followed are refused (%#)", (instructions, cause) => {
    const { state } = new TrialLeague({ teams: realTeams("1927-NYA", "1975-CIN") });
    expect(whyNotInstructions(state, "t1", instructions)).toMatch(cause);
  });
});
