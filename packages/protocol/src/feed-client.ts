import type { Socket } from "socket.io-client";
import { ACK_MS, connect, RETRY_MS, TEMPORARY } from "./connect";
import type { Reply } from "./errors";
import type { FeedRequests, MyChange, UnfollowMessage, Waiting } from "./feeds";
import type { LeagueChat, LeagueOutline } from "./league-outline";
import type { Me } from "./managers";
import type { LobbyReply } from "./routes";
import type { SeriesView } from "./series";

/** Gets the feed as it stands, and again at each change. After a refusal that will not pass, it gets nothing more. */
export type FeedListener<Body> = (reply: Reply<Body>) => void;

export interface AwaitedGame {
  readonly opponentWaiting: boolean;
  /** From when his game may be claimed, on this machine's clock. */
  readonly claimableAt: number | null;
}

export interface MyFeed extends Me {
  /** By game id: the games that he is away from, and that wait for him. */
  readonly awaited: Readonly<Record<string, AwaitedGame>>;
}

interface Subscription {
  readonly request: Exclude<keyof FeedRequests, "unfollow">;
  readonly payload: object;
  readonly feed: UnfollowMessage;
  readonly answered: FeedListener<never>;
}

function withChange(me: MyFeed, { id, games, series, leagues }: MyChange): MyFeed {
  const newestFirst = (a: { createdAt: string }, b: { createdAt: string }): number =>
    b.createdAt.localeCompare(a.createdAt);
  return {
    ...me,
    games: [...me.games.filter((game) => game.gameId !== id), ...games].sort(newestFirst),
    series: [...me.series.filter((each) => each.seriesId !== id), ...series].sort(newestFirst),
    leagues: [...me.leagues.filter((each) => each.leagueId !== id), ...leagues].sort(newestFirst),
  };
}

function withWaiting(me: MyFeed, { gameId, opponentWaiting, graceMs }: Waiting): MyFeed {
  const { [gameId]: _, ...others } = me.awaited;
  if (!opponentWaiting && graceMs === null) return { ...me, awaited: others };
  const claimableAt = graceMs === null ? null : Date.now() + graceMs;
  return { ...me, awaited: { ...others, [gameId]: { opponentWaiting, claimableAt } } };
}

/** Follows the lobby, series, leagues and one manager on one connection, and follows them again after reconnecting. */
export class FeedClient {
  readonly socket: Socket;
  private readonly subscriptions = new Set<Subscription>();
  private closed = false;

  /** The default is the page's own server. */
  constructor(url?: string) {
    this.socket = connect(url);
    this.socket.on("connect", () => this.subscriptions.forEach((each) => this.subscribe(each)));
    this.socket.on("disconnect", () => this.reconnect());
    this.socket.on("connect_error", () => this.reconnect());
  }

  /** Each of these returns the function that stops following. */
  lobby(listener: FeedListener<LobbyReply>): () => void {
    const lobby = (body: LobbyReply): void => listener({ ok: true, ...body });
    return this.follow({ request: "followLobby", payload: {}, feed: { feed: "lobby" }, answered: listener }, { lobby });
  }

  series<Totals = unknown>(seriesId: string, listener: FeedListener<SeriesView<Totals>>): () => void {
    const series = (view: SeriesView<Totals>): void => {
      if (view.seriesId === seriesId) listener({ ok: true, ...view });
    };
    const feed = { feed: "series", seriesId } as const;
    return this.follow({ request: "followSeries", payload: { seriesId }, feed, answered: listener }, { series });
  }

  /** Whenever its `seq` has moved, the league's other routes have news too. `onChat` gets the latest lines, whole. */
  league<View extends LeagueOutline>(
    leagueId: string,
    listener: FeedListener<View>,
    onChat?: (chat: LeagueChat) => void,
  ): () => void {
    const league = (view: View): void => {
      if (view.leagueId === leagueId) listener({ ok: true, ...view });
    };
    const leagueChat = (chat: LeagueChat): unknown => chat.leagueId === leagueId && onChat?.(chat);
    const feed = { feed: "league", leagueId } as const;
    return this.follow(
      { request: "followLeague", payload: { leagueId }, feed, answered: listener },
      { league, leagueChat },
    );
  }

  /** One manager at a time. A revoked key is the refusal `bad_key`. */
  me(key: string, listener: FeedListener<MyFeed>): () => void {
    let known: MyFeed | null = null;
    const show = (next: MyFeed): void => listener({ ok: true, ...(known = next) });
    const answered: FeedListener<Me> = (reply) => (reply.ok ? show({ ...reply, awaited: {} }) : listener(reply));
    return this.follow(
      { request: "followMe", payload: { key }, feed: { feed: "me" }, answered },
      {
        me: (me: Me) => known && show({ ...me, awaited: known.awaited }),
        mine: (change: MyChange) => known && show(withChange(known, change)),
        waiting: (waiting: Waiting) => known && show(withWaiting(known, waiting)),
      },
    );
  }

  close(): void {
    this.closed = true;
    this.socket.disconnect();
  }

  private follow(subscription: Subscription, handlers: Record<string, (body: never) => unknown>): () => void {
    const entries = Object.entries(handlers) as [string, (body: unknown) => void][];
    for (const [name, handler] of entries) this.socket.on(name, handler);
    this.subscriptions.add(subscription);
    this.subscribe(subscription);
    return () => {
      for (const [name, handler] of entries) this.socket.off(name, handler);
      this.subscriptions.delete(subscription);
      const { feed, seriesId, leagueId } = subscription.feed;
      const shared = [...this.subscriptions].some(
        (other) => other.feed.feed === feed && other.feed.seriesId === seriesId && other.feed.leagueId === leagueId,
      );
      if (!shared && this.socket.connected) this.socket.emit("unfollow", subscription.feed, () => undefined);
    };
  }

  private subscribe(subscription: Subscription): void {
    if (!this.socket.connected || !this.subscriptions.has(subscription)) return;
    const { request, payload } = subscription;
    this.socket.timeout(ACK_MS).emit(request, payload, (lost: Error | null, reply: Reply<never>) => {
      if (!this.subscriptions.has(subscription)) return;
      if (lost || TEMPORARY.includes(reply.error?.code)) setTimeout(() => this.subscribe(subscription), RETRY_MS);
      if (!lost) subscription.answered(reply);
    });
  }

  /** Socket.IO does not come back by itself when it was the server that turned it away. */
  private reconnect(): void {
    if (!this.socket.active && !this.closed) setTimeout(() => this.closed || this.socket.connect(), RETRY_MS);
  }
}
