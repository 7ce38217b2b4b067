import type { BySide, ClubStatus, GameSetting, RulesChoice, Side, Switches } from "@hotcorner/rules";
import type { ClubTag, GameSummary, ManagerTag, NewGameRequest, SeatCredential, TableOptions } from "./routes";

/** Stated here, since the competition package's types would bring Node's into every program that uses the client. */
export type SeriesLength = { bestOf: 3 | 5 | 7 } | { games: number };

/** Throughout a series, `home` and `visitor` name the clubs as they stand in its first game. */
export interface NewSeriesRequest extends NewGameRequest {
  readonly length: SeriesLength;
  /** Holds part-time players to their real share of the games. */
  readonly limitPlayingTime?: boolean;
}

export interface SeriesCreatedReply {
  readonly seriesId: string;
  /** Also the token of this manager's seat in every game of the series. */
  readonly token: string;
  readonly invite: string | null;
}

export interface SeriesGame {
  /** From 1. */
  readonly number: number;
  /** The club whose park it is in. */
  readonly host: Side;
  /** Null until the game before it is over. Its own `home` is the `host` club. */
  readonly game: GameSummary | null;
  readonly winner: Side | null;
}

export interface CallOffRequest extends SeatCredential {
  /** False withdraws his own offer, or declines his opponent's. */
  readonly callOff?: boolean;
}

export interface SeriesSummary {
  readonly seriesId: string;
  readonly status: "open" | "live" | "over";
  /** ISO 8601. */
  readonly createdAt: string;
  readonly length: SeriesLength;
  readonly limitPlayingTime: boolean;
  readonly clubs: BySide<ClubTag>;
  readonly managers: BySide<ManagerTag | null>;
  readonly options: TableOptions;
  /** The game to play or watch now. */
  readonly currentGameId: string | null;
  readonly wins: BySide<number>;
  /** Null until it is over, after a tie, and if it was called off. */
  readonly winner: Side | null;
  readonly calledOff: boolean;
  /** Who has asked to call it off, and waits for his opponent to agree. */
  readonly callOffOfferedBy: Side | null;
}

export interface MySeries extends SeriesSummary {
  readonly seat: Side;
}

/** `Totals` is what the scorebook's `totals` returns. */
export interface SeriesView<Totals = unknown> extends SeriesSummary {
  /** As its creator chose them. */
  readonly rules: RulesChoice;
  /** The first game's. Unless the creator set them, `dh` and `autoRunner` follow the park. */
  readonly switches: Switches;
  readonly setting: GameSetting;
  /** Every game that has been played or may yet be. */
  readonly games: readonly SeriesGame[];
  /** Who is out or weary for the current game, and the names of the players listed. */
  readonly availability: BySide<ClubStatus>;
  readonly names: BySide<Readonly<Record<string, string>>>;
  /** Over the finished games. */
  readonly totals: BySide<Totals>;
}
