import { expect, test } from "vitest";
import { ok, refusal } from "./ballpark";
import { DRAFT, expectBooksToBalance, joinAs, startLeague } from "./league-steps";
import { followMe } from "./manager-steps";
import { serveInStillTime } from "./still-time";

const TIMED = { ...DRAFT, draft: { ...DRAFT.draft, pickSeconds: 60 } };

const picksIn = async (league) => ok(await league.draft()).picks.filter(({ player }) => player);

test("a draft goes round, the computer finishes it, and the season is played to its champion and drafted again", async () => {
  const server = await serveInStillTime();
  const { leagueId, commissioner, ann, bob, league, view, shows, pickable } = await startLeague(server, DRAFT);
  const feed = followMe(server, bob.key);
  await feed.shows({ leagues: [{ onTheClock: "t1", myTurn: false }] });
  const [first, second] = await pickable();
  expect(await bob.league.command({ type: "pick", cardId: first })).toEqual(refusal("forbidden"));
  await ann.give({ type: "pick", cardId: first });
  await feed.shows({ leagues: [{ myTurn: true, turns: ["pick"] }] });
  expect(await bob.league.command({ type: "pick", cardId: first })).toEqual(refusal("illegal"));
  await bob.give({ type: "pick", cardId: second });
  // The computer has made both its picks at the turn by the time that he is answered.
  expect((await picksIn(league)).map(({ by }) => by)).toEqual(["manager", "manager", "computer", "computer"]);
  expect(await pickable()).not.toContain(second);

  await commissioner.give({ type: "finishDraft" });
  const { status, teams } = await view();
  const rosters = teams.flatMap(({ roster }) => roster.map(({ cardId }) => cardId));
  expect([status, new Set(rosters).size]).toEqual(["season", 3 * 14]);
  await commissioner.give({ type: "simulate" });
  await shows({ status: "over" });
  expect(await expectBooksToBalance(server, leagueId)).toHaveLength(6);

  const last = await view();
  await commissioner.give({ type: "nextSeason", keepers: 2 });
  await feed.shows({ leagues: [{ season: 2, turns: ["keepers"] }] });
  await ann.give({ type: "keep", cardIds: [first] });
  await commissioner.give({ type: "start" });
  const next = await view();
  expect(next.teams[0].roster.map(({ cardId }) => cardId)).toContain(first);
  expect(next.teams[1].roster).toHaveLength(2);
  expect(await league.view({ season: 1 })).toMatchObject({ champion: last.champion, standings: last.standings });
  expect(ok(await league.seasons()).seasons).toMatchObject([{ champion: { teamId: last.champion } }]);
  expect(await league.schedule({ season: 3 })).toEqual(refusal("not_found"));
});

test("two picks of one player, or two of one turn, make one pick", async () => {
  const { ann, bob, league, pickable } = await startLeague(await serveInStillTime(), DRAFT);
  const [cardId, other, third] = await pickable();
  const both = await Promise.all([ann, bob, ann].map((each) => each.league.command({ type: "pick", cardId })));
  expect(both.filter((reply) => reply.ok)).toHaveLength(1);
  const twice = [other, third].map((each) => bob.league.command({ type: "pick", cardId: each, number: 2 }));
  expect((await Promise.all(twice)).filter((reply) => reply.ok)).toHaveLength(1);
  expect((await picksIn(league)).map(({ teamId }) => teamId)).toEqual(["t1", "t2", "t3", "t3"]);
});

test("a queue picks when the clock runs out or its owner asks, and the clock stands still through an outage", async () => {
  const server = await serveInStillTime();
  const { commissioner, ann, bob, league, view, shows, pickable } = await startLeague(server, TIMED);
  const [first, second] = (await pickable()).slice(5);
  await ann.give({ type: "setQueue", cardIds: [first] });
  await bob.give({ type: "setQueue", cardIds: [first, second], autoPick: true });
  server.pass(20_000);
  await server.restart(600_000);
  expect(await view()).toMatchObject({ onTheClock: "t1", clockMs: 40_000 });
  server.pass(40_000);
  await shows({ teams: [{ roster: [{ cardId: first }] }, { roster: [{ cardId: second }, {}] }, {}], clockMs: 60_000 });
  expect((await picksIn(league)).map(({ by }) => by)).toEqual(["clock", "queue", "computer", "computer", "queue"]);
  await commissioner.give({ type: "extendDeadline", seconds: 30 });
  expect(await league.draft()).toMatchObject({ onTheClock: "t1", clockMs: 90_000 });
});

test("a queue is its owner's alone, and a new invite erases it", async () => {
  const server = await serveInStillTime();
  const { leagueId, commissioner, ann, bob, view, pickable } = await startLeague(server, DRAFT);
  const cardIds = (await pickable()).slice(0, 2);
  const before = await view();
  await ann.give({ type: "setQueue", cardIds });
  expect(await view()).toEqual(before);
  expect(await ann.league.mine()).toMatchObject({ teams: [{ teamId: "t1", queue: cardIds }] });
  for (const other of [commissioner, bob]) {
    expect(JSON.stringify(await other.league.mine())).not.toContain(cardIds[0]);
    expect(await other.league.command({ type: "setQueue", teamId: "t1", cardIds })).toEqual(refusal("forbidden"));
  }
  expect(await ann.league.command({ type: "setQueue", cardIds: ["nobody"] })).toEqual(refusal("illegal", /nobody/));

  const { invite } = await commissioner.give({ type: "inviteAgain", teamId: "t1" });
  expect(await ann.league.command({ type: "pick", cardId: cardIds[0] })).toEqual(refusal("forbidden"));
  expect(await ann.api.me()).toMatchObject({ ok: true, leagues: [] });
  const again = await joinAs(server, leagueId, "Ann again", invite);
  expect(await again.league.mine()).toMatchObject({ teams: [{ teamId: "t1", queue: [] }] });
  await again.give({ type: "pick", cardId: cardIds[0] });
});
