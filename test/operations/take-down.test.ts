import { execFile } from "node:child_process";
import { verifyLog } from "@hotcorner/scorebook/verify/verify";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { finishedGame, NEVER, ok, openTab, refusal, startGame } from "../live/ballpark";
import { expectBooksToBalance, formLeague, REAL, startLeague } from "../live/league-steps";
import { newManager } from "../live/manager-steps";
import { BIN, hotcorner, scratch } from "../support/hotcorner";
import { startServer, type TestServer } from "../support/server";
import { needsPostgres, startPostgres } from "../support/services";
import { eventually, MATCH } from "./viewer";

const RUDE = 'Rude "Word" 100%';
const shown = (reply: unknown) => JSON.stringify(reply).includes(JSON.stringify(RUDE).slice(1, -1));

describe.each(["SQLite", ...(needsPostgres() ? ["PostgreSQL"] : [])])("on %s, while the server runs", (database) => {
  let server: TestServer;
  let postgres;
  beforeAll(async () => {
    postgres = database === "PostgreSQL" ? await startPostgres() : null;
    server = await startServer({ args: postgres ? ["--database-url", await postgres.database()] : [] });
  });
  afterAll(async () => void (await server.kill(), await postgres?.remove()));

  const takeDown = (...args: string[]) =>
    new Promise((done) =>
      execFile(process.execPath, [BIN, "take-down", ...args, "--data", server.data, ...server.args], (_, out, error) =>
        done(out + error),
      ),
    );

  test("a name leaves its manager, games, series, league and chat, which play on and still verify", async () => {
    const rude = await newManager(server, RUDE);
    const [over, live] = [await finishedGame(server, { name: RUDE }), await startGame(server, { name: RUDE })];
    ok(await live.home.say("Hello"));
    const { seriesId } = ok(await rude.api.createSeries({ ...MATCH, name: RUDE, length: { bestOf: 3 } }));
    const league = await startLeague(server, REAL, [RUDE, "Bob"]);
    expect(await takeDown("name", RUDE)).toMatch(/^Found: 2 managers.*Nothing has changed/);
    expect(shown(await server.api.game(over.gameId))).toBe(true);

    expect(await takeDown("name", RUDE, "--yes")).toMatch(/^Taken down: (?=.*2 games)(?=.*1 series)(?=.*1 league)/);
    const tabs = await Promise.all(Object.values(live.tokens).map((token) => openTab(server, live.gameId, token)));
    for (const tab of tabs) ok(await tab.setOrders(NEVER));
    await tabs[0].playOut();
    await league.commissioner.give({ type: "simulate" });
    await league.shows({ status: "over" });
    const logs = [await over.log(), await live.log()];
    expect(logs.map((log) => verifyLog(log).status)).toEqual(["verified", "verified"]);
    const [{ gameId }] = await expectBooksToBalance(server, league.leagueId);
    const pages = [
      rude.api.me(),
      server.api.lobby(),
      server.api.series(seriesId),
      league.view(),
      league.league.transactions(),
      server.api.events(gameId),
    ];
    expect([...logs, tabs[0].view, ...(await Promise.all(pages))].filter(shown)).toEqual([]);
    expect(await takeDown("name", RUDE)).toMatch(/Nothing has that name/);
  });

  test("a chat line goes, and the others stay", async () => {
    const game = await startGame(server);
    for (const text of ["Good luck", "You SWINE, sir"]) ok(await game.home.say(text));
    expect(await takeDown("chat", "swine", "--yes")).toMatch(/^Taken down: 1 chat line\./);
    const { view } = await openTab(server, game.gameId, game.tokens.visitor);
    expect(view.chat.map(({ text }) => text)).toEqual(["Good luck"]);
    await game.step();
  });

  async function upload(clubName: string) {
    const file = async (name) => ({
      name: `${name}.csv`,
      bytes: Buffer.from(await (await fetch(server.api.cardFileUrl("1975-CIN", name))).arrayBuffer()),
    });
    return ok(await server.api.uploadClub(await file("batters"), await file("pitchers"), clubName)).club;
  }

  test("a club goes, and its games lose its names alone", async () => {
    const club = await upload(RUDE);
    const [own, other] = [await finishedGame(server, { home: club.id }), await finishedGame(server)];
    expect(await takeDown("club", club.id, "--yes")).toMatch(/^Taken down: 1 game and 1 club/);
    expect(await server.api.club(club.id)).toEqual(refusal("unknown_club"));
    const log = await own.log();
    expect([shown(log), JSON.stringify(log).includes("Johnny Bench"), verifyLog(log).status]).toEqual([
      false,
      false,
      "verified",
    ]);
    expect(JSON.stringify(await other.log())).toContain("Johnny Bench");
  });

  test("a league's teams that are named after a club lose its name, and play on", async () => {
    const club = await upload("Foul Mouths");
    const league = await startLeague(server, { ...REAL, clubs: [club.id, club.id, "1927-NYA", "1969-NYN"] });
    await league.commissioner.give({ type: "simulate", throughDay: 1 });
    await eventually(async () => expect((await league.schedule()).filter(({ score }) => score)).toHaveLength(2));
    expect(await takeDown("club", club.id, "--yes")).toMatch(/^Taken down: .*1 league/);
    expect((await league.view()).teams.map(({ name }) => name)).toEqual([
      "Club removed",
      "Club removed (2)",
      "1927 New York Yankees",
      "1969 New York Mets",
    ]);
    await league.commissioner.give({ type: "simulate" });
    await league.shows({ status: "over" });
    const games = await expectBooksToBalance(server, league.leagueId);
    const logs = games.map(({ gameId }) => server.api.events(gameId));
    const pages = await Promise.all([league.view(), league.league.transactions(), league.ann.api.me(), ...logs]);
    expect(JSON.stringify(pages)).not.toContain("Foul Mouths");
  });

  test("an upload's name takes the upload with it, from its league too", async () => {
    const [club, other] = [await upload("Potty Mouths"), await upload("Potty Mouths II")];
    const league = await startLeague(server, { ...REAL, clubs: [club.id, club.id, other.id, "1969-NYN"] });
    const names = async () => (await league.view()).teams.slice(0, 3).map(({ name }) => name);
    expect(await names()).toEqual(["Potty Mouths", "Potty Mouths (2)", "Potty Mouths II"]);
    expect(await takeDown("name", "Potty Mouths")).toMatch(/^Found: 1 league and 1 club\./);
    expect(await takeDown("name", "Potty Mouths", "--yes")).toMatch(/^Taken down: 1 league and 1 club\./);
    expect(await names()).toEqual(["Club removed", "Club removed (2)", "Potty Mouths II"]);
    expect(await server.api.club(club.id)).toEqual(refusal("unknown_club"));
    ok(await server.api.club(other.id));
  });

  test("a club or a league is found by the address of its page", async () => {
    const [club, { leagueId }] = [await upload("Pasted"), await formLeague(server)];
    expect(await takeDown("club", `${server.url}/clubs/${club.id}/print`)).toMatch(/^Found: 1 club\./);
    expect(await takeDown("league", `${server.url}/l/${leagueId}#invite=0`)).toMatch(/^Found: 1 league\./);
  });

  test("a league goes with its games, and another stays", async () => {
    const [doomed, kept] = [await startLeague(server), await formLeague(server)];
    await doomed.commissioner.give({ type: "simulate", throughDay: 1 });
    const played = await eventually(async () => {
      const games = (await doomed.schedule()).filter(({ score }) => score);
      return (expect(games).toHaveLength(2), games);
    });
    expect(await takeDown("league", "%", "--yes")).toMatch(/no league with that id/);
    expect(await takeDown("league", doomed.leagueId, "--yes")).toMatch(/^Taken down: 1 league and 2 games/);
    expect([await doomed.league.view(), await doomed.league.draft()]).toEqual([
      refusal("unknown_league"),
      refusal("unknown_league"),
    ]);
    expect(await server.api.game(played[0].gameId)).toEqual(refusal("unknown_game"));
    await kept.shows({ status: "forming" });
  });
});

test("with no database or no text, it says so", () => {
  expect(hotcorner("take-down", "name", "x", "--data", scratch())).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/no database/),
  });
  expect(hotcorner("take-down", "chat", " ")).toMatchObject({ status: 2, stderr: expect.stringMatching(/Say which/) });
});
