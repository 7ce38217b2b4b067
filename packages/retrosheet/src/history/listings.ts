/** What is told of imported games without opening them. The protocol passes these on, so they need nothing of Node's. */
import type { BySide } from "@hotcorner/rules";

export interface RealSeasonListing {
  readonly year: number;
  /** Whether any games of its regular season, and of its post-season, are imported. */
  readonly regular: boolean;
  readonly post: boolean;
}

export interface RealClubListing {
  /** Retrosheet's, such as NYN. */
  readonly code: string;
  readonly name: string;
}

export interface RealGameListing {
  /** Retrosheet's, such as NYN198610250. */
  readonly gameId: string;
  /** Such as 1986-10-25. */
  readonly date: string;
  /** 0 for a single game, and otherwise its number on the day. */
  readonly number: number;
  readonly clubs: BySide<RealClubListing>;
  readonly score: BySide<number>;
  /** How many were begun. */
  readonly innings: number;
  /** Such as game 6 of the World Series. Null in the regular season. */
  readonly series: { readonly name: string; readonly game: number } | null;
  /** Its plays were worked out from newspapers and the box score. */
  readonly deduced: boolean;
}

export interface FamousMoment {
  readonly title: string;
  readonly caption: string;
  readonly game: RealGameListing;
  /** The `n` of the play that is about to be made. */
  readonly play: number;
}
