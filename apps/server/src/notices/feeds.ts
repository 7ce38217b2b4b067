import type { LeagueOutline, LobbyReply, Me, SeriesView, UnfollowMessage } from "@hotcorner/protocol";
import type { Competitions } from "../competitions/competitions";
import { Refusal } from "../errors/refusal";
import type { Games } from "../games/games";
import type { Repeater } from "../runtime/repeater";
import type { Acknowledge, Viewer } from "../runtime/transport";
import { ManagerFeed } from "./manager-feed";
import { PublicFeeds, type Competition } from "./public-feeds";

const CATCH_UP_MS = 3000;

/** Answers the messages that follow a feed. It knows nothing of sockets. */
export class Feeds {
  private readonly shared: PublicFeeds;
  private readonly own: ManagerFeed;

  constructor(
    private readonly games: Games,
    competitions: Competitions,
  ) {
    this.shared = new PublicFeeds(games, competitions);
    this.own = new ManagerFeed(games.services);
  }

  /** While another server's notices may not be arriving, and once more afterwards, every feed is read again. */
  start(repeater: Repeater): void {
    const { uptime, cluster, limits } = this.games.services;
    uptime.onChange(() => uptime.presenceInDoubt || cluster.tellThisServer({ type: "missed" }));
    repeater.every(CATCH_UP_MS, () => uptime.presenceInDoubt && cluster.tellThisServer({ type: "missed" }));
    repeater.every(limits.sweepMs, () => this.own.sweep());
  }

  followLobby(viewer: Viewer, _message: object, acknowledge: Acknowledge<LobbyReply>): Promise<void> {
    return this.shared.followLobby(viewer, acknowledge);
  }

  followSeries(
    viewer: Viewer,
    { seriesId }: { seriesId: string },
    acknowledge: Acknowledge<SeriesView>,
  ): Promise<void> {
    this.checkSpace(viewer, "series");
    return this.shared.follow(viewer, "series", seriesId, acknowledge);
  }

  followLeague(
    viewer: Viewer,
    { leagueId }: { leagueId: string },
    acknowledge: Acknowledge<LeagueOutline>,
  ): Promise<void> {
    this.checkSpace(viewer, "league");
    return this.shared.follow(viewer, "league", leagueId, acknowledge);
  }

  followMe(viewer: Viewer, { key }: { key: string }, acknowledge: Acknowledge<Me>): Promise<void> {
    return this.own.follow(viewer, key, acknowledge);
  }

  async unfollow(
    viewer: Viewer,
    { feed, seriesId = "", leagueId = "" }: UnfollowMessage,
    acknowledge: Acknowledge<object>,
  ): Promise<void> {
    if (feed === "me") this.own.unfollow(viewer);
    else this.shared.unfollow(viewer, feed, feed === "league" ? leagueId : seriesId);
    acknowledge({});
  }

  private checkSpace(viewer: Viewer, feed: Competition): void {
    const { roomsPerSocket } = this.games.services.limits;
    if (this.shared.followedBy(viewer, feed) < roomsPerSocket) return;
    const what = feed === "series" ? "series" : "leagues";
    throw new Refusal("rate_limited", `One connection can follow ${roomsPerSocket} ${what}. Unfollow one first.`);
  }
}
