import { History } from "@hotcorner/retrosheet/history";
import { writeInventedApril } from "@hotcorner/retrosheet/testing/invented-history";
import { playerOf, SIDES } from "@hotcorner/rules";
import { beforeAll, expect, test } from "vitest";
import { ofType, ok, openTab, refusal } from "../live/ballpark";
import { expectBooksToBalance, startLeague } from "../live/league-steps";
import { newManager } from "../live/manager-steps";
import { hotcorner, scratch } from "../support/hotcorner";
import { startServer, type TestServer } from "../support/server";

const AS_PLAYED = { name: "1941", clubs: [1941], gamesPerTeam: 154, asPlayed: true };
let server: TestServer;

beforeAll(async () => {
  server = await startServer();
  const { api } = await newManager(server, "Early");
  expect(await api.createLeague(AS_PLAYED)).toEqual(refusal("illegal", /have 0 games here.*1941eve\.zip/));
  expect(await api.createLeague({ ...AS_PLAYED, clubs: ["1927-NYA", "1975-CIN"] })).toEqual(
    refusal("malformed", /one year/),
  );
  hotcorner("import", writeInventedApril(scratch(), [15, 15, 30]), "--data", server.data);
});

test("a season as it was played has its real days, starters and lineups, through a restart", async () => {
  const real = new History(server.data).games(1941).map((game) => game.open().game);
  const { leagueId, ann, commissioner, schedule, shows, view } = await startLeague(server, AS_PLAYED, ["Ann"]);
  expect((await view()).plan).toMatchObject({ asPlayed: true, usagePercent: null });
  const days = (await schedule()).map(({ day }) => day);
  expect(days).toEqual(real.map(({ date }) => Number(date.slice(8)) - 14));
  await server.restart();

  const { number } = (await schedule()).find(({ visitor, home }) => [visitor, home].includes("t1"))!;
  const tab = await openTab(server, (await ann.give({ type: "play", number })).gameId!, ann.key);
  await tab.playOut();
  await commissioner.give({ type: "simulate" });
  await shows({ status: "over" });

  for (const [at, { gameId }] of (await schedule()).entries()) {
    const { events } = ok(await server.api.events(gameId!));
    const [{ clubs }] = ofType(events, "GameCreated");
    expect(SIDES.map((side) => clubs[side].retroId)).toEqual(SIDES.map((side) => real[at].clubs[side]));
    // An export numbers a man afresh for his second club.
    for (const { side, lineup } of ofType(events, "LineupSet")) {
      const started = lineup.order.map(({ player, position }) => [
        playerOf(clubs[side], player).retroId!.slice(0, 5),
        position,
      ]);
      expect(started).toEqual(
        real[at].starters
          .filter((entry) => entry.side === side)
          .map(({ player, position }) => [player.slice(0, 5), position]),
      );
    }
  }
  await expectBooksToBalance(server, leagueId);
});

test("a man who had not yet joined his club is out", async () => {
  const real = new History(server.data).games(1941).map((game) => game.open());
  const { ann, schedule } = await startLeague(server, AS_PLAYED, ["Ann"]);
  const { number } = (await schedule()).find(({ visitor, home }) => [visitor, home].includes("t1"))!;
  const { events } = ok(await server.api.events((await ann.give({ type: "play", number })).gameId!));
  const [{ clubs, status }] = ofType(events, "GameCreated");
  const out = SIDES.flatMap((side) =>
    Object.keys(status![side]).map((id) => [side, playerOf(clubs[side], id).retroId, status![side][id].out]),
  );
  const last = real.findLast(({ game }) => game.clubs.home === clubs.home.retroId)!;
  const late = SIDES.flatMap((side) =>
    last.sides[side].men
      .filter(({ id }) => !real[number - 1].sides[side].men.some((man) => man.id === id))
      .map(({ id }) => [side, id, "elsewhere"]),
  );
  expect(late.length).toBeGreaterThan(0);
  expect(out.sort()).toEqual(late.sort());
});
