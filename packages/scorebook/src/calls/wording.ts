/**
 * A `tally` counts points or reserve and changes nothing yet; `pending` is a play that waits on a manager; `absence`
 * says that the clock or a stand-in acts for one.
 */
export type CallKind =
  "note" | "absence" | "inning" | "declaration" | "substitution" | "pending" | "play" | "endurance" | "tally" | "end";

export interface Wording {
  readonly kind: CallKind;
  readonly text: string;
  readonly working?: readonly string[];
}
