import type { Status, StreamKind } from "./tables";

/** How far a stream has got. `version` counts every write, even one that logs nothing; `seq` is the last event's. */
export interface Head {
  readonly version: number;
  readonly seq: number;
}

/** The store never looks further into an event than this. */
export interface LoggedEvent {
  readonly seq: number;
}

/** A command is known by its sender's seat, or in a league by his manager's id, and by his own id for it. */
export interface CommandId {
  readonly seat: string;
  readonly id: string;
  /** What its sender was told, if that was more than where the log stood. */
  readonly answer?: object;
}

/** A command that was stored. Its write added the events past `after`, up to `seq`. */
export interface Receipt extends CommandId {
  readonly after: number;
  readonly seq: number;
}

/** What lists know of a stream without reading its log. */
export interface Listing {
  readonly status: Status;
  /** Whether the lobby shows it. */
  readonly listed: boolean;
  readonly winner: string | null;
  readonly countsAs: "people" | "computer" | null;
  readonly summary: unknown;
}

export interface SeatHolder {
  readonly tokenHash: string;
  readonly managerId: string | null;
}

export interface StoredSeat {
  readonly seat: string;
  /** Null while the seat is free. */
  readonly holder: SeatHolder | null;
  readonly inviteHash: string | null;
  /** The secret that its invite is made from, and a token that may have to be handed out twice. */
  readonly salt: string;
}

/** One part of a view, as JSON. */
export interface StoredView {
  readonly name: string;
  readonly season: number;
  readonly part: number;
  readonly body: string;
}

/** Work that must follow a write, at least once. `subject` is the stream that it will change. */
export interface OutboxMessage {
  readonly id: string;
  readonly topic: string;
  readonly subject: string;
  readonly body: unknown;
  readonly dueAt: number;
}

/** What every write holds. */
interface Commit {
  readonly streamId: string;
  readonly events: readonly LoggedEvent[];
  /** When the latest event was logged. */
  readonly activeAt: number;
  /** The seats that now owe a decision. */
  readonly waiting: readonly string[];
  readonly outbox?: readonly OutboxMessage[];
  /** Those that have changed. */
  readonly views?: readonly StoredView[];
  /** Other streams, made in the same transaction. */
  readonly creates?: readonly NewStream[];
}

export interface NewStream extends Commit {
  readonly kind: StreamKind;
  /** JSON that no viewer may see. */
  readonly secrets: unknown;
  readonly listing: Listing;
  readonly seats: readonly StoredSeat[];
  /** When some server must look at it although nobody has asked. */
  readonly deadline: number | null;
  /** When it is deleted, unless a later write has set this to null. */
  readonly expiresAt: number | null;
  /** A log that is whole from the start comes packed, in place of `events`. */
  readonly archive?: { readonly bytes: Uint8Array; readonly seq: number };
  /** A long opening comes as JSON, in place of `events`: a list of one event for each write. */
  readonly written?: readonly string[];
}

/** A seat as it now stands, in this stream or in another. */
export interface SeatChange extends StoredSeat {
  readonly streamId: string;
}

/** A field that is left out keeps its value, and costs nothing. */
export interface Append extends Commit, Partial<Pick<NewStream, "secrets" | "listing" | "deadline" | "expiresAt">> {
  readonly expected: Head;
  readonly command?: CommandId;
  readonly seatTaken?: SeatHolder & { readonly seat: string };
  readonly seatChanges?: readonly SeatChange[];
}

export interface StoredStream {
  readonly kind: StreamKind;
  readonly head: Head;
  /** There are later writes, which were not read. The fields below `receipts` are the latest's all the same. */
  readonly partial?: boolean;
  readonly events: readonly LoggedEvent[];
  readonly receipts: readonly Receipt[];
  readonly secrets: unknown;
  readonly activeAt: number;
  readonly deadline: number | null;
}

/** A write as it is stored, for a reader that parses it elsewhere. */
export interface RawCommit {
  readonly version: number;
  readonly events: string;
}
