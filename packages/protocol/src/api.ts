import type { GameEvent } from "@hotcorner/rules";
import type { Problem, Refused, Reply } from "./errors";
import type { LeagueCreatedReply, NewLeagueRequest } from "./league-outline";
import type { HistoryReply, RealGameReply, RealSeasonQuery, RealSeasonReply, TakeOverRequest } from "./history";
import type {
  AdoptReply,
  KeptSeat,
  KeyListing,
  ManagerCreatedReply,
  Me,
  NewKeyReply,
  NewKeyRequest,
  NewManagerRequest,
  PastGames,
} from "./managers";
import type {
  ClubReply,
  ClubSearchReply,
  ClubTag,
  ForkRequest,
  GameCreatedReply,
  GameSummary,
  HeldSeat,
  HeldSeats,
  LobbyReply,
  MyGame,
  NewGameRequest,
  RematchReply,
  RematchRequest,
  PlayerReply,
  PlayerSearchReply,
  SeatCredential,
  SeasonReply,
  SeasonsReply,
  SeatReply,
  TakeSeatRequest,
  UploadedFile,
  UploadReply,
  UploadRequest,
} from "./routes";
import type { PushStatus, PushSubscriptionRequest } from "./push";
import type { CallOffRequest, NewSeriesRequest, SeriesCreatedReply, SeriesSummary, SeriesView } from "./series";

export interface CardFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const UNREACHABLE: Refused = {
  ok: false,
  error: { code: "unavailable", message: "The server cannot be reached. Check the connection and try again." },
};

function encoded({ name, bytes }: CardFile): UploadedFile {
  return { name, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

function uploadOf(batters: CardFile, pitchers: CardFile | null, name?: string): UploadRequest {
  return { name, batters: encoded(batters), ...(pitchers && { pitchers: encoded(pitchers) }) };
}

const part = encodeURIComponent;

/** The HTTP routes. No method rejects: a server that is out of reach is the refusal `unavailable`. */
export class Api {
  /** The default is the page's own server. With a manager's key, every seat that is taken becomes his. */
  constructor(
    readonly url: string = "",
    private readonly key?: string,
  ) {}

  createManager(request: NewManagerRequest): Promise<Reply<ManagerCreatedReply>> {
    return this.ask("/managers", request);
  }

  me(): Promise<Reply<Me>> {
    return this.ask("/me");
  }

  /** `before` is the `olderGames` of the last reply. */
  pastGames(before: string): Promise<Reply<PastGames>> {
    return this.ask(`/me/games?before=${part(before)}`);
  }

  rename(name: string): Promise<Reply<{ readonly name: string }>> {
    return this.ask("/me", { name }, "PATCH");
  }

  keys(): Promise<Reply<{ readonly keys: readonly KeyListing[] }>> {
    return this.ask("/me/keys");
  }

  addKey(request: NewKeyRequest = {}): Promise<Reply<NewKeyReply>> {
    return this.ask("/me/keys", request);
  }

  /** A manager's last key cannot be revoked. */
  revokeKey(keyId: string): Promise<Reply> {
    return this.ask(`/me/keys/${part(keyId)}`, undefined, "DELETE");
  }

  pushStatus(endpoint?: string): Promise<Reply<PushStatus>> {
    return this.ask("/me/push/status", { endpoint });
  }

  subscribe(subscription: PushSubscriptionRequest): Promise<Reply> {
    return this.ask("/me/push", subscription, "PUT");
  }

  unsubscribe(endpoint: string): Promise<Reply> {
    return this.ask("/me/push", { endpoint }, "DELETE");
  }

  /** Makes up to 100 seats his that have no manager yet. */
  adopt(seats: readonly KeptSeat[]): Promise<Reply<AdoptReply>> {
    return this.ask("/me/seats", { seats });
  }

  /** Takes over every seat and key of the manager whose key is given. */
  merge(key: string): Promise<Reply> {
    return this.ask("/me/merge", { key });
  }

  createGame(request: NewGameRequest): Promise<Reply<GameCreatedReply>> {
    return this.ask("/games", request);
  }

  takeSeat(gameId: string, request: TakeSeatRequest): Promise<Reply<SeatReply>> {
    return this.ask(`/games/${part(gameId)}/seats`, request);
  }

  game(gameId: string): Promise<Reply<GameSummary>> {
    return this.ask(`/games/${part(gameId)}`);
  }

  events(gameId: string): Promise<Reply<{ readonly events: GameEvent[] }>> {
    return this.ask(`/games/${part(gameId)}/events`);
  }

  rematch(gameId: string, request: RematchRequest): Promise<Reply<RematchReply>> {
    return this.ask(`/games/${part(gameId)}/rematch`, request);
  }

  /** Withdraws the offer of a rematch, or declines it. `gameId` is the finished game's. */
  cancelRematch(gameId: string, request: SeatCredential = {}): Promise<Reply> {
    return this.ask(`/games/${part(gameId)}/rematch/cancel`, request);
  }

  gameSeat(gameId: string, token?: string): Promise<Reply<HeldSeats>> {
    return this.ask(`/games/${part(gameId)}/my-seat`, { token });
  }

  /** The invite for the empty seat, again. Links that were sent before go on working. */
  gameInvite(gameId: string, request: SeatCredential = {}): Promise<Reply<{ readonly invite: string }>> {
    return this.ask(`/games/${part(gameId)}/invite`, request);
  }

  fork(gameId: string, request: ForkRequest): Promise<Reply<GameCreatedReply>> {
    return this.ask(`/games/${part(gameId)}/forks`, request);
  }

  /** The server's public address, or else, if it is asked from its own machine, its address on its network. */
  address(): Promise<Reply<{ readonly url: string | null; readonly public?: boolean }>> {
    return this.ask("/address");
  }

  /** The years whose real games are imported, and the famous moments among them. */
  history(): Promise<Reply<HistoryReply>> {
    return this.ask("/history");
  }

  realSeason(year: number, { club, date }: RealSeasonQuery = {}): Promise<Reply<RealSeasonReply>> {
    const query = new URLSearchParams({ ...(club && { club }), ...(date && { date }) });
    return this.ask(`/history/seasons/${year}?${query.toString()}`);
  }

  realGame(gameId: string): Promise<Reply<RealGameReply>> {
    return this.ask(`/history/${part(gameId)}`);
  }

  takeOver(gameId: string, request: TakeOverRequest): Promise<Reply<GameCreatedReply>> {
    return this.ask(`/history/${part(gameId)}/forks`, request);
  }

  lobby(): Promise<Reply<LobbyReply>> {
    return this.ask("/lobby");
  }

  /** Games that are gone, and tokens that fit no seat, are left out. */
  myGames(seats: readonly HeldSeat[]): Promise<Reply<{ readonly games: readonly MyGame[] }>> {
    return this.ask("/my-games", { seats });
  }

  searchClubs(query: string, limit: number = 100): Promise<Reply<ClubSearchReply>> {
    return this.ask(`/clubs?q=${part(query)}&limit=${limit}`);
  }

  seasons(): Promise<Reply<SeasonsReply>> {
    return this.ask("/seasons");
  }

  season(year: number): Promise<Reply<SeasonReply>> {
    return this.ask(`/seasons/${year}`);
  }

  searchPlayers(query: string): Promise<Reply<PlayerSearchReply>> {
    return this.ask(`/players?q=${part(query)}`);
  }

  player(cardId: string): Promise<Reply<PlayerReply>> {
    return this.ask(`/players/${part(cardId)}`);
  }

  club(clubId: string): Promise<Reply<ClubReply>> {
    return this.ask(`/clubs/${part(clubId)}`);
  }

  cardFileUrl(clubId: string, file: "batters" | "pitchers"): string {
    return `${this.url}/api/clubs/${part(clubId)}/${file}.csv`;
  }

  /** `pitchers` is null if `batters` is a workbook that holds both. With a key, the club goes on that manager's list. */
  uploadClub(batters: CardFile, pitchers: CardFile | null, name?: string): Promise<Reply<UploadReply>> {
    return this.ask("/clubs", uploadOf(batters, pitchers, name));
  }

  /** What `uploadClub` would store. */
  previewClub(batters: CardFile, pitchers: CardFile | null, name?: string): Promise<Reply<UploadReply>> {
    return this.ask("/clubs/preview", uploadOf(batters, pitchers, name));
  }

  myClubs(): Promise<Reply<{ readonly clubs: readonly ClubTag[] }>> {
    return this.ask("/me/clubs");
  }

  listClub(clubId: string): Promise<Reply<{ readonly club: ClubTag }>> {
    return this.ask(`/me/clubs/${part(clubId)}`, undefined, "PUT");
  }

  /** The club in the reply has a new id. */
  renameClub(clubId: string, name: string): Promise<Reply<{ readonly club: ClubTag }>> {
    return this.ask(`/me/clubs/${part(clubId)}`, { name }, "PATCH");
  }

  unlistClub(clubId: string): Promise<Reply> {
    return this.ask(`/me/clubs/${part(clubId)}`, undefined, "DELETE");
  }

  createSeries(request: NewSeriesRequest): Promise<Reply<SeriesCreatedReply>> {
    return this.ask("/series", request);
  }

  takeSeriesSeat(seriesId: string, request: TakeSeatRequest): Promise<Reply<SeatReply>> {
    return this.ask(`/series/${part(seriesId)}/seats`, request);
  }

  series<Totals = unknown>(seriesId: string): Promise<Reply<SeriesView<Totals>>> {
    return this.ask(`/series/${part(seriesId)}`);
  }

  seriesInvite(seriesId: string, request: SeatCredential = {}): Promise<Reply<{ readonly invite: string }>> {
    return this.ask(`/series/${part(seriesId)}/invite`, request);
  }

  /** Calls it off with no result, or offers to if the opponent has to agree. */
  callOffSeries(seriesId: string, request: CallOffRequest = {}): Promise<Reply<SeriesSummary>> {
    return this.ask(`/series/${part(seriesId)}/call-off`, request);
  }

  /** Which club a token or key manages. */
  seriesSeat(seriesId: string, token?: string): Promise<Reply<HeldSeats>> {
    return this.ask(`/series/${part(seriesId)}/my-seat`, { token });
  }

  createLeague(request: NewLeagueRequest): Promise<Reply<LeagueCreatedReply>> {
    return this.ask("/leagues", request);
  }

  /** Any route under /api. */
  async ask<Body>(path: string, body?: object, method: string = body ? "POST" : "GET"): Promise<Reply<Body>> {
    const headers = {
      ...(body && { "content-type": "application/json" }),
      // A pasted key may hold anything, and a header may not.
      ...(this.key && { authorization: `Bearer ${part(this.key)}` }),
    };
    try {
      const response = await fetch(`${this.url}/api${path}`, { method, headers, body: body && JSON.stringify(body) });
      const reply = (await response.json()) as Body & { error?: Problem };
      if (response.ok) return { ok: true, ...reply };
      return reply.error?.message ? { ok: false, error: reply.error } : UNREACHABLE;
    } catch {
      return UNREACHABLE;
    }
  }
}
