import type { MyFeed } from "@hotcorner/protocol";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { feeds } from "./feeds";
import { myKey, noteSavedName, setKeyAside, watchKey } from "./manager";

let latest: MyFeed | null = null;
const listeners = new Set<() => void>();

function publish(feed: MyFeed | null): void {
  latest = feed;
  for (const changed of listeners) changed();
}

/** Follows this browser's manager for the rest of the visit, whichever key the browser comes to hold. */
export function followMe(): void {
  let unfollow: (() => void) | undefined;
  const follow = (): void => {
    const key = myKey();
    unfollow?.();
    unfollow = undefined;
    publish(null);
    if (!key) return;
    unfollow = feeds().me(key, (reply) => {
      if (reply.ok) {
        noteSavedName(reply.name);
        publish(reply);
      } else if (reply.error.code === "bad_key") setKeyAside(key);
    });
  };
  watchKey(follow);
  follow();
}

/** The ids of the games in which it is his turn. */
export function gamesToPlay(feed: MyFeed | null): string[] {
  return [...new Set(feed?.games.flatMap(({ gameId, myTurn }) => (myTurn ? [gameId] : [])))];
}

/** Those, and the leagues in which others wait for him. A game that he has yet to open keeps nobody at a table. */
export function turnsOwed(feed: MyFeed | null): string[] {
  const leagues = feed?.leagues.filter(({ turns }) => turns.some((turn) => turn !== "game")) ?? [];
  return [...gamesToPlay(feed), ...leagues.map(({ leagueId }) => leagueId)];
}

/** Keeps an element up with the manager's feed. */
export class MeController implements ReactiveController {
  /** `changed` hears every change, where a render may follow several. */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly changed?: (feed: MyFeed | null) => void,
  ) {
    host.addController(this);
  }

  /** Null while this browser has no manager, and until the server has answered. */
  get feed(): MyFeed | null {
    return latest;
  }

  private readonly listener = (): void => {
    this.changed?.(latest);
    this.host.requestUpdate();
  };

  hostConnected(): void {
    listeners.add(this.listener);
  }

  hostDisconnected(): void {
    listeners.delete(this.listener);
  }
}
