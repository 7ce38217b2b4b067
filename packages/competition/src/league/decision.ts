import { refuse, type RefusalCode } from "@hotcorner/rules";
import type { Accepted, Appender } from "../games/appender";
import { findTeam, teamOf, type TeamId } from "../games/state";
import type { Actor } from "./commands";
import type { LeagueEvent } from "./events";
import { isComputers, type League, type LeagueTeam } from "./state";

/** `forbidden` means that the command is not his to give. */
export interface LeagueRefusal {
  readonly ok: false;
  readonly error: { readonly code: RefusalCode | "forbidden"; readonly message: string };
}

export type LeagueDecision = Accepted<League, LeagueEvent> | LeagueRefusal;

export type Log = Appender<League, LeagueEvent, { readonly at: number }>;

export function forbid(message: string): LeagueRefusal {
  return { ok: false, error: { code: "forbidden", message } };
}

export function noSuchTeam(teamId: TeamId): LeagueRefusal {
  return refuse("illegal", `There is no team "${teamId.slice(0, 40)}".`);
}

export function isCommissioner(by: Actor): boolean {
  return typeof by === "object" && by.commissioner;
}

/** A seat that has been offered again is nobody's until it is taken. */
export function actsFor(league: League, by: Actor, teamId: TeamId): boolean {
  const team = teamOf(league, teamId);
  return isComputers(team) ? by === "computer" : typeof by === "object" && by.teams.includes(teamId) && !team.invited;
}

/** The team that a command is given for: the one that it names, or else the sender's only one. */
export function actingTeam(
  league: League,
  { by, teamId }: { readonly by: Actor; readonly teamId?: TeamId | undefined },
): { readonly ok: true; readonly team: LeagueTeam } | LeagueRefusal {
  if (teamId !== undefined) {
    const team = findTeam(league, teamId);
    if (!team) return noSuchTeam(teamId);
    return actsFor(league, by, teamId) ? { ok: true, team } : forbid(`Only the manager of ${team.name} can do that.`);
  }
  const [team, another] = league.teams.filter((each) => actsFor(league, by, each.teamId));
  if (!team) return forbid("Only the manager of a team can do that.");
  return another ? refuse("illegal", "You manage more than one team, so give a teamId.") : { ok: true, team };
}

const TOO_EARLY_OR_LATE = {
  forming: "The league has not started.",
  drafting: "The draft is still going on.",
  season: "The season is under way.",
  playoffs: "The play-offs are under way.",
  over: "The season is over.",
} as const;

/** The refusal of a command that does not belong to the league's present stage. */
export function notNow({ status }: League, cannot: string): LeagueRefusal {
  return refuse(status === "over" ? "game_over" : "out_of_turn", `${TOO_EARLY_OR_LATE[status]} ${cannot}`);
}

/** Why this is not a whole number in the range, or null. One that was left out passes. */
export function whyNotIn(
  what: string,
  value: number | null | undefined,
  { least, most }: { readonly least: number; readonly most: number },
): string | null {
  if (value === null || value === undefined || (Number.isInteger(value) && value >= least && value <= most))
    return null;
  return `${what} must be ${least === most ? least : `a whole number from ${least} to ${most}`}, not ${value}.`;
}
