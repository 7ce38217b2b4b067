import { LeagueApi } from "@hotcorner/protocol/league-api";
import { Api, type LeagueOrder } from "@hotcorner/protocol";
import { expect } from "vitest";
import { ok, openTab, NEVER } from "../live/ballpark";
import { DRAFT, expectBooksToBalance, formLeague, startLeague } from "../live/league-steps";
import { eventually } from "../operations/viewer";
import type { TestServer } from "../support/server";

export type RecordedLeagues = Awaited<ReturnType<typeof recordLeagues>>;

/** What its pages showed, less the times that move. */
async function pagesOf(api: Api, leagueId: string, season?: number) {
  const league = new LeagueApi(api, leagueId);
  const { clockMs: _, ...view } = ok(await league.view({ season }));
  const pages = ["schedule", "statistics", "leaders", "transactions"] as const;
  return { view, rest: await Promise.all(pages.map(async (page) => ok(await league[page]({ season })))) };
}

/** A draft league in its second draft, and a league of imported clubs in mid-season with a game open. */
export async function recordLeagues(server: TestServer) {
  const drafted = await startLeague(server, { ...DRAFT, playoffs: { teams: 2, bestOf: 3 } });
  const [first] = await drafted.pickable();
  await drafted.ann.give({ type: "pick", cardId: first });
  await drafted.commissioner.give({ type: "finishDraft" });
  await drafted.commissioner.give({ type: "simulate" });
  await drafted.shows({ status: "over" });
  await drafted.commissioner.give({ type: "nextSeason", keepers: 2 });
  await drafted.ann.give({ type: "keep", cardIds: [first] });
  await drafted.commissioner.give({ type: "start" });
  await drafted.ann.give({ type: "setQueue", cardIds: (await drafted.pickable()).slice(0, 3) });
  ok(await drafted.ann.league.say("Play ball"));

  const real = await formLeague(server, { name: "Replay", clubs: [1990], gamesPerTeam: 12 });
  await real.commissioner.give({ type: "start" });
  const [give, get] = (await real.view()).teams.map(({ roster }) => roster.map(({ cardId }) => cardId));
  const offer = (index: number): LeagueOrder => ({
    type: "proposeTrade",
    to: "t2",
    give: [give[index]],
    get: [get[index]],
  });
  await real.bob.give({ type: "acceptTrade", tradeId: (await real.ann.give(offer(0))).tradeId });
  await real.ann.give(offer(1));
  await real.ann.give({ type: "setInstructions", instructions: { inactive: give.slice(2, 3), hook: 1, steal: -2 } });
  await real.commissioner.give({ type: "simulate", throughDay: 2 });
  await real.shows({ simulation: null });
  await real.bob.give({ type: "allowPlayAlone", allow: true });
  const { gameId } = await real.ann.give({ type: "play", number: (await real.view()).teams[0].nextGame, alone: true });

  const kept = async ({ leagueId, commissioner, ann }: typeof real) => ({
    ...{ leagueId, commissioner: commissioner.key, ann: ann.key },
    mine: ok(await ann.league.mine()),
    chat: ok(await ann.league.chat()),
    firstSeason: await pagesOf(server.api, leagueId, 1),
  });
  return { leagues: [await kept(drafted), await kept(real)], openGame: { gameId, key: real.ann.key } };
}

/** Each shows what it showed, and is then played to a champion. */
export async function expectLeaguesToGoOn(server: TestServer, { leagues, openGame }: RecordedLeagues) {
  for (const { leagueId, ann, mine, chat, firstSeason } of leagues) {
    const league = new LeagueApi(new Api(server.url, ann), leagueId);
    expect([await league.mine(), await league.chat()]).toMatchObject([mine, chat]);
    expect(await pagesOf(server.api, leagueId, 1)).toMatchObject(firstSeason);
  }
  await (await openTab(server, openGame.gameId, openGame.key, NEVER)).playOut();
  for (const { leagueId, commissioner } of leagues) {
    const league = new LeagueApi(new Api(server.url, commissioner), leagueId);
    if (ok(await league.view()).status === "drafting") ok(await league.command({ type: "finishDraft" }));
    ok(await league.command({ type: "simulate" }));
    await eventually(async () => expect(await league.view()).toMatchObject({ status: "over" }));
    await expectBooksToBalance(server, leagueId);
  }
}
