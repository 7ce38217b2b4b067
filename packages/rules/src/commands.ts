import type { Lineup, PlayerId } from "./club";
import type { Base } from "./play";
import type { Side } from "./sides";

export type InfieldPosition = "back" | "in" | "corners";
export type PitchAround = 0 | 1 | 2;

/** The fielding manager's declaration. What is left out is ordinary: infield back, pitching to him. */
export interface Defense {
  readonly infield?: InfieldPosition;
  readonly pitchAround?: PitchAround;
  readonly guardLine?: boolean;
  readonly intentionalWalk?: boolean;
}

export const BUNTS = ["sacrifice", "squeeze", "buntForHit"] as const;
export const STEALS = ["stealSecond", "stealThird", "stealHome", "doubleSteal"] as const;
export const TACTICS = ["swing", ...BUNTS, "hitAndRun", ...STEALS] as const;

export type Bunt = (typeof BUNTS)[number];
export type Steal = (typeof STEALS)[number];

/** The batting manager's declaration. */
export type Tactic = (typeof TACTICS)[number];

export type DefendAnswer = { readonly type: "defend" } & Defense;
export interface BatAnswer {
  readonly type: "bat";
  readonly tactic: Tactic;
}

/** What a manager may send in answer to a prompt. */
export type Answer =
  | { readonly type: "setLineup"; readonly lineup: Lineup; readonly roster?: readonly PlayerId[] }
  | DefendAnswer
  | BatAnswer
  | { readonly type: "relieve"; readonly pitcher: PlayerId }
  /** The whole new lineup card: any mix of substitutes, moves, a new pitcher or a double switch. */
  | { readonly type: "changeLineup"; readonly lineup: Lineup }
  | { readonly type: "pinchHit"; readonly player: PlayerId }
  | { readonly type: "pinchRun"; readonly base: Base; readonly player: PlayerId }
  | { readonly type: "run"; readonly send: boolean }
  /** `home` plays on the runner; otherwise the defence cuts the throw off, or takes the sure out. */
  | { readonly type: "throw"; readonly home: boolean };

export function isSubstitution({ type }: Answer): boolean {
  return type === "relieve" || type === "changeLineup" || type === "pinchHit" || type === "pinchRun";
}

/** A declaration made under `sealed`, which the host keeps private until both are in. */
export interface Envelope<Declaration extends DefendAnswer | BatAnswer = DefendAnswer | BatAnswer> {
  readonly declaration: Declaration;
  readonly salt: string;
}

export type Ending = "played" | "resigned" | "claimed" | "abandoned";

/** What only the host of a game issues. */
export type HostCommand =
  | {
      readonly type: "sit";
      readonly side: Side;
      readonly name: string;
      readonly nonce: string;
      readonly computer?: boolean;
    }
  /** These two log nothing if the seat is already so. */
  | { readonly type: "standIn"; readonly side: Side }
  | { readonly type: "managerReturns"; readonly side: Side }
  /** Issued just before the host gives this side's default answer. */
  | { readonly type: "clockRanOut"; readonly side: Side }
  /** Takes back a declaration that standing orders made or sealed, for a manager who has asked to hold the play. */
  | { readonly type: "callTime" }
  | { readonly type: "seal"; readonly side: Side; readonly hash: string }
  | { readonly type: "reveal"; readonly defense: Envelope<DefendAnswer>; readonly offense: Envelope<BatAnswer> }
  | { readonly type: "end"; readonly reason: Exclude<Ending, "played">; readonly winner: Side | null }
  | { readonly type: "revealSecret"; readonly secret: string; readonly fingerprints: string };

export type Command = (Answer & { readonly side: Side }) | HostCommand;
