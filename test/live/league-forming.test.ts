import { LeagueApi } from "@hotcorner/protocol/league-api";
import { writeLahman } from "@hotcorner/cards/testing/invented-league";
import { expect, test } from "vitest";
import { eventually, post } from "../operations/viewer";
import { hotcorner, scratch } from "../support/hotcorner";
import { ok, refusal } from "./ballpark";
import { CLUBS, DRAFT, formLeague, joinAs, REAL, startLeague } from "./league-steps";
import { follow, followMe, newManager } from "./manager-steps";
import { DAY_MS, serveInStillTime } from "./still-time";

const bearing = ({ key }) => ({ authorization: `Bearer ${key}` });

test("the creator is commissioner with no team, an invite works once, and a repeated creation makes nothing", async () => {
  const server = await serveInStillTime();
  const [ann, bob] = [await newManager(server, "Ann"), await newManager(server, "Bob")];
  const url = `${server.url}/api/leagues`;
  expect(await post(url, REAL)).toMatchObject({ status: 401 });
  const made = await post(url, { ...REAL, requestId: "one" }, bearing(ann));
  expect(made).toMatchObject({ status: 201, teams: CLUBS.map(() => ({ invite: expect.any(String) })) });
  const { leagueId, teams } = made;
  expect(ok(await ann.api.me()).leagues).toMatchObject([{ leagueId, commissioner: true, teams: [], myTurn: false }]);

  const take = (manager, body) => post(`${url}/${leagueId}/seats`, body, bearing(manager));
  const claim = { invite: teams[1].invite, claimId: "mine" };
  expect([await take(bob, claim), await take(bob, claim)]).toEqual([0, 1].map(() => ({ status: 201, teamId: "t2" })));
  expect(await take(ann, claim)).toMatchObject({ status: 409, error: { code: "seat_taken" } });
  expect(await take(bob, { invite: teams[1].invite })).toMatchObject({ status: 409 });
  expect(await take(ann, { invite: "a guess" })).toMatchObject({ status: 403, error: { code: "bad_invite" } });
  const raced = await Promise.all([ann, bob].map((each) => take(each, { invite: teams[0].invite })));
  expect(raced.map(({ status }) => status).sort()).toEqual([201, 409]);

  expect(await post(url, { ...REAL, requestId: "one" }, bearing(ann))).toEqual(made);
  expect((await post(url, { ...REAL, requestId: "one" }, bearing(bob))).leagueId).not.toBe(leagueId);
  expect(ok(await new LeagueApi(ann.api, leagueId).mine()).invites).toEqual(teams.slice(2));
  expect(ok(await new LeagueApi(bob.api, leagueId).mine()).invites).toEqual([]);
  ok(await new LeagueApi(ann.api, leagueId).command({ type: "start" }));
  expect(await take(bob, { invite: teams[2].invite })).toMatchObject({ status: 403 });
});

test.each([
  [{ ...REAL, ...DRAFT }, "malformed", /either clubs or draft/],
  [{ ...REAL, clubs: ["1927-NYA"] }, "illegal", /number of teams/],
  [{ ...REAL, clubs: ["1927-NYA", "1927-XXX"] }, "unknown_club", /1927-XXX/],
  [{ ...REAL, clubs: [1902] }, "unknown_club", /1902 has not been imported/],
  [{ ...REAL, divisions: ["East"] }, "malformed", /each of the 4 teams/],
  [{ ...DRAFT, draft: { ...DRAFT.draft, teams: 30 } }, "illegal", /pool/],
])("a league that cannot be played is refused, with the cause (%#)", async (terms, code, message) => {
  const ann = await newManager(await serveInStillTime(), "Ann");
  expect(await ann.api.createLeague(terms)).toEqual(refusal(code, message));
  expect(ok(await ann.api.me()).leagues).toEqual([]);
});

test("a command that is not his to give gets 403, and a repeated one its first answer, even after a restart", async () => {
  const server = await serveInStillTime();
  const { leagueId, commissioner, ann, bob, view, schedule } = await formLeague(server);
  const give = (who, command, commandId = "same") =>
    post(`${server.url}/api/leagues/${leagueId}/commands`, { commandId, command }, bearing(who));
  const stranger = await newManager(server, "Stranger");
  for (const who of [ann, stranger]) expect(await give(who, { type: "start" })).toMatchObject({ status: 403 });
  expect(await give(commissioner, { type: "dance" })).toMatchObject({ status: 400 });
  const started = await give(commissioner, { type: "start" });
  expect(started).toMatchObject({ status: 200 });
  const { number } = (await schedule()).find((game) => [game.visitor, game.home].includes("t1"));
  expect(await give(commissioner, { type: "play", number }, "other")).toMatchObject({ status: 403 });
  const opened = await give(ann, { type: "play", number });
  const invited = await give(commissioner, { type: "inviteAgain", teamId: "t2" }, "invite");
  expect([opened.gameId, invited.invite]).toEqual([expect.any(String), expect.any(String)]);
  const { seq } = await view();

  await server.restart();
  expect(await give(commissioner, { type: "start" })).toEqual(started);
  expect(await give(ann, { type: "play", number })).toEqual(opened);
  expect(await give(commissioner, { type: "inviteAgain", teamId: "t2" }, "invite")).toEqual(invited);
  expect(await give(bob, { type: "inviteAgain", teamId: "t2" }, "invite")).toMatchObject({ status: 403 });
  expect(await view()).toMatchObject({ seq });
});

test("the office can be passed on, and a manager who is merged keeps it and his team", async () => {
  const server = await serveInStillTime();
  const { leagueId, commissioner, ann, league } = await formLeague(server);
  const feed = followMe(server, commissioner.key);
  await feed.shows({ leagues: [{ leagueId }] });
  await commissioner.give({ type: "passOffice", teamId: "t1" });
  await feed.shows({ leagues: [] });
  expect(await commissioner.league.command({ type: "start" })).toEqual(refusal("forbidden"));
  const phone = await joinAs(server, leagueId, "Ann's phone");
  ok(await phone.api.merge(ann.key));
  expect(ok(await phone.api.me()).leagues).toMatchObject([{ commissioner: true, teams: [{ teamId: "t1" }] }]);
  await phone.give({ type: "start" });
  expect(ok(await league.transactions()).transactions).toContainEqual(
    expect.objectContaining({ type: "OfficePassed" }),
  );
});

test("a league that never starts expires, and one that has started does not", async () => {
  const server = await serveInStillTime({ limits: { sweepMs: 20 } });
  const [idle, started] = [await formLeague(server), await startLeague(server)];
  const feed = followMe(server, idle.ann.key);
  await feed.shows({ leagues: [{ status: "forming" }] });
  server.pass(30 * DAY_MS);
  await feed.shows({ leagues: [] });
  expect(await idle.league.view()).toEqual(refusal("unknown_league"));
  expect(await idle.commissioner.league.command({ type: "start" })).toEqual(refusal("unknown_league"));
  expect(await started.view()).toMatchObject({ status: "season" });
});

test("anyone can follow a league and read its chat, and only its members can write", async () => {
  const server = await serveInStillTime();
  const { leagueId, commissioner, ann } = await formLeague(server);
  ok(await ann.league.say("Play <ball>"));
  let lines;
  const feed = follow(server, (client, listener) => client.league(leagueId, listener, (chat) => (lines = chat.lines)));
  await feed.shows({ status: "forming" });
  await commissioner.give({ type: "start" });
  await feed.shows({ status: "season" });
  ok(await commissioner.league.say("Good luck"));
  expect(await (await joinAs(server, leagueId, "Stranger")).league.say("Hello")).toEqual(refusal("forbidden"));
  await eventually(() =>
    expect(lines).toMatchObject([
      { teamId: "t1", name: "Ann", text: "Play <ball>" },
      { teamId: null, name: "Commissioner" },
    ]),
  );
  await follow(server, (client, listener) => client.league("nothing", listener)).shows(refusal("unknown_league"));
});

test("a year stands for an imported season's clubs, whose players come with their real statistics", async () => {
  const [data, lahman] = [scratch(), scratch()];
  writeLahman(lahman);
  expect(hotcorner("import", lahman, "--data", data).status).toBe(0);
  const server = await serveInStillTime({ data });
  const { clubs } = ok(await server.api.searchClubs("1990-"));
  const real = await formLeague(server, { name: "Replay", clubs: [1990], gamesPerTeam: 2 }, []);
  const { teams } = await real.view();
  expect(teams.map(({ clubId }) => clubId).sort()).toEqual(clubs.map(({ id }) => id).sort());
  const [{ id, H }] = ok(await server.api.club(teams[0].clubId)).statistics.batting;
  expect(await real.league.player(`${teams[0].clubId}-${id}`)).toMatchObject({ card: { real: { batting: { H } } } });

  const drafted = await formLeague(server, { ...DRAFT, draft: { teams: 2, rounds: 20, pool: [1990] } }, []);
  const people = new Set(teams.flatMap(({ roster }) => roster.map(({ cardId }) => cardId.split("-")[2])));
  expect(await drafted.pickable()).toHaveLength(people.size);
});

test("1941 can be replayed with no import, in its two leagues and with no real statistics", async () => {
  const server = await serveInStillTime();
  expect(await server.api.seasons()).toMatchObject({
    seasons: [{ year: 1941, clubs: 16, games: 154, imported: false }],
  });
  expect(await server.api.season(1927)).toEqual(refusal("not_found", /not been imported/));
  const { clubs } = ok(await server.api.season(1941));
  const { view, league } = await formLeague(server, { name: "Replay", clubs: [1941], gamesPerTeam: 154 }, []);
  expect((await view()).teams).toMatchObject(clubs.map(({ id, league }) => ({ clubId: id, circuit: league })));
  const { card, teams } = ok(await league.player("1941-BOS-willite01"));
  expect([card.real, teams[0].usage.estimated]).toEqual([undefined, true]);
});

test("one manager's commands to a league are bounded, and another's are not stopped by them", async () => {
  const { ann, bob } = await formLeague(await serveInStillTime({ limits: { leagueCommands: 2 } }));
  const command = { type: "allowPlayAlone", allow: true } as const;
  for (const commandId of ["one", "two", "two"]) ok(await ann.league.command(command, commandId));
  expect(await ann.league.command(command)).toEqual(refusal("too_large"));
  await bob.give(command);
});
