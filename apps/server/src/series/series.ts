import { seriesStatus } from "@hotcorner/manager";
import type { TakeSeatRequest, NewSeriesRequest, SeatReply, SeriesCreatedReply, SeriesView } from "@hotcorner/protocol";
import { chooseSwitches, opponent, withSide, type BySide, type Club, type Side } from "@hotcorner/rules";
import type { Game } from "../games/game";
import { COMPUTER_NAME, openGame, optionsOf } from "../games/opening";
import type { Rooms } from "../games/rooms";
import { requireSide } from "../games/secrets";
import { bySide } from "../games/summary";
import { LIMITS } from "../limits/limits";
import { accepted, Refusal } from "../refusal";
import { isFault, StoreError } from "../store/store-error";
import { hashOf, isId, newId, newToken, randomHex, tokenForClaim } from "../tokens";
import { sideIn, winnersOf, type SeriesRecord } from "./record";
import { mostGames, standing, travelDays } from "./schedule";
import { viewOf } from "./view";

const KIND = "series";

interface StoredSeries {
  readonly id: string;
  readonly version: number;
  readonly record: SeriesRecord;
}

function bothClaimed({ seats }: SeriesRecord): boolean {
  return seats.visitor.name !== null && seats.home.name !== null;
}

/** Series of games between two managers. Whoever next looks at one makes its next game, so a crash leaves none stuck. */
export class SeriesDesk {
  constructor(private readonly rooms: Rooms) {}

  async create(clubs: BySide<Club>, request: NewSeriesRequest): Promise<SeriesCreatedReply> {
    const { rules = {}, length, limitPlayingTime = false } = request;
    accepted(chooseSwitches(rules, clubs.home));
    const options = optionsOf(request);
    const computer = options.opponent === "computer";
    const token = newToken();
    const invite = computer ? null : newToken();
    const own = { name: request.name, tokenHash: hashOf(token), computer: false };
    const other = { name: computer ? COMPUTER_NAME : null, tokenHash: null, computer };
    const body: SeriesRecord = {
      v: 1,
      createdAt: Date.now(),
      clubs,
      rules,
      options,
      length,
      limitPlayingTime,
      key: randomHex(32),
      invite: invite === null ? null : { side: opponent(request.seat), hash: hashOf(invite) },
      seats: bySide((side) => (side === request.seat ? own : other)),
      gameIds: [],
    };
    const seriesId = newId();
    await this.rooms.services.store.putDocument({ kind: KIND, id: seriesId, expected: 0, body });
    return { seriesId, token, invite };
  }

  claim(id: string, request: TakeSeatRequest): Promise<SeatReply> {
    return this.withSeries(id, async ({ version, record }) => {
      const { invite, seats } = record;
      if (invite === null) throw new Refusal("seat_taken", "This series has no seat to claim. You can still watch it.");
      if (hashOf(request.invite ?? "") !== invite.hash) {
        throw new Refusal("bad_invite", "That is not this series' invite. Ask for the link again.");
      }
      const token = tokenForClaim(record.key, request);
      const seat = { name: request.name, tokenHash: hashOf(token), computer: false };
      if (seats[invite.side].tokenHash === null) {
        const body: SeriesRecord = { ...record, seats: withSide(seats, invite.side, seat) };
        await this.rooms.services.store.putDocument({ kind: KIND, id, expected: version, body });
      } else if (seats[invite.side].tokenHash !== seat.tokenHash) {
        throw new Refusal("seat_taken", "Someone has already taken that seat. You can still watch the series.");
      }
      return { seat: invite.side, token };
    });
  }

  seatOf(id: string, token: string): Promise<Side> {
    return this.withSeries(id, ({ record }) => Promise.resolve(requireSide(record.seats, token)));
  }

  view(id: string): Promise<SeriesView> {
    return this.withSeries(id, async (series) => {
      const { record } = series;
      const games = await Promise.all(record.gameIds.map((gameId) => this.rooms.read(gameId)));
      const winners = winnersOf(record, games);
      if (bothClaimed(record) && winners.length === games.length && !standing(record.length, winners).over) {
        games.push(await this.openNextGame(series, games));
      }
      return viewOf(id, record, games);
    });
  }

  /** The record changes in the same transaction, so two servers cannot both make the game. */
  private async openNextGame({ id, version, record }: StoredSeries, earlier: readonly Game[]): Promise<Game> {
    const { length, options } = record;
    const number = earlier.length;
    const inThisGame = <T>(of: (side: Side) => T): BySide<T> => bySide((side) => of(sideIn(record, number, side)));
    const clubs = inThisGame((side) => record.clubs[side]);
    const schedule = {
      games: mostGames(length),
      daysOffAfter: travelDays(length),
      playingTimeLimits: record.limitPlayingTime,
    };
    const status = inThisGame((side) => {
      const logs = earlier.map((game, index) => ({ log: game.events, side: sideIn(record, index, side) }));
      return seriesStatus(record.clubs[side], logs, schedule);
    });
    const seats = inThisGame((side) => {
      const { name, tokenHash, computer } = record.seats[side];
      const orders = earlier.at(-1)?.secrets.seats[sideIn(record, number - 1, side)].orders ?? null;
      return computer ? "computer" : { name, tokenHash, orders };
    });
    const gameId = newId();
    const { switches } = accepted(chooseSwitches(record.rules, clubs.home));
    const body: SeriesRecord = { ...record, gameIds: [...record.gameIds, gameId] };
    await openGame(this.rooms, {
      gameId,
      matchup: { clubs, switches, status, series: { id, game: number + 1 } },
      options,
      seats,
      documents: [{ kind: KIND, id, expected: version, body }],
    });
    return this.rooms.read(gameId);
  }

  /** After a conflict, reads the series again and starts over. Each conflict is a seat taken or a game made. */
  private async withSeries<T>(id: string, task: (series: StoredSeries) => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await task(await this.load(id));
      } catch (error) {
        if (!isFault(error, "conflict") || attempt === 5) throw error;
      }
    }
  }

  private async load(id: string): Promise<StoredSeries> {
    const stored = isId(id) ? await this.rooms.services.store.document(KIND, id) : null;
    const record = stored?.body as SeriesRecord | undefined;
    if (record && record.v !== 1) throw new StoreError("unreadable", "A newer release stored this series. Upgrade.");
    if (!stored || !record || (!bothClaimed(record) && Date.now() - record.createdAt > LIMITS.unclaimedGameMs)) {
      throw new Refusal("unknown_series", "There is no such series. One that nobody joined may have expired.");
    }
    return { id, version: stored.version, record };
  }
}
