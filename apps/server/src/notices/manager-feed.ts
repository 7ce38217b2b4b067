import type { Me } from "@hotcorner/protocol";
import type { Notice } from "../cluster/notices";
import { leaguesIn, OFFICE } from "../leagues/stored/listing";
import { badKey, KEY_ROOM } from "../managers/managers";
import { Seats } from "../managers/seats";
import { Throttle } from "../runtime/throttle";
import type { Acknowledge, Viewer } from "../runtime/transport";
import type { Services } from "../streams/services";
import { gamesIn, me, seriesIn } from "./my-games";

const MANAGER = "manager:";
const SEAT = "seat:";
const GAP_MS = 100;

/** A manager's connections are in the room of each unfinished seat of his, so a game need not know whose its seats are. */
function seatRoom(streamId: string, seat: string): string {
  return `${SEAT}${streamId}:${seat}`;
}

function seatRooms({ games, series, leagues }: Me): string[] {
  return [
    ...games.flatMap(({ gameId, seat, status }) => (status === "over" ? [] : seatRoom(gameId, seat))),
    ...series.flatMap(({ seriesId, seat, status }) => (status === "over" ? [] : seatRoom(seriesId, seat))),
    // One that is over may have a next season.
    ...leagues.flatMap(({ leagueId, commissioner, teams }) =>
      [...(commissioner ? [OFFICE] : []), ...teams.map(({ teamId }) => teamId)].map((seat) => seatRoom(leagueId, seat)),
    ),
  ];
}

/** Tells each manager, wherever he is on the site, what happens in his games. */
export class ManagerFeed {
  private readonly seats: Seats;
  private readonly throttle: Throttle;
  /** For each manager who is due a message, the games, series and leagues that have changed, or "all". */
  private readonly changes = new Map<string, Set<string> | "all">();
  /** Whose each followed seat is. */
  private readonly owners = new Map<string, string>();

  constructor(private readonly services: Services) {
    this.seats = new Seats(services);
    this.throttle = new Throttle(GAP_MS, services.log);
    services.cluster.listen((notice) => this.hear(notice));
  }

  async follow(viewer: Viewer, key: string, acknowledge: Acknowledge<Me>): Promise<void> {
    const manager = await this.seats.managerOn(key, viewer);
    if (!manager) throw badKey();
    const first = await me(this.services.store, manager);
    this.unfollow(viewer);
    acknowledge(first);
    viewer.join(MANAGER + manager.managerId);
    this.changed(manager.managerId, "all");
  }

  unfollow(viewer: Viewer): void {
    for (const room of [...viewer.rooms]) if (room.startsWith(MANAGER) || room.startsWith(SEAT)) viewer.leave(room);
  }

  /** Lets go of the seats that nobody here follows any more. */
  sweep(): void {
    for (const room of this.owners.keys()) if (!this.services.transport.isOccupied(room)) this.owners.delete(room);
  }

  private hear(notice: Notice): void {
    const { transport } = this.services;
    if (notice.type === "changed") {
      for (const seat of notice.seats) {
        const owner = this.owners.get(seatRoom(notice.streamId, seat));
        if (owner) this.changed(owner, notice.streamId);
      }
    } else if (notice.type === "expired") {
      const prefix = seatRoom(notice.streamId, "");
      for (const [room, owner] of this.owners) if (room.startsWith(prefix)) this.changed(owner, notice.streamId);
    } else if (notice.type === "waiting") {
      const { type: _, side, ...waiting } = notice;
      const room = seatRoom(notice.gameId, side);
      if (transport.isOccupied(room)) transport.emit(room, "waiting", waiting);
    } else if (notice.type === "manager") {
      this.changed(notice.managerId, "all");
    } else if (notice.type === "revoked") {
      transport.disconnect(KEY_ROOM + notice.keyHash);
    } else if (notice.type === "missed") {
      for (const managerId of transport.roomsUnder(MANAGER)) this.changed(managerId, "all");
      this.throttle.request(KEY_ROOM, () => this.dropRevokedKeys());
    }
  }

  private changed(managerId: string, what: string): void {
    if (!this.services.transport.isOccupied(MANAGER + managerId)) return;
    const earlier = this.changes.get(managerId) ?? new Set<string>();
    this.changes.set(managerId, what === "all" || earlier === "all" ? "all" : earlier.add(what));
    this.throttle.request(managerId, () => {
      const changes = this.changes.get(managerId) ?? "all";
      this.changes.delete(managerId);
      return changes === "all" ? this.sendAll(managerId) : this.sendSome(managerId, [...changes]);
    });
  }

  private async sendAll(managerId: string): Promise<void> {
    const { store, transport, cluster } = this.services;
    const room = MANAGER + managerId;
    const name = await store.managers.nameOf(managerId);
    // He has been merged into another, whom his key will now find.
    if (name === null) return transport.disconnect(room);
    const whole = await me(store, { managerId, name });
    const rooms = seatRooms(whole);
    const fresh = rooms.some((each) => this.owners.get(each) !== managerId);
    for (const each of rooms) this.owners.set(each, managerId);
    transport.joinAll(room, rooms);
    transport.emit(room, "me", whole);
    for (const { gameId, myTurn } of whole.games) if (myTurn) cluster.tellAll({ type: "whoWaits", gameId });
    // Nothing was listening for those seats while they were being read.
    if (fresh) this.changed(managerId, "all");
  }

  private async sendSome(managerId: string, ids: readonly string[]): Promise<void> {
    const rows = (await this.services.store.listings.seatsIn(ids)).filter((row) => row.manager_id === managerId);
    const changes = ids.map((id) => {
      const own = rows.filter(({ stream_id }) => stream_id === id);
      return { id, games: gamesIn(own), series: seriesIn(own), leagues: leaguesIn(own) };
    });
    // A result changes his record too.
    if (changes.some(({ games }) => games[0]?.status === "over")) return this.sendAll(managerId);
    for (const change of changes) this.services.transport.emit(MANAGER + managerId, "mine", change);
  }

  private async dropRevokedKeys(): Promise<void> {
    const { store, transport } = this.services;
    const inUse = transport.roomsUnder(KEY_ROOM);
    const valid = new Set((await store.managers.byKeys(inUse)).map(({ keyHash }) => keyHash));
    for (const hash of inUse) if (!valid.has(hash)) transport.disconnect(KEY_ROOM + hash);
  }
}
