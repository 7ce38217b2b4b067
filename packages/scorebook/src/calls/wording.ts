import type { GameEvent, GameState } from "@hotcorner/rules";

/** An event with the game on either side of it. */
export interface Step {
  readonly event: GameEvent;
  readonly before: GameState | null;
  readonly after: GameState;
  readonly inherited?: boolean;
}

/** The draws, and the rules applied to them. */
export interface Working {
  readonly working: readonly string[];
  /** The same, without the checks that changed nothing. */
  readonly reading: readonly string[];
  /** Only what made the play other than the cards and charts first said. */
  readonly changes: readonly string[];
}

/**
 * A `tally` counts points or reserve and changes nothing yet; `pending` is a play that waits on a manager; `absence`
 * says that the clock or a stand-in acts for one.
 */
export type CallKind =
  "note" | "absence" | "inning" | "declaration" | "substitution" | "pending" | "play" | "endurance" | "tally" | "end";

export interface Wording extends Partial<Working> {
  readonly kind: CallKind;
  readonly text: string;
}
