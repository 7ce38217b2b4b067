import type { MyLeague } from "./league-outline";
import type { MyGame, Retryable } from "./routes";
import type { MySeries } from "./series";

export interface NewKeyRequest extends Retryable {
  /** What he calls the device that holds it. */
  readonly label?: string;
}

export interface NewManagerRequest extends NewKeyRequest {
  readonly name: string;
}

export interface NewKeyReply {
  readonly keyId: string;
  readonly key: string;
}

export interface ManagerCreatedReply extends NewKeyReply {
  readonly managerId: string;
}

export interface KeyListing {
  readonly keyId: string;
  readonly label: string | null;
  /** ISO 8601. */
  readonly createdAt: string;
  /** It is the key that asked. */
  readonly current: boolean;
}

export interface WonLost {
  readonly wins: number;
  readonly losses: number;
}

/** It leaves out what-if games, games with no result, and games against himself. */
export interface ManagerRecord extends WonLost {
  /** The part of it that was against the computer. */
  readonly againstComputer: WonLost;
}

export interface PastGames {
  /** Newest first. A game in which he holds both seats is listed for each. */
  readonly games: readonly MyGame[];
  /** Asks for the finished games before these. Null if there are none. */
  readonly olderGames: string | null;
}

/** `games` holds the unfinished games, and the newest finished ones. */
export interface Me extends PastGames {
  readonly managerId: string;
  readonly name: string;
  readonly record: ManagerRecord;
  readonly series: readonly MySeries[];
  readonly leagues: readonly MyLeague[];
}

/** `id` is a game's or a series'. */
export interface KeptSeat {
  readonly id: string;
  readonly token: string;
}

export interface AdoptReply {
  /** For each seat that was sent. `mine` is his now, or was already; `another's` still opens with its token. */
  readonly seats: readonly ("mine" | "another's" | "unknown")[];
}
