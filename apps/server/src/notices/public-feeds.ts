import type { LeagueReply, LobbyReply, Notices } from "@hotcorner/protocol";
import type { Notice } from "../cluster/notices";
import type { Competitions } from "../competitions/competitions";
import { seriesView } from "../competitions/series-view";
import type { Games } from "../games/games";
import { leagueChat } from "../leagues/chat";
import { leagueJson } from "../leagues/reading";
import { Throttle } from "../runtime/throttle";
import type { Acknowledge, Viewer } from "../runtime/transport";
import { lobby } from "./lobby";

const LOBBY = "lobby";
const COMPETITIONS = ["series", "league"] as const;

export type Competition = (typeof COMPETITIONS)[number];

/** Each message holds the whole list, and on a busy server something in it is always changing. */
const LOBBY_GAP_MS = 1500;
const GAP_MS = 250;

function roomOf(feed: Competition, id: string): string {
  return `${feed}:${id}`;
}

/** The lobby, each series and each league, for whoever follows them on this server. */
export class PublicFeeds {
  private readonly lobbyThrottle: Throttle;
  private readonly throttle: Throttle;
  private lastLobby = "";

  constructor(
    private readonly games: Games,
    private readonly competitions: Competitions,
  ) {
    const { log, cluster } = games.services;
    this.lobbyThrottle = new Throttle(LOBBY_GAP_MS, log);
    this.throttle = new Throttle(GAP_MS, log);
    cluster.listen((notice) => this.hear(notice));
  }

  async followLobby(viewer: Viewer, acknowledge: Acknowledge<LobbyReply>): Promise<void> {
    viewer.join(LOBBY);
    const reply = await lobby(this.games);
    acknowledge(reply);
    // What he was given may be older than what the others were last sent, or newer.
    if (JSON.stringify(reply) === this.lastLobby) return;
    this.lastLobby = "";
    this.lobbyChanged();
  }

  async follow<Feed extends Competition>(
    viewer: Viewer,
    feed: Feed,
    id: string,
    acknowledge: Acknowledge<Notices[Feed]>,
  ): Promise<void> {
    acknowledge((await this.read(feed, id)) as Notices[Feed]);
    viewer.join(roomOf(feed, id));
    // For whatever changed while it was being read.
    this.changed(feed, id);
    if (feed === "league") this.chatChanged(id);
  }

  followedBy(viewer: Viewer, feed: Competition): number {
    return [...viewer.rooms].filter((room) => room.startsWith(roomOf(feed, ""))).length;
  }

  unfollow(viewer: Viewer, feed: Competition | "lobby", id: string): void {
    viewer.leave(feed === "lobby" ? LOBBY : roomOf(feed, id));
  }

  private hear(notice: Notice): void {
    const { transport } = this.games.services;
    if (["attendance", "missed", "expired"].includes(notice.type)) this.lobbyChanged();
    if (notice.type === "leagueChat") this.chatChanged(notice.leagueId);
    if (notice.type === "missed") {
      for (const feed of COMPETITIONS) for (const id of transport.roomsUnder(roomOf(feed, ""))) this.changed(feed, id);
      for (const id of transport.roomsUnder(roomOf("league", ""))) this.chatChanged(id);
    }
    if (notice.type !== "changed" || !notice.listing) return;
    if (notice.competitionId !== notice.streamId) this.lobbyChanged();
    for (const feed of COMPETITIONS) if (notice.competitionId) this.changed(feed, notice.competitionId);
  }

  private lobbyChanged(): void {
    const { transport } = this.games.services;
    if (!transport.isOccupied(LOBBY)) return;
    this.lobbyThrottle.request(LOBBY, async () => {
      const reply = await lobby(this.games);
      const text = JSON.stringify(reply);
      if (text !== this.lastLobby) transport.emit(LOBBY, "lobby", reply);
      this.lastLobby = text;
    });
  }

  private async read(feed: Competition, id: string): Promise<Notices[Competition]> {
    if (feed === "series") return seriesView(this.competitions, id);
    return JSON.parse(await leagueJson(this.games.services, id)) as LeagueReply;
  }

  private changed(feed: Competition, id: string): void {
    const { transport } = this.games.services;
    const room = roomOf(feed, id);
    if (!transport.isOccupied(room)) return;
    this.throttle.request(room, async () => transport.emit(room, feed, await this.read(feed, id)));
  }

  private chatChanged(leagueId: string): void {
    const { services } = this.games;
    const room = roomOf("league", leagueId);
    if (!services.transport.isOccupied(room)) return;
    this.throttle.request(`${room} chat`, async () => {
      services.transport.emit(room, "leagueChat", await leagueChat(services, leagueId));
    });
  }
}
