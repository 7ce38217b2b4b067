import type { LobbyReply, Me, SeriesView, UnfollowMessage } from "@hotcorner/protocol";
import type { Competitions } from "../competitions/competitions";
import { Refusal } from "../errors/refusal";
import type { Games } from "../games/games";
import type { Repeater } from "../runtime/repeater";
import type { Acknowledge, Viewer } from "../runtime/transport";
import { ManagerFeed } from "./manager-feed";
import { PublicFeeds } from "./public-feeds";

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

  async followSeries(
    viewer: Viewer,
    { seriesId }: { seriesId: string },
    acknowledge: Acknowledge<SeriesView>,
  ): Promise<void> {
    const { roomsPerSocket } = this.games.services.limits;
    if (this.shared.seriesFollowedBy(viewer) >= roomsPerSocket) {
      throw new Refusal("rate_limited", `One connection can follow ${roomsPerSocket} series. Unfollow one first.`);
    }
    await this.shared.followSeries(viewer, seriesId, acknowledge);
  }

  followMe(viewer: Viewer, { key }: { key: string }, acknowledge: Acknowledge<Me>): Promise<void> {
    return this.own.follow(viewer, key, acknowledge);
  }

  async unfollow(
    viewer: Viewer,
    { feed, seriesId = "" }: UnfollowMessage,
    acknowledge: Acknowledge<object>,
  ): Promise<void> {
    if (feed === "me") this.own.unfollow(viewer);
    else this.shared.unfollow(viewer, feed === "series" ? seriesId : null);
    acknowledge({});
  }
}
