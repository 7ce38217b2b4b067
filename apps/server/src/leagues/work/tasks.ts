/** What worker threads do for leagues. */
import { evolve, poolView, seasonOf, type League, type LeagueEvent } from "@hotcorner/competition";
import type { NewStream, StoredView } from "../../store/stream-records";
import type { LeagueSecrets } from "../stored/secrets";
import { viewsOf } from "../stored/views";
import { Progress, type Chore } from "./chore";
import { makeDueMoves, nameKeepers } from "./moves";
import { withLeague, type Behind, type LeagueAt } from "./replica";
import { simulateGames } from "./simulation";
import { zipSeason, type Download } from "./zip-season";

export { foundLeague } from "./founding";

interface Asked {
  readonly at: LeagueAt;
}

export interface Done {
  readonly events: readonly LeagueEvent[];
  readonly games: readonly NewStream[];
  /** After those events. */
  readonly views: readonly StoredView[];
}

const CHORES = { moves: makeDueMoves, keepers: nameKeepers, games: simulateGames };

export type ChoreName = keyof typeof CHORES;

export function doChore({ at, name, chore }: Asked & { name: ChoreName; chore: Chore }): Promise<Done> | Behind {
  return withLeague(at, async (league) => {
    const progress = new Progress(league, chore.now);
    const games = (await CHORES[name](progress, chore)) ?? [];
    const { events, state } = progress;
    return { events, games, views: viewsOf({ state, secrets: chore.secrets }, league.season) };
  });
}

/** For events that are not yet stored. */
export function leagueViews({
  at,
  events,
  secrets,
}: Asked & { events: readonly LeagueEvent[]; secrets: LeagueSecrets }): Pick<Done, "views"> | Behind {
  return withLeague(at, (league) => {
    const state = events.reduce((before, event) => evolve<League>(before, event), league);
    return { views: viewsOf({ state, secrets }, league.season) };
  });
}

export function leaguePool({ at }: Asked): { json: string } | Behind {
  return withLeague(at, (league) => ({ json: JSON.stringify(poolView(league)) }));
}

export function leagueZip({ at, ...download }: Asked & Download): { zip: Uint8Array } | Behind {
  return withLeague(at, (league) => ({ zip: zipSeason(seasonOf(league, download.season) as League, download) }));
}
