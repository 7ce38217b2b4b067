import type { PlayerId } from "./club";
import type { Start } from "./play";
import type { Fielder } from "./positions";
import type { BySide } from "./sides";

/** The real game that a log replays, or that it took over. Its plays are Retrosheet's. */
export interface RealSource {
  /** Retrosheet's id. */
  readonly gameId: string;
  /** Such as 1986-10-25. */
  readonly date: string;
  /** How it really ended. */
  readonly score: BySide<number>;
  /** The `visitor` always bats first, so here that side is the real home club. */
  readonly homeBattedFirst?: true;
  /** Retrosheet's notice, which goes wherever the log does. */
  readonly credit: string;
}

export const BALL_PATHS = ["ground", "liner", "fly", "pop"] as const;

/** What the official scorer made of a real play. Runners are named by where they started. */
export interface Ruling {
  /** The play in Retrosheet's notation. */
  readonly notation: string;
  readonly ball?: (typeof BALL_PATHS)[number];
  readonly bunt?: true;
  readonly foul?: true;
  readonly sacrifice?: "SH" | "SF";
  readonly groundedIntoDoublePlay?: true;
  /** Two were out, but not in one continuous play. */
  readonly noDoublePlay?: true;
  readonly pitch?: "WP" | "PB";
  /** Every error; null where the record does not say whose it was. */
  readonly errors?: readonly (Fielder | null)[];
  /** Assists on a play that another fielder muffed. */
  readonly assists?: readonly Fielder[];
  /** Any other runner who was `stealing` has a stolen base. */
  readonly caughtStealing?: readonly Start[];
  readonly battedIn?: readonly Start[];
  readonly unearned?: readonly Start[];
  /** Earned for the pitcher, and not for his club. */
  readonly teamUnearned?: readonly Start[];
  /** The batter who is charged with this strikeout, or the pitcher with this walk, though he had left the game. */
  readonly charged?: PlayerId;
}
