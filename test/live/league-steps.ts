import { LeagueApi } from "@hotcorner/protocol/league-api";
import type { LeagueOrder } from "@hotcorner/protocol";
import { boxScore } from "@hotcorner/scorebook";
import { verifyLog } from "@hotcorner/scorebook/verify/verify";
import { expect } from "vitest";
import { eventually } from "../operations/viewer";
import { NEVER, ok, openTab, type Server } from "./ballpark";
import { newManager } from "./manager-steps";

export const CLUBS = ["1927-NYA", "1975-CIN", "1969-NYN", "2016-CHN"];
export const REAL = { name: "Greats", clubs: CLUBS, gamesPerTeam: 6 };
export const DRAFT = { name: "Friends", draft: { teams: 3, rounds: 14, pool: CLUBS.slice(0, 3) }, gamesPerTeam: 4 };

export async function joinAs(server: Server, leagueId: string, name: string, invite?: string) {
  const manager = await newManager(server, name);
  const league = new LeagueApi(manager.api, leagueId);
  if (invite) ok(await league.takeTeam({ invite }));
  return { ...manager, league, give: async (command: LeagueOrder) => ok(await league.command(command)) };
}

/** Ann has the first team and Bob the second. The commissioner has none. */
export async function formLeague(server: Server, terms: object = REAL, names = ["Ann", "Bob"]) {
  const manager = await newManager(server, "Commissioner");
  const { leagueId, teams } = ok(await manager.api.createLeague(terms));
  const office = new LeagueApi(manager.api, leagueId);
  const commissioner = {
    ...manager,
    league: office,
    give: async (command: LeagueOrder) => ok(await office.command(command)),
  };
  const managers = [];
  for (const [index, name] of names.entries()) managers.push(await joinAs(server, leagueId, name, teams[index].invite));
  const [ann, bob] = managers;
  const league = new LeagueApi(server.api, leagueId);
  const view = async () => ok(await league.view());
  return {
    ...{ leagueId, teams, commissioner, ann, bob, league, view },
    shows: (expected: object) => eventually(async () => expect(await view()).toMatchObject(expected)),
    schedule: async () => ok(await league.schedule()).games,
    /** Those whom the team on the clock may take. */
    pickable: async () => ok(await league.pool()).players.flatMap(({ cardId, barred }) => (barred ? [] : cardId)),
    /** Plays a game that is open to its end, by standing orders. */
    async playOut(gameId: string, ...keys: string[]) {
      const tabs = await Promise.all(keys.map((key) => openTab(server, gameId, key, NEVER)));
      return (await Promise.all(tabs.map((tab) => tab.playOut())))[0];
    },
  };
}

export async function startLeague(...args: Parameters<typeof formLeague>) {
  const league = await formLeague(...args);
  await league.commissioner.give({ type: "start" });
  return league;
}

/** Every game's log verifies, and the standings, schedule and statistics are what the box scores add up to. */
export async function expectBooksToBalance(server: Pick<Server, "api">, leagueId: string) {
  const league = new LeagueApi(server.api, leagueId);
  const [{ teams }, { games }, statistics] = [
    ok(await league.view()),
    ok(await league.schedule()),
    ok(await league.statistics()),
  ];
  const sums: Record<string, number> = {};
  const add = (name: string, count: number) => count && (sums[name] = (sums[name] ?? 0) + count);
  const played = games.filter(({ score }) => score);
  expect(new Set(played.map(({ gameId }) => gameId)).size).toBe(played.length);
  for (const game of played) {
    const { events } = ok(await server.api.events(game.gameId));
    expect(verifyLog(events)).toMatchObject({ status: "verified" });
    const box = boxScore(events);
    expect(game.score).toEqual({ visitor: box.visitor.R, home: box.home.R });
    for (const side of game.playoff ? [] : ["visitor", "home"]) {
      add(`${game[side]} ${box.winner === side ? "wins" : "losses"}`, 1);
      add(`${game[side]} runs`, box[side].R);
      add(`${game[side]} runsAllowed`, box[side === "home" ? "visitor" : "home"].R);
      for (const line of box[side].batting)
        for (const n of ["PA", "R", "H", "HR"]) add(`${game[side]} ${line.id} ${n}`, line[n]);
      for (const line of box[side].pitching)
        for (const n of ["outs", "R"]) add(`${game[side]} ${line.id} p${n}`, line[n]);
    }
  }
  const shown = [
    ...teams.flatMap((team) => ["wins", "losses", "runs", "runsAllowed"].map((n) => [`${team.teamId} ${n}`, team[n]])),
    ...statistics.batters.flatMap((row) =>
      ["PA", "R", "H", "HR"].map((n) => [`${row.teamId} ${row.cardId} ${n}`, row[n]]),
    ),
    ...statistics.pitchers.flatMap((row) => ["outs", "R"].map((n) => [`${row.teamId} ${row.cardId} p${n}`, row[n]])),
  ];
  expect(Object.fromEntries(shown.filter(([, count]) => count !== 0))).toEqual(sums);
  return played;
}
