import type { LeagueChat, LeagueOutline, MyLeague } from "./league-outline";
import type { Me } from "./managers";
import type { LobbyReply, MyGame } from "./routes";
import type { MySeries, SeriesView } from "./series";

export interface UnfollowMessage {
  readonly feed: "lobby" | "series" | "league" | "me";
  readonly seriesId?: string;
  readonly leagueId?: string;
}

/** One of a manager's games, series or leagues as it now stands. The lists are empty if it has been deleted. */
export interface MyChange {
  readonly id: string;
  readonly games: readonly MyGame[];
  readonly series: readonly MySeries[];
  readonly leagues: readonly MyLeague[];
}

/** Sent while a manager owes a decision in a game that he is away from, and once more when that ends. */
export interface Waiting {
  readonly gameId: string;
  /** His opponent is at the table. */
  readonly opponentWaiting: boolean;
  /** How long until a live game may be claimed from him. Null while nothing counts against him. */
  readonly graceMs: number | null;
}

/** Each is answered with the feed as it stands. */
export interface FeedRequests {
  followLobby: [object, LobbyReply];
  followSeries: [{ readonly seriesId: string }, SeriesView];
  followLeague: [{ readonly leagueId: string }, LeagueOutline];
  followMe: [{ readonly key: string }, Me];
  unfollow: [UnfollowMessage, object];
}

export interface FeedNotices {
  lobby: LobbyReply;
  series: SeriesView;
  league: LeagueOutline;
  leagueChat: LeagueChat;
  me: Me;
  mine: MyChange;
  waiting: Waiting;
}
