import { Api, type SeriesView } from "@hotcorner/protocol";
import {
  awaiting,
  committedDraws,
  completesBatter,
  decide,
  defaultAnswer,
  fold,
  opponent,
  type GameEvent,
  type Lineup,
  type Side,
} from "@hotcorner/rules";
import { beforeAll, expect, test } from "vitest";
import { eventually, MATCH } from "../operations/viewer";
import { startServer, type TestServer } from "../support/server";
import { withStore } from "../support/store";
import { NEVER, ofType, ok, openTab, refusal, Tab } from "./ballpark";
import { startSeries } from "./series-steps";
import { serveInStillTime } from "./still-time";

let server: TestServer;
beforeAll(async () => void (server = await startServer({ args: ["--no-rate-limit"] })));

/** A club's side in one game of the series. */
const sideIn = (view: SeriesView, game: number, club: Side) =>
  view.games[game].host === "home" ? club : opponent(club);

test("one invite seats a friend for the whole series, and works once", async () => {
  const { seriesId, invite, token } = ok(
    await server.api.createSeries({ ...MATCH, seat: "home", length: { bestOf: 5 } }),
  );
  expect(await server.api.series(seriesId)).toMatchObject({ status: "open", currentGameId: null });
  const claim = (claimId: string, given = invite!) =>
    server.api.takeSeriesSeat(seriesId, { invite: given, name: "V", claimId });
  expect(await claim("a", "a guess")).toEqual(refusal("bad_invite"));
  const claims = await Promise.all([claim("a"), claim("b")]);
  const won = claims.findIndex((reply) => reply.ok);
  expect(claims[1 - won]).toEqual(refusal("seat_taken"));
  expect(await claim("ab"[won])).toEqual(claims[won]);
  expect(await server.api.seriesSeat(seriesId, token)).toEqual({ ok: true, seat: "home", seats: ["home"] });

  const views = await Promise.all([1, 2, 3].map(() => server.api.series(seriesId)));
  expect(new Set(views.map((view) => ok(view).currentGameId)).size).toBe(1);
  for (const secret of [token, invite, ok(claims[won]).token, "Hash"])
    expect(JSON.stringify(views)).not.toContain(secret);
});

test("a best of seven goes 2-3-2, survives crashes, ends at four wins and adds up", async () => {
  const series = await startSeries(server, { length: { bestOf: 7 } });
  const hosts = (await series.view()).games.map(({ host }) => host[0]);
  expect(hosts.join("")).toBe("hhvvvhh");
  await series.playGame();
  await server.restart();
  await series.sitDown();
  await server.restart();
  while ((await series.view()).status !== "over") await series.playGame();

  const view = await series.view();
  const finals = series.logs.map(fold);
  expect(view).toMatchObject({ currentGameId: null, wins: { [view.winner!]: 4 }, games: { length: finals.length } });
  for (const club of ["home", "visitor"] as const) {
    const sides = finals.map((_, game) => sideIn(view, game, club));
    const runs = finals.reduce((sum, { score }, game) => sum + score[sides[game]], 0);
    for (const [game, { fixture, seats }] of finals.entries()) {
      expect(fixture.clubs[sides[game]].id).toBe(MATCH[club]);
      expect(seats[sides[game]]!.name.toLowerCase()).toBe(club);
    }
    expect(view.wins[club]).toBe(finals.filter(({ result }, game) => result!.winner === sides[game]).length);
    expect(view.totals[club]).toMatchObject({ games: finals.length, R: runs });
    expect(view.totals[club].batting.reduce((sum, line) => sum + line.R, 0)).toBe(runs);
  }
});

test("a starter needs rest, in his own club's dugout when the park changes, and cannot be started", async () => {
  const series = await startSeries(server, {});
  const first = ofType(await series.playGame(), "LineupSet").find(({ side }) => side === "home")!.lineup;
  const { availability, names } = await series.view();
  expect(availability.home[first.pitcher]).toEqual({ out: expect.stringMatching(/resting/) });
  expect(names.home[first.pitcher]).toMatch(/\w/);
  const [reds] = await series.sitDown();
  const { seat, prompt } = await reds.until((view) => view.prompt);
  expect([seat, prompt!.choices]).toMatchObject(["visitor", { out: expect.arrayContaining([first.pitcher]) }]);
  expect(await reds.answer({ type: "setLineup", lineup: first })).toEqual(refusal("illegal", /resting/));
  await reds.reply();
});

test("a reliever who has worked long is not fresh the next day", async () => {
  const series = await startSeries(server, { length: { games: 4 } });
  const [reds, yankees] = await series.sitDown();
  void yankees.playOut();
  ok(await reds.setOrders({ ...NEVER, stop: "always" }));
  while ((await reds.until((view) => view.prompt)).prompt!.kind !== "defense" || reds.state.inning < 2)
    await reds.reply();
  const { teams, fixture } = reds.state;
  const { id } = fixture.clubs.home.pitchers.findLast(({ id }) => teams.home.bench.includes(id))!;
  await reds.reply({ type: "relieve", pitcher: id });
  ok(await reds.setOrders(NEVER));
  await reds.playOut();
  expect((await series.view()).availability.home[id]).toEqual({ out: "resting after long relief" });
});

test.each([true, false])(
  "a part-timer who plays every day is stopped only under limits (%s)",
  async (limitPlayingTime) => {
    const series = await startSeries(server, { length: { games: 4 }, limitPlayingTime });
    const tabs = await series.sitDown();
    const { prompt } = await tabs[0].until((view) => view.prompt);
    const { lineup } = prompt!.default as { lineup: Lineup };
    const [star] = tabs[0].state.fixture.clubs.home.batters.toSorted((a, b) => a.playingTime - b.playingTime);
    const order = lineup.order.with(0, { ...lineup.order[0], player: star.id });
    await tabs[0].reply({ type: "setLineup", lineup: { ...lineup, order } });
    const [log] = await Promise.all(tabs.map((tab) => tab.playOut()));
    const turns = ofType(log, "PlayMade").filter((play) => play.batter === star.id && completesBatter(play));
    expect(turns.length).toBeGreaterThanOrEqual(3);
    const status = (await series.view()).availability.home[star.id];
    expect(status).toEqual(limitPlayingTime ? { out: expect.stringMatching(/playing time/) } : undefined);
  },
);

/** Stacks the deck: with its secret in hand, works out a nonce under which the first play hurts someone. */
function nonceThatHurts(log: readonly GameEvent[], secret: string) {
  const waiting = fold(log);
  const hurts = (nonce: string) => {
    const draws = committedDraws(secret, waiting.fixture.gameId, { home: nonce, visitor: "tab" });
    let { state, events } = decide(waiting, { type: "sit", side: "home", name: "Home", nonce }, draws);
    while (!events.some(({ type }) => type === "PlayMade")) {
      const [side] = awaiting(state);
      ({ state, events } = decide(state, { ...defaultAnswer(state, side), side }, draws));
    }
    return events.some((event) => event.removed?.games > 0);
  };
  return Array.from({ length: 50_000 }, (_, count) => String(count)).find(hurts);
}

test("an injury keeps a player out of the next game", async () => {
  const seeded = await serveInStillTime();
  const series = await startSeries(seeded, { rules: { switches: { clutch: true } } });
  const gameId = (await series.view()).currentGameId!;
  (await openTab(seeded, gameId, series.tokens[1])).close();
  let stored;
  await seeded.restart(0, async () => void (stored = await withStore(seeded, (store) => store.streams.load(gameId))));
  const nonce = nonceThatHurts(stored.events, stored.secrets.drawSecret);
  await new Tab({ url: seeded.url, gameId, token: series.tokens[0], nonce }).until((view) => view.seat);
  const hurt = ofType(await series.playGame(), "PlayMade")[0].removed;
  const view = await series.view();
  const club = sideIn(view, 0, hurt!.side);
  expect(view.availability[club][hurt!.player]).toEqual({ out: "injured" });
  const next = await series.playGame();
  expect(next[0]).toMatchObject({ status: { [sideIn(view, 1, club)]: { [hurt!.player]: { out: "injured" } } } });
  expect(ofType(next, "LineupSet").find(({ side }) => side === sideIn(view, 1, club))!.roster).not.toContain(
    hurt!.player,
  );
});

test.each(["home", "visitor"] as const)(
  "the %s manager plays every game of a set against the computer",
  async (seat) => {
    const series = await startSeries(server, { seat, opponent: "computer", length: { games: 2 } });
    const logs = [await series.playGame(), await series.playGame()];
    const computers = logs.map((log) => ofType(log, "ManagerSeated").find(({ computer }) => computer)!.side);
    expect(computers).toEqual([opponent(seat), seat]);
    const { status, wins, winner } = await series.view();
    expect([status, wins.home + wins.visitor, winner === null]).toEqual(["over", 2, wins.home === 1]);
    expect(server.logs()).not.toContain('"level":"error"');
  },
);

test("a game that is resigned before its lineups counts, and has no rematch", async () => {
  const series = await startSeries(server, {});
  for (const game of [1, 2]) {
    const [reds] = await series.sitDown();
    ok(await reds.resign());
    expect((await series.view()).wins).toEqual({ home: 0, visitor: game });
    expect(await server.api.rematch(reds.place.gameId, { token: series.tokens[0] })).toEqual(refusal("illegal"));
  }
  expect(await series.view()).toMatchObject({ status: "over", winner: "visitor" });
});

test("a series of no usual length, or under rules that conflict, is refused", async () => {
  const create = (settings: object) =>
    server.api.createSeries({ ...MATCH, seat: "home", length: { bestOf: 3 }, ...settings });
  expect(await create({ length: { bestOf: 4 } })).toEqual(refusal("malformed", /3, 5 or 7/));
  expect(await create({ rules: { switches: { bf: false } } })).toEqual(refusal("conflicting_switches"));
  expect(await server.api.series("none")).toEqual(refusal("unknown_series"));
});

test("a series that is read once a game has ended already counts it, and names the next", async () => {
  const series = await startSeries(server, { length: { games: 6 } });
  for (let played = 1; played < 6; played++) {
    const [tab] = await series.sitDown();
    void tab.resign();
    await tab.until((view) => ofType(view.events, "GameEnded").length);
    const { wins, currentGameId, games } = await series.view();
    expect([wins.visitor, currentGameId]).toEqual([played, games[played].game!.gameId]);
  }
});

test("its next game is made without anyone reading it, with the orders that each manager left", async () => {
  const { key } = ok(await server.api.createManager({ name: "Sparky" }));
  const api = new Api(server.url, key);
  const series = await startSeries({ ...server, api }, { opponent: "computer" });
  await series.playGame();
  const next = await eventually(
    async () => ok(await api.me()).games.find(({ series }) => series?.game === 2) ?? expect.unreachable(),
  );
  expect((await openTab(server, next.gameId, key)).view).toMatchObject({ seat: "visitor", table: { orders: NEVER } });
});

test("every game is set in the first home club's season, and in its own host's park", async () => {
  const series = await startSeries(server, { length: { games: 2 }, rules: { switches: { era: true, parks: true } } });
  const logs = [await series.playGame(), await series.playGame()];
  expect(logs.map(([created]) => created)).toMatchObject([
    { setting: { season: 1975, park: { id: "1975-CIN" } } },
    { setting: { season: 1975, park: { id: "1927-NYA" } } },
  ]);
});
