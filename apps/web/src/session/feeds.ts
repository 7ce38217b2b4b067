import { FeedClient, type FeedListener, type Problem } from "@hotcorner/protocol";
import type { ReactiveController, ReactiveControllerHost } from "lit";

const LOST: Problem = {
  code: "unavailable",
  message: "The server cannot be reached. This page carries on by itself when it is back.",
};

let client: FeedClient | undefined;

/** The one connection on which the site follows the lobby, a series and its manager. It opens when first wanted. */
export function feeds(): FeedClient {
  return (client ??= new FeedClient());
}

/** Follows a feed while its element is on the page. */
export class Feed<Body> implements ReactiveController {
  /** The latest that was heard. It stays through an outage. */
  body: Body | null = null;
  problem: Problem | null = null;
  private unfollow: (() => void) | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly follow: (client: FeedClient, listener: FeedListener<Body>) => () => void,
  ) {
    host.addController(this);
  }

  private readonly lost = (): void => {
    this.problem = LOST;
    this.host.requestUpdate();
  };

  hostConnected(): void {
    feeds().socket.on("connect_error", this.lost);
    this.unfollow = this.follow(feeds(), (reply) => {
      if (reply.ok) this.body = reply;
      this.problem = reply.ok ? null : reply.error;
      this.host.requestUpdate();
    });
  }

  hostDisconnected(): void {
    feeds().socket.off("connect_error", this.lost);
    this.unfollow?.();
  }
}
