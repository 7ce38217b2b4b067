import { seasonOf, type League } from "@hotcorner/competition";
import { z } from "zod";
import { parseJson, readable, readStored } from "../errors/read-stored";
import { Refusal } from "../errors/refusal";
import { summaryIn } from "../games/summary";
import { isId } from "../runtime/tokens";
import type { Services } from "../streams/services";
import { clockEnd, type LeagueClock } from "./clock";
import type { HostedLeague } from "./hosted-league";
import type { Leagues } from "./leagues";
import { unknownLeague } from "./stored/read-league";
import { leagueSecrets } from "./stored/secrets";
import type { ViewName } from "./stored/views";

const gameIds = z.array(z.string());

function noSeason(season: number): Refusal {
  return new Refusal("not_found", `This league has had no season ${season}.`);
}

export function clockMs(clock: LeagueClock, { uptime, now }: Services): number | null {
  const end = clockEnd(clock, uptime);
  return end === null ? null : Math.max(0, end - now());
}

/** From the query table, with every game that has ended counted. */
export async function storedParts(services: Services, id: string, name: ViewName, season?: number): Promise<string[]> {
  if (!isId(id)) throw unknownLeague();
  await services.outbox.settled(id);
  const parts = await services.store.views.parts(id, name, season);
  if (parts.length > 0) return parts;
  if (season === undefined) throw unknownLeague();
  await requireLeague(services, id);
  throw noSeason(season);
}

export async function requireLeague(services: Services, id: string): Promise<void> {
  await storedParts(services, id, "standings");
}

/** A `LeagueReply`. The stored text is joined, not parsed, so that a large league costs little more than a small one. */
export async function leagueJson(services: Services, id: string, season?: number): Promise<string> {
  const what = `the view of league ${id}`;
  const [overview = "", opened = "", running = ""] = await storedParts(services, id, "league", season);
  const open = readStored(gameIds, parseJson(opened, what), what);
  const clock = readStored(leagueSecrets.shape.clock, parseJson(running, what), what);
  const live = open.length > 0 ? readable(await services.store.listings.byIds(open), summaryIn) : [];
  return `${overview.slice(0, -1)},${JSON.stringify({ live, clockMs: clockMs(clock, services) }).slice(1)}`;
}

/** A `ScheduleReply`. */
export async function scheduleJson(services: Services, id: string, season?: number): Promise<string> {
  const parts = await storedParts(services, id, "schedule", season);
  return `{"games":[${parts.map((part) => part.slice(1, -1)).join()}]}`;
}

/** From the league's own log, with every game that has ended counted. */
export async function readSettled(leagues: Leagues, id: string): Promise<HostedLeague> {
  if (isId(id)) await leagues.services.outbox.settled(id);
  return leagues.read(id);
}

export function inSeason({ state }: HostedLeague, season: number = state.season): League {
  const league = seasonOf(state, season);
  if (!league) throw noSeason(season);
  return league;
}
