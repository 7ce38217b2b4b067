/** What worker threads do for leagues. */
import { evolve, poolView, seasonOf, type League, type LeagueEvent } from "@hotcorner/competition";
import type { Reply } from "@hotcorner/protocol";
import type { NewStream, StoredView } from "../../store/stream-records";
import type { LeagueSecrets } from "../stored/secrets";
import { viewsOf } from "../stored/views";
import { CommandBatch, type TaskContext, type UntimedCommand } from "./command-batch";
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

const JOBS = { moves: makeDueMoves, games: simulateGames };

export type JobName = keyof typeof JOBS;

function done(
  before: League,
  { events, state }: CommandBatch,
  { secrets }: TaskContext,
  games: Done["games"] = [],
): Done {
  return { events, games, views: events.length > 0 ? viewsOf({ state, secrets }, before.season) : [] };
}

export function runJob({ at, name, context }: Asked & { name: JobName; context: TaskContext }): Promise<Done> | Behind {
  return withLeague(at, async (league) => {
    const batch = new CommandBatch(league, context.now);
    return done(league, batch, context, (await JOBS[name](batch, context)) ?? []);
  });
}

/** Decides a person's command. It runs here because it may have to build a schedule, or two clubs. */
export function decideCommand({
  at,
  command,
  context,
}: Asked & { command: UntimedCommand; context: TaskContext }): Reply<Done> | Behind {
  return withLeague(at, (league): Reply<Done> => {
    const batch = new CommandBatch(league, context.now);
    // It is tried first, so that a start which is refused costs nothing.
    if (command.type === "start" && league.keepers && new CommandBatch(league, context.now).attempt(command).ok)
      nameKeepers(batch);
    const decision = batch.attempt(command);
    return decision.ok ? { ok: true, ...done(league, batch, context) } : decision;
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
