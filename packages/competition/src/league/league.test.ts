import { dealGame, shippedSeasonClubs } from "@hotcorner/cards";
import { seededRandom } from "@hotcorner/manager";
import { clubFaults } from "@hotcorner/rules";
import { clubTitle, nickname } from "@hotcorner/scorebook";
import { describe, expect, test } from "vitest";
import { fold } from "../competition";
import { chooseKeepers } from "../computer/front-office";
import { readEvent } from "../events";
import { create, managerOf, OFFICE, poolOf, realTeams, TrialLeague } from "../testing/trial-league";
import { standingsView } from "../views/overview";
import { poolView } from "../views/players";
import { clubOf } from "./clubs";
import { dueGame } from "./due-games";
import { needsOf } from "./roles";
import { onTheClock } from "./state";

const FOUR = realTeams("1927-NYA", "1975-CIN", "1969-NYN", "2016-CHN");
const DRAFT = { teams: [{}, {}, {}, {}], draft: { rounds: 14 }, pool: poolOf("1927-NYA", "1975-CIN", "1969-NYN") };
const [RUTH, FOSTER] = ["1927-NYA-ruthba01", "1975-CIN-fostege01"];

const refused = (message: RegExp) => ({ ok: false, error: { message: expect.stringMatching(message) } });
const firstListedWins = ({ visitor, home }) => (Number(visitor.slice(1)) < Number(home.slice(1)) ? visitor : home);

describe("the draft", () => {
  test.each([
    ["serpentine", "t1 t2 t3 t4 t4 t3 t2 t1"],
    ["straight", "t1 t2 t3 t4 t1 t2 t3 t4"],
  ] as const)("a %s order goes %s", (order, expected) => {
    const { state } = new TrialLeague({ ...DRAFT, draft: { rounds: 14, order } });
    expect(state.draft!.order.slice(0, 8).join(" ")).toBe(expected);
  });

  test.each(["C", "P", "SS"] as const)("managers who hoard every %s still all end with a full side", (position) => {
    const league = new TrialLeague(DRAFT, ["t1", "t2", "t3", "t4"]);
    const random = seededRandom(position);
    for (let teamId; (teamId = onTheClock(league.state));) {
      const allowed = poolView(league.state).players.filter(({ barred }) => !barred);
      const hoarded = teamId === "t1" && allowed.find(({ positions }) => positions.includes(position));
      const { cardId } = hoarded || allowed[Math.floor(random() * allowed.length)];
      league.give({ type: "pick", by: managerOf(teamId), cardId });
    }
    for (const { teamId, roster } of league.state.teams) {
      expect([needsOf(league.state, roster), clubFaults(clubOf(league.state, teamId))]).toEqual([[], []]);
    }
  });

  test("a drafted team goes by its whole name, with no year", () => {
    const league = new TrialLeague(DRAFT);
    league.finishDraft();
    const club = clubOf(league.state, "t4");
    expect([clubTitle(club), nickname(club)]).toEqual(["Team 4", "Team 4"]);
  });

  test("finishing a draft that has ended is refused, unless no manager was there to hold it up", () => {
    const [unmanaged, managed] = [new TrialLeague(DRAFT), new TrialLeague(DRAFT, ["t1"])];
    for (const league of [unmanaged, managed]) league.finishDraft();
    const late = { type: "finishDraft", by: OFFICE } as const;
    expect(unmanaged.ask(late)).toMatchObject({ ok: true, events: [] });
    expect(managed.ask(late)).toMatchObject(refused(/no draft to finish/));
  });

  test("the next season has keepers and a reverse order, and its stored log gives the same league", () => {
    const league = new TrialLeague(DRAFT);
    league.finishDraft();
    league.play(firstListedWins);
    league.give({ type: "nextSeason", by: OFFICE, keepers: 3 });
    const cardIds = chooseKeepers(league.state, "t1");
    league.give({ type: "keep", by: "computer", teamId: "t1", cardIds });
    league.give({ type: "start", by: OFFICE });
    const { draft, teams, past } = league.state;
    expect([draft!.order.slice(0, 4), teams[0].roster, past[0].ended!.winner]).toEqual([
      ["t4", "t3", "t2", "t1"],
      cardIds,
      "t1",
    ]);
    expect(draft!.order.filter((teamId) => teamId === "t1")).toHaveLength(14 - 3);
    expect(fold(JSON.parse(JSON.stringify(league.events)).map((json) => readEvent(json).event))).toEqual(league.state);
  });
});

test("an open game can be played alone only if the other manager allows it, or the computer now has his team", () => {
  const league = new TrialLeague({ teams: FOUR.slice(0, 2) }, ["t1", "t2"]);
  const play = { type: "play", by: managerOf("t1"), number: 1, gameId: "first" } as const;
  league.give(play);
  expect(league.ask({ ...play, alone: true })).toMatchObject(refused(/do not allow/));
  league.give({ type: "handToComputer", by: OFFICE, teamId: "t2" });
  expect(league.ask({ ...play, alone: true })).toMatchObject({ ok: true, events: [] });
});

describe("the play-offs", () => {
  test("a division's winner is seeded ahead of a wild card with a better record", () => {
    const teams = FOUR.map((team, n) => ({ ...team, division: n < 2 ? "East" : "West" }));
    const league = new TrialLeague({ teams, gamesPerTeam: 12, playoffs: { teams: 3, bestOf: 5 } });
    league.play(firstListedWins);
    expect(league.state.seeds.map(({ teamId, berth }) => `${teamId} ${berth}`)).toEqual([
      "t1 division",
      "t3 division",
      "t2 wildCard",
    ]);
    expect(league.state.bracket).toMatchObject([
      { high: "t1", low: null },
      { high: "t3", low: "t2", wins: { high: 0, low: 3 } },
      { high: "t1", low: "t2", wins: { high: 3, low: 0 } },
    ]);
  });

  test("the two circuits meet only in the final", () => {
    const teams = shippedSeasonClubs().map((club) => ({ club, circuit: club.league }));
    const league = new TrialLeague({ teams, gamesPerTeam: 2, playoffs: { teams: 6, bestOf: 1 } });
    league.play(firstListedWins);
    const circuitOf = (id) => league.state.teams.find(({ teamId }) => teamId === id)!.circuit;
    const mixed = league.state.games.filter(({ visitor, home }) => circuitOf(visitor) !== circuitOf(home));
    expect(mixed).toEqual([league.state.games.at(-1)]);
    expect(create({ teams, playoffs: { teams: 3, bestOf: 1 } })).toMatchObject(refused(/must be even/));
  });

  test("teams that are level are parted by their games with each other", () => {
    const league = new TrialLeague({ teams: FOUR, gamesPerTeam: 3 });
    const winners = { "t1 t2": "t2", "t1 t3": "t1", "t1 t4": "t1", "t2 t3": "t2", "t2 t4": "t4", "t3 t4": "t3" };
    league.play(({ visitor, home }) => winners[[visitor, home].sort().join(" ")]);
    const [first, second] = standingsView(league.state).divisions[0].teams;
    expect([first, second]).toMatchObject([
      { teamId: "t2", wins: 2, tieBreaker: "headToHead" },
      { teamId: "t1", wins: 2 },
    ]);
    expect(league.state.ended!.winner).toBe("t2");
  });
});

describe("trades", () => {
  const offer = { type: "proposeTrade", by: managerOf("t1"), to: "t2", give: [RUTH], get: [FOSTER] } as const;

  test("a player's usage goes with him, and his new club keeps its park", () => {
    const league = new TrialLeague({ teams: FOUR, gamesPerTeam: 12 }, ["t1", "t2"]);
    league.play(undefined, 2);
    league.give(offer);
    league.give({ type: "acceptTrade", by: managerOf("t2"), tradeId: league.state.seq });
    expect(league.state.teams[1].workload.players.get(RUTH)).toMatchObject({ turns: 8 });
    const { clubs, rules } = dueGame(league.state, league.state.games.findLast(({ home }) => home === "t2")!.number);
    expect(dealGame(clubs, rules)).toMatchObject({ deal: { setting: { park: { id: "1975-CIN" } } } });
  });

  test("the deadline ends open offers, trades and signings", () => {
    const league = new TrialLeague({ teams: FOUR, tradeDeadline: 1, pool: poolOf("1961-NYA") }, ["t1", "t2"]);
    const signing = { type: "sign", by: managerOf("t1"), cardId: "1961-NYA-marisro01", release: RUTH } as const;
    expect(league.ask(signing).ok).toBe(true);
    expect(league.ask({ ...signing, release: undefined })).toMatchObject(refused(/full roster/));
    league.give(offer);
    league.play(undefined, 1);
    expect(league.state.trades).toEqual([]);
    for (const late of [offer, signing]) expect(league.ask(late)).toMatchObject(refused(/trade deadline has passed/));
  });

  test("no trade leaves a team without a catcher", () => {
    const league = new TrialLeague({ teams: FOUR }, ["t1"]);
    const give = league.state.teams[0].roster.filter((cardId) => league.state.cards.get(cardId)!.batter?.fielding.C);
    expect(league.ask({ ...offer, give })).toMatchObject(refused(/short of a catcher/));
  });
});
