import type { FamousMoment, RealClubListing, RealGameListing, RealSeasonListing } from "@hotcorner/retrosheet/listings";
import type { GameEvent, RulesChoice } from "@hotcorner/rules";
import type { SeatRequest } from "./routes";

export type { FamousMoment, RealClubListing, RealGameListing, RealSeasonListing };

interface Credited {
  /** Retrosheet's, which is to be shown with its data. */
  readonly notice: string;
}

export interface HistoryReply extends Credited {
  readonly seasons: readonly RealSeasonListing[];
  readonly moments: readonly FamousMoment[];
}

/** With neither, the games are those of opening day. */
export interface RealSeasonQuery {
  /** Retrosheet's code. */
  readonly club?: string;
  /** Such as 1986-10-25. */
  readonly date?: string;
}

export interface RealSeasonReply extends Credited {
  readonly year: number;
  readonly clubs: readonly RealClubListing[];
  /** Every day that had a game. */
  readonly dates: readonly string[];
  /** Those that the query picks. */
  readonly games: readonly RealGameListing[];
  readonly series: readonly { readonly name: string; readonly games: readonly RealGameListing[] }[];
}

export interface RealGameReply extends Credited {
  readonly game: RealGameListing;
  /** A log like any other game's, without managers or draws. Its nth `PlayMade` is play `n`. */
  readonly events: readonly GameEvent[];
  /** Why no play of it can be taken over, or null. */
  readonly unplayable: string | null;
}

export interface TakeOverRequest extends SeatRequest {
  /** The `n` of the play that is to be played again. */
  readonly play: number;
  /** Takes back the substitutions that were made for it. */
  readonly beforeChanges?: boolean;
  readonly rules?: RulesChoice;
}
