/** Who holds each team, and the commissioner's acts. */
import { refuse } from "@hotcorner/rules";
import { findTeam } from "../games/state";
import type { CommandOf } from "./commands";
import { isSameName, whyNotName } from "./create";
import { actingTeam, isCommissioner, noSuchTeam, whyNotIn, type LeagueDecision, type Log } from "./decision";
import { deadlineOf } from "./due-games";
import { LEAGUE_LIMITS } from "./limits";
import { isComputers } from "./state";
import { dropTrades, refuseTooMany } from "./trading";

export function seat(log: Log, { teamId, name }: CommandOf<"seat">): LeagueDecision {
  const team = findTeam(log.state, teamId);
  if (!team) return noSuchTeam(teamId);
  if (team.invited) return log.add({ type: "TeamTaken", teamId, name });
  const cause = isComputers(team) ? "are now the computer's" : "already have a manager";
  return refuse("out_of_turn", `${team.name} ${cause}. Ask the commissioner for a new invite.`);
}

/** The commissioner names the teams that have no manager. */
export function nameTeam(log: Log, command: CommandOf<"nameTeam">): LeagueDecision {
  const league = log.state;
  const named = findTeam(league, command.teamId ?? "");
  const unowned = named && isComputers(named) && isCommissioner(command.by);
  const acting = unowned ? ({ ok: true, team: named } as const) : actingTeam(league, command);
  if (!acting.ok) return acting;
  const [{ team }, name] = [acting, command.name.trim()];
  const taken = league.teams.some((other) => other !== team && isSameName(other.name, name));
  const fault = whyNotName("A team's name", name) ?? (taken ? `Another team is named "${name}".` : null);
  if (fault !== null) return refuse("illegal", fault);
  if (name === team.name) return log.accepted();
  return refuseTooMany(team) ?? log.add({ type: "TeamNamed", teamId: team.teamId, name });
}

const SEAT_EVENTS = {
  inviteAgain: "InvitedAgain",
  replaceManager: "ManagerRemoved",
  handToComputer: "HandedToComputer",
} as const;

/** Whoever comes next is not bound by the last manager's offers. */
export function changeSeat(log: Log, { type, teamId }: CommandOf<keyof typeof SEAT_EVENTS>): LeagueDecision {
  const team = findTeam(log.state, teamId);
  if (!team) return noSuchTeam(teamId);
  if (type === "handToComputer" && team.manager?.computer && !team.invited) {
    return refuse("out_of_turn", `${team.name} are already the computer's.`);
  }
  log.add({ type: SEAT_EVENTS[type], teamId });
  dropTrades(log, "managerChanged", ({ from, to }) => from === teamId || to === teamId);
  return log.accepted();
}

export function passOffice(log: Log, { teamId }: CommandOf<"passOffice">): LeagueDecision {
  const team = findTeam(log.state, teamId);
  if (!team) return noSuchTeam(teamId);
  if (!team.manager || team.manager.computer || team.invited) {
    return refuse("illegal", `The office can pass only to a manager, and ${team.name} have none.`);
  }
  return log.add({ type: "OfficePassed", teamId, name: team.manager.name });
}

export function extendDeadline(log: Log, { seconds, at }: CommandOf<"extendDeadline">): LeagueDecision {
  const deadline = deadlineOf(log.state);
  if (deadline === null) return refuse("out_of_turn", "No pick clock or round deadline is running.");
  const fault = whyNotIn("An extension's seconds", seconds, LEAGUE_LIMITS.extensionSeconds);
  if (fault !== null) return refuse("illegal", fault);
  const of = log.state.status === "drafting" ? "pick" : "round";
  return log.add({ type: "DeadlineExtended", of, seconds, deadline: Math.max(deadline, at) + 1000 * seconds });
}
