import type { SeatCredential, SeatReply, TakeSeatRequest } from "@hotcorner/protocol";
import { opponent, type Side } from "@hotcorner/rules";
import { Refusal } from "../errors/refusal";
import { hashOf, tokenFrom } from "../runtime/tokens";
import type { Viewer } from "../runtime/transport";
import type { Append, StoredSeat } from "../store/stream-records";
import type { Services } from "../streams/services";
import { KEY_ROOM, Managers, type Manager } from "./managers";

export const COMPUTER_NAME = "Computer";

export type SeatTaken = NonNullable<Append["seatTaken"]>;

/** The seats of a new game or series, and what its maker is told. */
export interface NewSeats {
  readonly seats: StoredSeat[];
  readonly token: string;
  readonly invite: string | null;
}

/** The seats that a token or key opens. `seat` is the one to act for. */
export interface Access {
  readonly seat: Side;
  readonly seats: Side[];
  readonly byKey: boolean;
}

export function nameFor(request: { readonly name?: string }, manager: Manager | null): string {
  const name = request.name ?? manager?.name;
  if (name === undefined) throw new Refusal("malformed", "name: give one, or send a manager's key.");
  return name;
}

export function inviteTo({ salt }: Pick<StoredSeat, "salt">): string {
  return tokenFrom(salt, "invite");
}

/** An invite that an older release made is known only by its hash. */
export function isInviteTo(seat: StoredSeat, invite: string): boolean {
  return seat.inviteHash !== null && [seat.inviteHash, hashOf(inviteTo(seat))].includes(hashOf(invite));
}

export function newSeats(seed: string, own: Side, manager: Manager | null, invites: boolean): NewSeats {
  const token = tokenFrom(seed, "token");
  const salt = tokenFrom(seed, "salt");
  const invite = invites ? inviteTo({ salt }) : null;
  const holder = { tokenHash: hashOf(token), managerId: manager?.managerId ?? null };
  const seats = [
    { seat: own, holder, inviteHash: null, salt },
    { seat: opponent(own), holder: null, inviteHash: invite && hashOf(invite), salt },
  ];
  return { seats, token, invite };
}

/** The same holders in a game that follows, where `sideOf` says which side each seat plays. */
export function carriedSeats(seats: readonly StoredSeat[], sideOf: (seat: Side) => Side): StoredSeat[] {
  return seats.map((each) => ({ ...each, seat: sideOf(each.seat as Side), inviteHash: null }));
}

/** The one way to invite, take and open a seat, in a game, a series or a league. */
export class Seats {
  private readonly managers: Managers;

  constructor(private readonly services: Services) {
    this.managers = new Managers(services);
  }

  of(streamId: string): Promise<StoredSeat[]> {
    return this.services.store.managers.seatsOf(streamId);
  }

  /** A `viewer` who shows a key is disconnected when that key is revoked. */
  async open(streamId: string, { token, seat }: SeatCredential, viewer?: Viewer): Promise<Access> {
    if (token === undefined) throw new Refusal("bad_key", "Send the seat's token, or its manager's key.");
    const all = await this.of(streamId);
    const hash = hashOf(token);
    const byToken = all.filter(({ holder }) => holder?.tokenHash === hash);
    const manager = byToken.length > 0 ? null : await this.managerOn(token, viewer);
    const held = manager ? all.filter(({ holder }) => holder?.managerId === manager.managerId) : byToken;
    // The maker's own seat comes before the one that he took by invite.
    const seats = held
      .toSorted((a, b) => Number(a.inviteHash !== null) - Number(b.inviteHash !== null) || a.seat.localeCompare(b.seat))
      .map((each) => each.seat as Side);
    const chosen = seats.find((each) => each === seat) ?? seats[0];
    if (chosen === undefined)
      throw new Refusal("bad_token", "That token or key opens neither seat. A key may have been revoked.");
    return { seat: chosen, seats, byKey: manager !== null };
  }

  async managerOn(key: string, viewer?: Viewer): Promise<Manager | null> {
    const room = KEY_ROOM + hashOf(key);
    // Joined first, so that a revocation cannot fall between the check and the joining.
    viewer?.join(room);
    let manager: Manager | null = null;
    try {
      return (manager = await this.managers.byKey(key));
    } finally {
      if (!manager) viewer?.leave(room);
    }
  }

  async inviteAgain(streamId: string, credential: SeatCredential): Promise<string> {
    await this.open(streamId, credential);
    const free = (await this.of(streamId)).find(({ holder, inviteHash }) => !holder && inviteHash !== null);
    if (!free) throw new Refusal("seat_taken", "No seat is waiting for an invite to be taken.");
    return inviteTo(free);
  }

  /** `sit` stores the seat's new holder with the write that seats him, and says false if someone was there first. */
  async take(
    streamId: string,
    { what, needsInvite }: { readonly what: "game" | "series" | "league"; readonly needsInvite: boolean },
    request: TakeSeatRequest,
    manager: Manager | null,
    sit: (taken: SeatTaken, name: string) => Promise<boolean>,
  ): Promise<SeatReply> {
    const name = nameFor(request, manager);
    const offered = (await this.of(streamId)).filter(({ inviteHash }) => inviteHash !== null);
    if (offered.length === 0) {
      throw new Refusal("seat_taken", `This ${what} has no seat to take. You can still watch it.`);
    }
    const { invite = "", claimId } = request;
    const seat = offered.find((each) => !needsInvite || isInviteTo(each, invite));
    if (!seat) throw new Refusal("bad_invite", `That is not the invite to this ${what}. Ask for the link again.`);
    const sender = manager ? [manager.managerId] : [];
    const token = tokenFrom(seat.salt, invite, claimId ?? this.services.random(20), ...sender);
    const taken = { seat: seat.seat, tokenHash: hashOf(token), managerId: manager?.managerId ?? null };
    const seated =
      (!seat.holder && (await sit(taken, name))) ||
      (await this.of(streamId)).some(({ holder }) => holder?.tokenHash === taken.tokenHash);
    if (!seated)
      throw new Refusal("seat_taken", `Someone has already taken that seat. You can still watch the ${what}.`);
    return { seat: seat.seat as Side, token };
  }
}
