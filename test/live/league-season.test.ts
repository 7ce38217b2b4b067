import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { RATES } from "../../apps/server/src/runtime/limits";
import { dial, eventually, MATCH } from "../operations/viewer";
import { ofType, ok, openTab, refusal } from "./ballpark";
import { CLUBS, expectBooksToBalance, formLeague, joinAs, REAL, startLeague } from "./league-steps";
import { followMe } from "./manager-steps";
import { DAY_MS, serveInStillTime } from "./still-time";

const TWO = { ...REAL, clubs: CLUBS.slice(0, 2), gamesPerTeam: 4 };
const LEFT_MS = 20_000;

test("a season is simulated through a day, then across a restart to its champion, in ordinary games", async () => {
  const server = await serveInStillTime();
  const terms = { ...REAL, gamesPerTeam: 18, playoffs: { teams: 2, bestOf: 3 } };
  const { leagueId, commissioner, ann, bob, league, view, shows, schedule } = await startLeague(server, terms);
  await commissioner.give({ type: "simulate", throughDay: 2 });
  await shows({ simulation: null });
  for (const { day, score } of await schedule()) expect(score !== null).toBe(day <= 2);
  const trade = { type: "proposeTrade", to: "t2", give: ["1927-NYA-ruthba01"], get: ["1975-CIN-fostege01"] } as const;
  await bob.give({ type: "acceptTrade", tradeId: (await ann.give(trade)).tradeId });
  await commissioner.give({ type: "simulate" });
  await server.restart();
  await shows({ status: "over" });
  const played = await expectBooksToBalance(server, leagueId);
  expect(played.filter(({ playoff }) => !playoff)).toHaveLength(36);
  expect(await view()).toMatchObject({ champion: played.at(-1).winner });
  expect(await server.api.lobby()).toMatchObject({ live: [], finished: [] });
  expect(await ann.api.me()).toMatchObject({ games: [], record: { wins: 0, losses: 0 } });
  expect(await server.api.game(played[0].gameId)).toMatchObject({
    series: { id: leagueId, game: 1, league: "Greats" },
  });
  ok(await server.api.fork(played[0].gameId, { ...MATCH, seq: 50, opponent: "computer" }));

  const { batters } = ok(await league.statistics());
  const homeRuns = (id: string) => batters.reduce((sum, { cardId, HR }) => sum + (cardId === id ? HR : 0), 0);
  expect(ok(await league.leaders()).leaders.HR[0].figure).toBe(
    Math.max(...batters.map(({ cardId }) => homeRuns(cardId))),
  );
  const download = async (format) => {
    const files = unzipSync(new Uint8Array(await (await fetch(league.downloadUrl(format))).arrayBuffer()));
    return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString()]));
  };
  const events = await download("retrosheet");
  expect(
    Object.values(events)
      .join("")
      .match(/^id,\w{3}196904\d\d0/gm),
  ).toHaveLength(36);
  expect(events.TEAM1969.match(/^\w+/gm).sort()).toEqual(["CHN", "CIN", "NYA", "NYN"]);
  expect((await download("csv"))["batting-totals.csv"].match(/^.*(?=,1927-NYA-ruthba01,Babe Ruth,)/gm)).toEqual([
    "1975 Cincinnati Reds",
    "1927 New York Yankees",
  ]);
});

test("either manager opens a game, each joins with his key, and it is counted as soon as it ends", async () => {
  const server = await serveInStillTime();
  const { leagueId, commissioner, ann, bob, view, playOut } = await startLeague(server, TWO);
  const feed = followMe(server, bob.key);
  await feed.shows({ leagues: [{ turns: ["game"] }] });
  expect(await ann.league.command({ type: "play", number: 2 })).toEqual(refusal("out_of_turn"));
  const [{ gameId }, other] = await Promise.all([ann, bob].map((each) => each.give({ type: "play", number: 1 })));
  expect(other.gameId).toBe(gameId);
  await feed.shows({ games: [{ gameId, myTurn: true }] });
  expect(await view()).toMatchObject({ live: [{ gameId }] });
  const socket = await dial(server.url);
  expect(await socket.emitWithAck("join", { gameId, token: commissioner.key })).toEqual(refusal("bad_token"));
  server.pass(40 * DAY_MS);
  expect(await (await openTab(server, gameId, ann.key)).send("callOff")).toEqual(refusal("under_way"));
  await playOut(gameId, ann.key, bob.key);
  expect(await expectBooksToBalance(server, leagueId)).toMatchObject([{ gameId }]);
});

test("a game cannot be claimed from a manager who never came, and is played without him only if he allows it", async () => {
  const server = await serveInStillTime();
  const { ann, bob, playOut, view } = await startLeague(server, { ...TWO, options: { pace: "live" } });
  const { gameId } = await ann.give({ type: "play", number: 1 });
  const tab = await openTab(server, gameId, ann.key);
  server.pass(DAY_MS);
  expect(await tab.send("claim")).toEqual(refusal("not_absent"));
  expect(await ann.league.command({ type: "play", number: 1, alone: true })).toEqual(refusal("illegal"));
  await bob.give({ type: "allowPlayAlone", allow: true });
  await ann.give({ type: "play", number: 1, alone: true });
  await tab.playOut();
  await playOut((await ann.give({ type: "play", number: 2, alone: true })).gameId, ann.key);
  expect(await view()).toMatchObject({ games: { played: 2 } });
});

test("simulation waits for a game that a manager is at, and finishes it once he has left", async () => {
  const server = await serveInStillTime();
  const { leagueId, commissioner, ann, shows, schedule } = await startLeague(server, REAL, ["Ann"]);
  const { number } = (await schedule()).find((game) => [game.visitor, game.home].includes("t1"));
  const { gameId } = await ann.give({ type: "play", number });
  const [tab, observer] = [await openTab(server, gameId, ann.key), await openTab(server, gameId)];
  await tab.reply();
  server.pass(DAY_MS);
  await commissioner.give({ type: "simulate" });
  await eventually(async () => expect((await schedule()).some(({ score }) => score)).toBe(true));
  expect(ofType((await tab.settled()).events, "StandInTookOver")).toEqual([]);

  tab.close();
  await observer.until((view) => !view.table.presence[tab.view.seat].present);
  server.pass(LEFT_MS - 1);
  await commissioner.give({ type: "simulate" });
  expect(await server.api.game(gameId)).toMatchObject({ status: "live" });
  server.pass(1);
  await shows({ status: "over" });
  expect(await expectBooksToBalance(server, leagueId)).toContainEqual(expect.objectContaining({ number, gameId }));
  expect(await ann.api.me()).toMatchObject({ record: { wins: 0, losses: 0 } });
});

test("a round's deadline stands still through an outage, and then has that round alone simulated", async () => {
  const server = await serveInStillTime();
  const { view, shows, schedule } = await startLeague(server, { ...REAL, roundSeconds: 3600 });
  await server.restart(DAY_MS);
  expect(await view()).toMatchObject({ round: { number: 1 }, clockMs: 3_600_000 });
  server.pass(3_600_000);
  await shows({ round: { number: 2 }, simulation: null, clockMs: 3_600_000 });
  for (const { round, score } of await schedule()) expect(score !== null).toBe(round === 1);
});

test("a new invite ends the old holder's access to his open game, and the new holder plays it on", async () => {
  const server = await serveInStillTime();
  const { leagueId, commissioner, ann, bob, playOut } = await startLeague(server, TWO);
  const { gameId } = await ann.give({ type: "play", number: 1 });
  const socket = await dial(server.url);
  ok(await socket.emitWithAck("join", { gameId, token: ann.key, orders: { stop: "matters" } }));
  const { invite } = await commissioner.give({ type: "inviteAgain", teamId: "t1" });
  await eventually(() => expect(socket.connected).toBe(false));
  expect(await ann.api.gameSeat(gameId)).toEqual(refusal("bad_token"));
  expect(await ann.api.me()).toMatchObject({ games: [], leagues: [] });

  const cal = await joinAs(server, leagueId, "Cal", invite);
  expect(await cal.api.me()).toMatchObject({ games: [{ gameId }] });
  expect((await openTab(server, gameId, cal.key)).view.table.orders).toBeNull();
  await commissioner.give({ type: "handToComputer", teamId: "t2" });
  expect(await bob.api.gameSeat(gameId)).toEqual(refusal("bad_token"));
  await playOut(gameId, cal.key);
  await expectBooksToBalance(server, leagueId);
});

test("a player cannot be traded twice, the commissioner approves, and the computer refuses a bad trade", async () => {
  const server = await serveInStillTime();
  const { leagueId, teams, commissioner, ann, bob, league, view } = await formLeague(server, {
    ...REAL,
    tradeApproval: true,
  });
  const cal = await joinAs(server, leagueId, "Cal", teams[2].invite);
  await commissioner.give({ type: "start" });
  const [bobs, office] = [followMe(server, bob.key), followMe(server, commissioner.key)];
  const offer = (to, give, get) => ann.give({ type: "proposeTrade", to, give: [give], get: [get] });
  const RUTH = "1927-NYA-ruthba01";
  const offers = [await offer("t2", RUTH, "1975-CIN-fostege01"), await offer("t3", RUTH, "1969-NYN-jonescl01")];
  await bobs.shows({ leagues: [{ turns: expect.arrayContaining(["trade"]) }] });
  const answers = await Promise.all(
    [bob, cal].map((each, index) => each.league.command({ type: "acceptTrade", tradeId: offers[index].tradeId })),
  );
  expect(answers.filter((reply) => !reply.ok)).toEqual([refusal("out_of_turn", /Babe Ruth is in a trade/)]);
  await office.shows({ leagues: [{ turns: ["approval"] }] });
  const approvals = offers.map(({ tradeId }) => commissioner.league.command({ type: "approveTrade", tradeId }));
  expect((await Promise.all(approvals)).map((reply) => reply.ok)).toEqual(answers.map((reply) => reply.ok));
  expect((await view()).teams.filter(({ roster }) => roster.some(({ cardId }) => cardId === RUTH))).toHaveLength(1);

  const { tradeId } = await offer("t4", "1927-NYA-durstce01", "2016-CHN-bryankr01");
  expect(ok(await league.transactions()).transactions[0]).toMatchObject({ tradeId, reason: "refused" });
  await offer("t4", "1927-NYA-gehrilo01", "2016-CHN-rizzoan01");
  expect(ok(await league.transactions()).transactions[0]).toMatchObject({ type: "TradeAccepted", to: "t4" });
});

test("an address can have only so many games simulated, and what is refused costs it nothing", async () => {
  const rates = { ...RATES, simulatedGames: { points: 20, seconds: 3600 } };
  const server = await serveInStillTime({ rateLimit: true, rates });
  const [first, second] = [await startLeague(server, REAL, []), await startLeague(server, REAL, [])];
  await first.commissioner.give({ type: "simulate", throughDay: 6 });
  await first.commissioner.give({ type: "simulate" });
  expect(await second.commissioner.league.command({ type: "simulate" })).toEqual(refusal("rate_limited", /simulated/));
  expect(await second.view()).toMatchObject({ simulation: null });
  await second.commissioner.give({ type: "simulate", throughDay: 1 });
});

test("an order to simulate past the last day of the schedule is charged for the play-offs too", async () => {
  const rates = { ...RATES, simulatedGames: { points: 20, seconds: 3600 } };
  const server = await serveInStillTime({ rateLimit: true, rates });
  const { commissioner } = await startLeague(server, { ...REAL, playoffs: { teams: 4, bestOf: 7 } }, []);
  expect(await commissioner.league.command({ type: "simulate", throughDay: 1000 })).toEqual(refusal("rate_limited"));
});

test("a long simulation does not keep a short one waiting", async () => {
  const server = await serveInStillTime();
  const long = await startLeague(server, { ...REAL, gamesPerTeam: 162 }, []);
  const short = await startLeague(server, TWO, []);
  await long.commissioner.give({ type: "simulate" });
  await short.commissioner.give({ type: "simulate" });
  await short.shows({ status: "over" });
  await long.commissioner.give({ type: "stopSimulating" });
  expect((await long.view()).games.played).toBeLessThan(200);
});
