import type { Answer, BatAnswer, BySide, DefendAnswer, GameEvent, Prompt, Side } from "@hotcorner/rules";
import type { Refused, Reply } from "./errors";
import type { FeedNotices, FeedRequests } from "./feeds";
import type { Orders } from "./orders";
import type { TableOptions } from "./routes";

export interface GameMessage {
  readonly gameId: string;
}

export interface JoinMessage extends GameMessage {
  /** A seat's token, or its manager's key. Without one, the socket observes. */
  readonly token?: string;
  /** Which seat, for a manager who holds both. */
  readonly seat?: Side;
  readonly after?: number;
  /** Added to the deck if this join sits the manager down, as in a series or a rematch. */
  readonly nonce?: string;
  /** Taken only if the seat has no orders yet. */
  readonly orders?: Orders;
}

export interface CommandMessage extends GameMessage {
  readonly commandId: string;
  readonly promptId: string;
  readonly command: Answer;
}

export interface OrdersMessage extends GameMessage {
  readonly orders: Orders;
}

export interface HoldMessage extends GameMessage {
  /** False lets go of a hold. */
  readonly hold?: boolean;
}

export interface HandOverMessage extends GameMessage {
  /** False takes the seat back. */
  readonly handOver?: boolean;
}

export interface ChatMessage extends GameMessage {
  readonly text: string;
  /** An observer's. A manager speaks under the name of his seat. */
  readonly name?: string;
}

export interface Update extends GameMessage {
  readonly events: readonly GameEvent[];
  readonly prompt: Prompt | null;
  /** What is left on the decision clock, while it runs. */
  readonly clockMs?: number;
  /** Present while this seat has asked to hold the next play. */
  readonly hold?: true;
  /** What this seat has sealed, while it waits for the other. */
  readonly sealed?: DefendAnswer | BatAnswer;
  /** What this seat had sealed when a substitution voided it, until it declares again. */
  readonly voided?: DefendAnswer | BatAnswer;
}

export interface Presence {
  readonly present: boolean;
  /** While he is away from a live game and owes a decision: how long until his opponent may act on it. */
  readonly graceMs: number | null;
  /** The computer has his seat: until he returns, or if he `handedOver`, until he takes it back. */
  readonly standIn: boolean;
  readonly handedOver: boolean;
}

/** What is going on around a game. None of it is in the log. */
export interface Table extends GameMessage {
  readonly options: TableOptions;
  readonly presence: BySide<Presence>;
  readonly observers: number;
  readonly rematch: { readonly gameId: string; readonly offeredBy: Side; readonly accepted: boolean } | null;
  /** The game that this is a rematch of. */
  readonly rematchOf: string | null;
  /** This seat's own; always null for an observer. */
  readonly orders: Orders | null;
  /** Whether this seat may now end the game with no result. */
  readonly mayCallOff: boolean;
}

export type Channel = "managers" | "observers";

export interface ChatLine {
  /** Rises within a game. */
  readonly id: number;
  readonly channel: Channel;
  readonly seat: Side | null;
  readonly name: string;
  readonly text: string;
  /** Milliseconds since the epoch. */
  readonly at: number;
}

export interface ChatUpdate extends GameMessage {
  readonly lines: readonly ChatLine[];
}

export interface Joined extends Update {
  readonly seat: Side | null;
  /** The log's last event. */
  readonly seq: number;
  readonly table: Table;
  readonly chat: readonly ChatLine[];
}

export interface Stored {
  readonly seq: number;
}

/** Each message about a game, with its payload and what a successful acknowledgement holds. */
export interface GameRequests {
  join: [JoinMessage, Joined];
  leave: [GameMessage, object];
  command: [CommandMessage, Stored];
  orders: [OrdersMessage, Stored];
  hold: [HoldMessage, Stored];
  resign: [GameMessage, Stored];
  standIn: [GameMessage, Stored];
  claim: [GameMessage, Stored];
  handOver: [HandOverMessage, Stored];
  callOff: [GameMessage, Stored];
  chat: [ChatMessage, object];
}

export type Requests = GameRequests & FeedRequests;

export type RequestName = keyof Requests;
export type PayloadOf<Name extends RequestName> = Requests[Name][0];
export type ReplyTo<Name extends RequestName> = Reply<Requests[Name][1]>;

/** Each message from the server, with its payload. */
export interface Notices extends FeedNotices {
  update: Update;
  table: Table;
  chat: ChatUpdate;
  /** The answer to a message that came with no acknowledgement callback. */
  refused: Refused;
}
