import type { UploadFault } from "./errors";
import type {
  Batter,
  Pitcher,
  BySide,
  Club,
  Ending,
  GameSetting,
  Half,
  PlayerId,
  RulesChoice,
  Side,
  Switches,
} from "@hotcorner/rules";

/** `anyone` is an open challenge: it shows in the lobby, and its seat needs no invite. */
export type Opponent = "friend" | "computer" | "anyone";

/** A live game can be lost by staying away. A slow one cannot. */
export type Pace = "live" | "slow";

/** How a game is hosted, as opposed to its rules. */
export interface TableOptions {
  readonly opponent: Opponent;
  /** Whether the lobby shows it while it is played. */
  readonly listed: boolean;
  /** Whether the page shows odds and win expectancy during play. */
  readonly odds: boolean;
  /** The time for each decision; null is untimed. */
  readonly clockSeconds: number | null;
  readonly pace: Pace;
}

export interface Retryable {
  /** The same request sent again with it gets the first answer. Without a key it must be random and secret. */
  readonly requestId?: string;
}

/** Names a seat by its token, or by its manager's key. A key sent as a header needs neither. */
export interface SeatCredential {
  readonly token?: string;
  /** Which seat, for a manager who holds both. */
  readonly seat?: Side;
}

export interface SeatRequest extends Partial<TableOptions>, Retryable {
  readonly seat: Side;
  /** Required without a key. With one, the default is the manager's name. */
  readonly name?: string;
  readonly nonce?: string;
}

export interface NewGameRequest extends SeatRequest {
  readonly visitor: string;
  readonly home: string;
  readonly rules?: RulesChoice;
}

/** A what-if game branches off before the play that holds `seq`. */
export interface ForkRequest extends SeatRequest {
  readonly seq: number;
}

export interface GameCreatedReply {
  readonly gameId: string;
  readonly token: string;
  /** Null against the computer. */
  readonly invite: string | null;
}

export interface TakeSeatRequest {
  /** An open challenge needs none. */
  readonly invite?: string;
  /** Required without a key. */
  readonly name?: string;
  readonly nonce?: string;
  /** Any secret text: a request that is sent again with it gets the same seat again. */
  readonly claimId?: string;
}

export interface SeatReply {
  readonly seat: Side;
  readonly token: string;
}

export interface HeldSeats {
  readonly seat: Side;
  /** A manager who took his own invite holds both. */
  readonly seats: readonly Side[];
}

export interface RematchRequest extends SeatCredential {
  readonly nonce?: string;
}

export interface RematchReply {
  readonly gameId: string;
  readonly seat: Side;
  /** The token that was sent. Null if it was a key, which opens the new seat too. */
  readonly token: string | null;
}

export interface ClubTag {
  readonly id: string;
  readonly year: number;
  readonly name: string;
  readonly custom: boolean;
}

export interface ManagerTag {
  readonly name: string;
  readonly computer: boolean;
}

export interface GameSummary {
  readonly gameId: string;
  /** An open game still has an empty seat. */
  readonly status: "open" | "live" | "over";
  /** ISO 8601. */
  readonly createdAt: string;
  readonly clubs: BySide<ClubTag>;
  readonly managers: BySide<ManagerTag | null>;
  readonly switches: Switches;
  /** Its season under `era`, and its park under `parks`. */
  readonly setting: GameSetting;
  readonly options: TableOptions;
  /** 0 while lineups are being set. */
  readonly inning: number;
  readonly half: Half;
  readonly score: BySide<number>;
  readonly result: { readonly reason: Ending; readonly winner: Side | null } | null;
  /** In a league's game, `id` is the league's, and `league` is its name. */
  readonly series: { readonly id: string; readonly game: number; readonly league?: string } | null;
  /** With `play`, it took over that play of a real game, and `gameId` is Retrosheet's. */
  readonly origin: { readonly gameId: string; readonly seq: number; readonly play?: number } | null;
  /** The game that this is a rematch of. */
  readonly rematchOf: string | null;
}

export interface LobbyReply {
  readonly challenges: readonly GameSummary[];
  readonly live: readonly (GameSummary & { readonly observers: number })[];
  readonly finished: readonly GameSummary[];
}

export interface HeldSeat {
  readonly gameId: string;
  readonly token: string;
}

export interface MyGame extends GameSummary {
  readonly seat: Side;
  /** He owes a decision, or has yet to sit down. */
  readonly myTurn: boolean;
  /** When the last event was logged, in ISO 8601. */
  readonly activeAt: string;
}

export interface PlayerListing {
  readonly cardId: string;
  readonly name: string;
  readonly year: number;
  /** A club's id. */
  readonly club: string;
  readonly clubName: string;
}

export interface PlayerSearchReply {
  readonly players: readonly PlayerListing[];
  /** How many matched; `players` holds the first of them. */
  readonly total: number;
}

/** A two-way player has both cards. */
export interface PlayerReply extends PlayerListing {
  readonly batter?: Batter;
  readonly pitcher?: Pitcher;
}

export interface ClubListing {
  readonly id: string;
  readonly year: number;
  readonly name: string;
  readonly league: string;
  readonly wins?: number;
  readonly losses?: number;
  /** One of the clubs that ship with the product. */
  readonly starter: boolean;
}

export interface SeasonsReply {
  /** Those that have all their American and National League clubs here, oldest first. `games` is the usual length. */
  readonly seasons: readonly {
    readonly year: number;
    readonly clubs: number;
    readonly games: number;
    readonly imported: boolean;
  }[];
}

export interface SeasonReply {
  /** A division is named as in "AL East", or for its league alone. */
  readonly clubs: readonly (ClubTag & { readonly league: string; readonly division: string })[];
}

export interface ClubSearchReply {
  readonly clubs: readonly ClubListing[];
  /** How many matched; `clubs` holds the first of them. */
  readonly total: number;
}

/** A player's real season, by Lahman's column names. Null is not recorded. */
export type RealLine<Column extends string> = { readonly id: PlayerId } & Readonly<Record<Column, number | null>>;

// prettier-ignore
export interface RealStatistics {
  readonly batting: readonly RealLine<
    "G" | "AB" | "R" | "H" | "2B" | "3B" | "HR" | "RBI" | "SB" | "CS" | "BB" | "SO" | "IBB" | "HBP" | "SH" | "SF" | "GIDP"
  >[];
  readonly pitching: readonly RealLine<
    | "W" | "L" | "G" | "GS" | "CG" | "SHO" | "SV" | "IPouts" | "H" | "R" | "ER" | "HR" | "BB" | "SO" | "IBB" | "WP"
    | "HBP" | "BK" | "BFP"
  >[];
}

export interface ClubReply {
  readonly club: Club;
  /** Null unless the club's season is imported. */
  readonly statistics: RealStatistics | null;
}

/** The file's bytes travel untouched, because its encoding is for the reader to work out. */
export interface UploadedFile {
  readonly name: string;
  readonly base64: string;
}

export interface UploadRequest {
  readonly name?: string;
  readonly batters: UploadedFile;
  /** Left out if `batters` is a workbook that holds both. */
  readonly pitchers?: UploadedFile;
}

export interface UploadReply {
  readonly club: Club;
  readonly notes: readonly UploadFault[];
}
