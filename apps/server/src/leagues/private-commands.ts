import { instructionsFor, whyNotInstructions, type Person, type TeamId } from "@hotcorner/competition";
import type { MyPlace, PrivateCommand } from "@hotcorner/protocol";
import { Refusal } from "../errors/refusal";
import type { StoredSeat } from "../store/stream-records";
import type { LeagueEdit } from "./league-edit";
import { updateOpenGames } from "./league-games";
import { openInvites, personOf } from "./seating";
import { secretsOf, type LeagueSnapshot } from "./stored/secrets";

function ownTeam({ teams }: Person, named: TeamId | undefined): TeamId {
  if (named === undefined && teams.length > 1) throw new Refusal("illegal", "You hold several teams: give a teamId.");
  const teamId = teams.find((each) => each === (named ?? each));
  if (teamId === undefined) throw new Refusal("forbidden", "Only a team's own manager can do that.");
  return teamId;
}

/** These change the league's private record, and log nothing. */
export function givePrivately(edit: LeagueEdit, command: PrivateCommand, by: Person): void {
  const teamId = ownTeam(by, command.teamId);
  if (command.type === "setQueue") {
    const stranger = command.cardIds.find((cardId) => !edit.state.cards.has(cardId));
    if (stranger !== undefined) throw new Refusal("illegal", `There is no card ${stranger} in this league.`);
    const { autoPick = secretsOf(edit, teamId).autoPick } = command;
    edit.keepFor(teamId, { queue: [...new Set(command.cardIds)], autoPick });
  } else {
    const fault = whyNotInstructions(edit.state, teamId, command.instructions ?? {});
    if (fault !== null) throw new Refusal("illegal", fault);
    edit.keepFor(teamId, { instructions: command.instructions });
    updateOpenGames(edit, teamId);
  }
}

/** A queue is for one draft. */
export function forgetQueues(edit: LeagueEdit): void {
  for (const teamId of Object.keys(edit.secrets.teams)) edit.keepFor(teamId, { queue: [], autoPick: false });
}

/** The one reply that holds a team's private data. */
export function placeOf(league: LeagueSnapshot, seats: readonly StoredSeat[], managerId: string): MyPlace {
  const { commissioner, teams } = personOf(seats, managerId);
  return {
    commissioner,
    teams: league.state.teams
      .filter(({ teamId }) => teams.includes(teamId))
      .map(({ teamId, roster }) => {
        const { instructions, ...queue } = secretsOf(league, teamId);
        return { teamId, ...queue, instructions: instructions && instructionsFor(roster, instructions) };
      }),
    invites: commissioner ? openInvites(seats) : [],
  };
}
