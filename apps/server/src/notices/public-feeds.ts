import type { LobbyReply, SeriesView } from "@hotcorner/protocol";
import type { Notice } from "../cluster/notices";
import type { Competitions } from "../competitions/competitions";
import { seriesView } from "../competitions/series-view";
import type { Games } from "../games/games";
import { Throttle } from "../runtime/throttle";
import type { Acknowledge, Viewer } from "../runtime/transport";
import { lobby } from "./lobby";

const LOBBY = "lobby";
const SERIES = "series:";

/** Each message holds the whole list, and on a busy server something in it is always changing. */
const LOBBY_GAP_MS = 1500;
const SERIES_GAP_MS = 250;

/** The lobby and each series, for whoever follows them on this server. */
export class PublicFeeds {
  private readonly lobbyThrottle: Throttle;
  private readonly seriesThrottle: Throttle;
  private lastLobby = "";

  constructor(
    private readonly games: Games,
    private readonly competitions: Competitions,
  ) {
    const { log, cluster } = games.services;
    this.lobbyThrottle = new Throttle(LOBBY_GAP_MS, log);
    this.seriesThrottle = new Throttle(SERIES_GAP_MS, log);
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

  async followSeries(viewer: Viewer, seriesId: string, acknowledge: Acknowledge<SeriesView>): Promise<void> {
    acknowledge(await seriesView(this.competitions, seriesId));
    viewer.join(SERIES + seriesId);
    // For whatever changed while it was being read.
    this.seriesChanged(seriesId);
  }

  seriesFollowedBy(viewer: Viewer): number {
    return [...viewer.rooms].filter((room) => room.startsWith(SERIES)).length;
  }

  unfollow(viewer: Viewer, seriesId: string | null): void {
    viewer.leave(seriesId === null ? LOBBY : SERIES + seriesId);
  }

  private hear(notice: Notice): void {
    if (["attendance", "missed", "expired"].includes(notice.type)) this.lobbyChanged();
    if (notice.type === "missed")
      this.games.services.transport.roomsUnder(SERIES).forEach((id) => this.seriesChanged(id));
    if (notice.type !== "changed" || !notice.listing) return;
    this.lobbyChanged();
    if (notice.competitionId) this.seriesChanged(notice.competitionId);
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

  private seriesChanged(seriesId: string): void {
    const { transport } = this.games.services;
    if (!transport.isOccupied(SERIES + seriesId)) return;
    this.seriesThrottle.request(seriesId, async () => {
      transport.emit(SERIES + seriesId, "series", await seriesView(this.competitions, seriesId));
    });
  }
}
