import type {
  BracketView,
  CardId,
  DraftView,
  GameRow,
  Instructions,
  LeagueRequest,
  LeagueView,
  PoolView,
  Stage,
  StandingsView,
  TeamId,
  Trade,
} from "@hotcorner/competition";
import type { TeamInvite } from "./league-outline";
import type { GameSummary, TableOptions } from "./routes";

export interface TakeTeamRequest {
  readonly invite: string;
  /** By default, the manager's. */
  readonly name?: string;
  /** Any text: the same manager's request, sent again with it, gets the same team again. */
  readonly claimId?: string;
}

/** Neither is logged, and only its owner can read it back. `teamId` may be left out by a manager who holds one team. */
export type PrivateCommand = { readonly teamId?: TeamId } & (
  | {
      readonly type: "setQueue";
      /** The first that he may take is picked when his clock runs out. With none, the computer chooses. */
      readonly cardIds: readonly CardId[];
      /** Picks so as soon as it is his turn. */
      readonly autoPick?: boolean;
    }
  | { readonly type: "setInstructions"; readonly instructions: Instructions | null }
);

export type LeagueOrder = LeagueRequest | PrivateCommand;

export interface LeagueCommandRequest {
  readonly commandId: string;
  readonly command: LeagueOrder;
}

export interface LeagueCommandReply {
  /** The league's last event, once the command was stored. */
  readonly seq: number;
  /** For `play`. */
  readonly gameId?: string;
  /** For `proposeTrade`. */
  readonly tradeId?: number;
  /** For `inviteAgain` and `replaceManager`. */
  readonly invite?: string;
}

export interface LeagueReply extends LeagueView {
  /** ISO 8601. */
  readonly createdAt: string;
  readonly options: TableOptions;
  readonly standings: StandingsView;
  readonly bracket: BracketView;
  /** Those still open. */
  readonly trades: readonly Trade[];
  /** The games that are due or open. */
  readonly current: readonly GameRow[];
  /** Each team's next game, and its last result. */
  readonly next: readonly GameRow[];
  readonly latest: readonly GameRow[];
  /** The open games as they stand. */
  readonly live: readonly GameSummary[];
  /** What is left for the pick, or for the round. Unlike a `deadline`, it allows for outages. */
  readonly clockMs: number | null;
}

export interface DraftReply extends DraftView {
  readonly clockMs: number | null;
}

export type PoolReply = PoolView;

export interface ScheduleReply {
  readonly games: readonly GameRow[];
}

/** By default, the present season, and its regular season. */
export interface LeagueQuery {
  readonly season?: number;
  readonly stage?: Stage;
}

export interface TransactionsQuery extends LeagueQuery {
  /** A `seq`. */
  readonly before?: number;
  readonly limit?: number;
}

export interface MyTeam {
  readonly teamId: TeamId;
  readonly queue: readonly CardId[];
  readonly autoPick: boolean;
  readonly instructions: Instructions | null;
}

/** What a manager holds in a league, which may be nothing. */
export interface MyPlace {
  readonly commissioner: boolean;
  readonly teams: readonly MyTeam[];
  /** For the commissioner, those that can still be used. */
  readonly invites: readonly TeamInvite[];
}

/** Each is a zip file. */
export type LeagueDownload = "csv" | "retrosheet";
