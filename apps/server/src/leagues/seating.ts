import { teamOf, type Person, type TeamId } from "@hotcorner/competition";
import type { TeamInvite } from "@hotcorner/protocol";
import { Refusal } from "../errors/refusal";
import { inviteTo, isInviteTo, type SeatTaken } from "../managers/seats";
import { hashOf } from "../runtime/tokens";
import type { SeatHolder, StoredSeat } from "../store/stream-records";
import type { LeagueEdit } from "./league-edit";
import { updateOpenGames } from "./league-games";
import { OFFICE } from "./stored/listing";

export function personOf(seats: readonly StoredSeat[], managerId: string): Person {
  const held = seats.flatMap(({ seat, holder }) => (holder?.managerId === managerId ? seat : []));
  return { commissioner: held.includes(OFFICE), teams: held.filter((seat) => seat !== OFFICE) };
}

/** A league's seats open only with a key, so the token that goes with one is never handed out. */
export function holderFor(managerId: string | null, secret: string): SeatHolder {
  return { managerId, tokenHash: hashOf(secret) };
}

export function offeredSeat(seat: TeamId, salt: string): StoredSeat {
  return { seat, holder: null, inviteHash: hashOf(inviteTo({ salt })), salt };
}

export function openInvites(seats: readonly StoredSeat[]): TeamInvite[] {
  return seats
    .filter(({ holder, inviteHash }) => holder === null && inviteHash !== null)
    .sort((a, b) => a.seat.localeCompare(b.seat, "en", { numeric: true }))
    .map((seat) => ({ teamId: seat.seat, invite: inviteTo(seat) }));
}

/** The team that an unused invite is for. */
export function invitedTeam(seats: readonly StoredSeat[], invite: string): TeamId {
  const seat = seats.find((each) => isInviteTo(each, invite));
  if (!seat) throw new Refusal("bad_invite", "That invite is not this league's, or has been withdrawn or replaced.");
  if (seat.holder)
    throw new Refusal("seat_taken", "Someone has already taken that team. You can still watch the league.");
  return seat.seat;
}

/** Nothing of the last holder's stays with the team. */
function moveSeat(edit: LeagueEdit, teamId: TeamId, change: Partial<StoredSeat>): void {
  edit.changeSeat(teamId, change);
  edit.keepFor(teamId, null);
  updateOpenGames(edit, teamId);
}

/** False if someone has taken it first, or the invite has just been replaced. */
export function takeTeam(
  edit: LeagueEdit,
  { seat: teamId, ...holder }: SeatTaken,
  name: string,
  invite: string,
): boolean {
  if (edit.seat(teamId).holder || !isInviteTo(edit.seat(teamId), invite)) return false;
  edit.issue({ type: "seat", teamId, name });
  moveSeat(edit, teamId, { holder });
  return true;
}

/** Brings the seats into line with a command's events. */
export function followSeats(edit: LeagueEdit): void {
  const { random } = edit.services;
  for (const event of edit.events) {
    if (event.type === "InvitedAgain" || event.type === "ManagerRemoved") {
      moveSeat(edit, event.teamId, offeredSeat(event.teamId, random(20)));
    } else if (event.type === "HandedToComputer") {
      moveSeat(edit, event.teamId, { holder: null, inviteHash: null });
    } else if (event.type === "OfficePassed") {
      const managerId = edit.seat(event.teamId).holder?.managerId ?? null;
      edit.changeSeat(OFFICE, { holder: holderFor(managerId, random(20)) });
    }
  }
  for (const { teamId } of openInvites(edit.seats)) {
    if (!teamOf(edit.state, teamId).invited) edit.changeSeat(teamId, { inviteHash: null });
  }
}
