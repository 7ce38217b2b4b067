import { isLeagueEvent, isSeriesEvent, type StoredEvent } from "./events";
import type { LeagueCommand } from "./league/commands";
import { decideLeague } from "./league/decide";
import type { LeagueDecision } from "./league/decision";
import { createdLeague, evolveLeague } from "./league/evolve";
import type { League } from "./league/state";
import { decideSeries, type SeriesCommand, type SeriesDecision } from "./series/decide";
import { createdSeries, evolveSeries } from "./series/evolve";
import type { Series } from "./series/series";

export type Competition = Series | League;

export function isLeague(state: Competition): state is League {
  return state.plan.kind === "league";
}

/** The events that a command gives, with the state after them, or a refusal. `state` is null only to create one. */
export function decide(state: League | null, command: LeagueCommand): LeagueDecision;
export function decide(state: Series | null, command: SeriesCommand): SeriesDecision;
export function decide(
  state: Competition | null,
  command: LeagueCommand | SeriesCommand,
): LeagueDecision | SeriesDecision {
  return (state ? isLeague(state) : command.type === "createLeague")
    ? decideLeague(state as League | null, command as LeagueCommand)
    : decideSeries(state as Series | null, command as SeriesCommand);
}

/** The state after an event. One of an unknown type changes nothing but `seq`. */
export function evolve<State extends Competition>(state: State, event: StoredEvent): State;
export function evolve(state: Competition | null, event: StoredEvent): Competition;
export function evolve(state: Competition | null, event: StoredEvent): Competition {
  if (state === null) {
    if (isSeriesEvent(event) && event.type === "CompetitionCreated") return createdSeries(event);
    if (isLeagueEvent(event) && event.type === "LeagueCreated") return createdLeague(event);
    throw new RangeError(`A competition's log begins with its creation, not ${event.type}.`);
  }
  if (isLeague(state) && isLeagueEvent(event)) return evolveLeague(state, event);
  if (!isLeague(state) && isSeriesEvent(event)) return evolveSeries(state, event);
  return { ...state, seq: event.seq };
}

export function fold(events: readonly StoredEvent[]): Competition {
  const state = events.reduce<Competition | null>(evolve, null);
  if (state === null) throw new RangeError("A competition's log cannot be empty.");
  return state;
}
