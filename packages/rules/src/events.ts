import type { Club, ClubStatus, Lineup, PlayerId } from "./club";
import type { BatAnswer, DefendAnswer, Defense, Ending, Envelope, Tactic } from "./commands";
import type { Draw } from "./deck";
import type { Base, Chance, Play } from "./play";
import type { Position } from "./positions";
import type { GameSetting } from "./setting";
import type { BySide, Side } from "./sides";
import type { Switches } from "./switches";

/** The shape of events and the way draws are dealt. Every later release reads every earlier format. */
export const FORMAT_VERSION = 1;

/** The charts and `decide`. Only a log of the same version can have its plays decided again. */
export const RULES_VERSION = 2;

export type Half = "top" | "bottom";

/** Where a what-if game branched off. `history` is the parent's play from its lineups up to that point. */
export interface Origin {
  readonly gameId: string;
  readonly seq: number;
  readonly history: readonly GameEvent[];
}

export interface GameSetup {
  readonly gameId: string;
  readonly clubs: BySide<Club>;
  readonly switches: Switches;
  readonly setting?: GameSetting;
  /** SHA-256 of the draw secret, in hex. */
  readonly commitment: string;
  /** ISO 8601, from the host's clock. */
  readonly createdAt?: string;
  readonly status?: BySide<ClubStatus>;
  readonly series?: { readonly id: string; readonly game: number };
  readonly origin?: Origin;
}

/** One line of a lineup change. */
export interface Change {
  readonly player: PlayerId;
  readonly position: Position;
  /** His place in the batting order, 0-8; null for a pitcher who does not bat. */
  readonly slot: number | null;
  /** Who had that place, or the mound, before; absent when the player only changes position. */
  readonly replaces?: PlayerId;
}

/** Each carries the new value, so that folding a log never applies a rule. `side` is the pitcher's club. */
export type EnduranceFact =
  | {
      readonly type: "PitcherEntered";
      readonly side: Side;
      readonly pitcher: PlayerId;
      readonly starter: boolean;
      /** The top of his printed range, less `weary` for recent work. */
      readonly top: number;
      readonly weary?: number;
      /** His Point of Effectiveness, BF, and SR or RR in this role; null where the rule is off. */
      readonly poe: number | null;
      readonly limit: number | null;
      readonly reserve: number | null;
    }
  /** `points` is this inning's total and `penalty` the game's. `added` includes the `streak` bonus. */
  | {
      readonly type: "PointsCharged";
      readonly side: Side;
      readonly for: "inning" | "batter";
      readonly added: number;
      readonly streak?: number;
      readonly points: number;
      readonly penalty: number;
    }
  | {
      readonly type: "PitcherTired";
      readonly side: Side;
      readonly cause: "limit" | "shutoutLost";
      readonly limit: number;
    }
  | { readonly type: "PitcherFaded"; readonly side: Side; readonly steps: number }
  | { readonly type: "EarlyHookDropped"; readonly side: Side }
  /** EH 0 recovers without a roll, and then `draws` is empty. */
  | {
      readonly type: "EarlyHookSettled";
      readonly side: Side;
      readonly draws: readonly Draw[];
      readonly eh: number;
      readonly recovered: boolean;
    }
  | {
      readonly type: "CompleteGameRolled";
      readonly side: Side;
      readonly draws: readonly Draw[];
      readonly cg: number;
      readonly limit: number;
    }
  | { readonly type: "ShutoutExtended"; readonly side: Side; readonly limit: number }
  | { readonly type: "ReserveSpent"; readonly side: Side; readonly spent: number; readonly reserve: number };

export type Fact =
  | ({ readonly type: "GameCreated"; readonly format: number; readonly rulesVersion: number } & GameSetup)
  | {
      readonly type: "ManagerSeated";
      readonly side: Side;
      readonly name: string;
      readonly nonce: string;
      readonly computer?: boolean;
    }
  /** The computer answers for this side until `ManagerReturned`. He need not have sat down yet. */
  | { readonly type: "StandInTookOver"; readonly side: Side }
  | { readonly type: "ManagerReturned"; readonly side: Side }
  /** This side's next answer or seal is the default one, given by the clock. */
  | { readonly type: "ClockRanOut"; readonly side: Side }
  /** `roster` is everyone who dresses, the starters included. */
  | { readonly type: "LineupSet"; readonly side: Side; readonly lineup: Lineup; readonly roster: readonly PlayerId[] }
  /** `placed` starts on second under `autoRunner`. */
  | { readonly type: "HalfInningStarted"; readonly inning: number; readonly half: Half; readonly placed?: PlayerId }
  | {
      readonly type: "PinchHitterSent";
      readonly side: Side;
      readonly player: PlayerId;
      readonly slot: number;
      readonly replaces: PlayerId;
    }
  | {
      readonly type: "PinchRunnerSent";
      readonly side: Side;
      readonly player: PlayerId;
      readonly slot: number;
      readonly replaces: PlayerId;
      readonly base: Base;
    }
  | { readonly type: "LineupChanged"; readonly side: Side; readonly changes: readonly Change[] }
  | ({ readonly type: "DefenseDeclared" } & Defense)
  /** The declaration that stands, made aloud or sealed, is withdrawn. */
  | { readonly type: "TimeCalled" }
  | { readonly type: "OffenseDeclared"; readonly tactic: Tactic }
  /** Any substitution voids a seal, and both managers declare again. */
  | { readonly type: "DeclarationSealed"; readonly side: Side; readonly hash: string }
  | {
      readonly type: "DeclarationsRevealed";
      readonly defense: Envelope<DefendAnswer>;
      readonly offense: Envelope<BatAnswer>;
    }
  /** The play waits on a choice. Nothing has counted yet: its PlayMade follows, whole, with only the later draws. */
  | { readonly type: "BallInPlay"; readonly draws: readonly Draw[]; readonly play: Play; readonly chance: Chance }
  | { readonly type: "RunnerDirected"; readonly send: boolean }
  | { readonly type: "ThrowChosen"; readonly home: boolean }
  | ({ readonly type: "PlayMade"; readonly batter: PlayerId; readonly draws: readonly Draw[] } & Play)
  | EnduranceFact
  /** After a third out. A half-inning that the game's end cuts short has none. */
  | { readonly type: "HalfInningEnded"; readonly left: number }
  | {
      readonly type: "GameEnded";
      readonly reason: Ending;
      readonly winner: Side | null;
      readonly score: BySide<number>;
    }
  /** `fingerprints` is six hex digits for each earlier event, so that an edit to a saved log can be placed. */
  | { readonly type: "SecretRevealed"; readonly secret: string; readonly fingerprints: string };

export type GameEvent = Fact & { readonly seq: number };
export type EventOf<Type extends Fact["type"]> = Extract<GameEvent, { readonly type: Type }>;

/** `management` events say who is in the dugout, and change nothing on the field. */
const SUBJECTS: Readonly<Record<Fact["type"], "game" | "management">> = {
  GameCreated: "game",
  ManagerSeated: "management",
  StandInTookOver: "management",
  ManagerReturned: "management",
  ClockRanOut: "management",
  LineupSet: "game",
  HalfInningStarted: "game",
  PinchHitterSent: "game",
  PinchRunnerSent: "game",
  LineupChanged: "game",
  DefenseDeclared: "game",
  TimeCalled: "game",
  OffenseDeclared: "game",
  DeclarationSealed: "game",
  DeclarationsRevealed: "game",
  BallInPlay: "game",
  RunnerDirected: "game",
  ThrowChosen: "game",
  PlayMade: "game",
  PitcherEntered: "game",
  PointsCharged: "game",
  PitcherTired: "game",
  PitcherFaded: "game",
  EarlyHookDropped: "game",
  EarlyHookSettled: "game",
  CompleteGameRolled: "game",
  ShutoutExtended: "game",
  ReserveSpent: "game",
  HalfInningEnded: "game",
  GameEnded: "game",
  SecretRevealed: "game",
};

/** A later release may log other types in the same format. Every reader passes over them. */
export function isKnownEvent({ type }: { readonly type: string }): boolean {
  return Object.hasOwn(SUBJECTS, type);
}

/** True for what happened in the game itself, as against who was managing it. False for an unknown type. */
export function isAboutTheGame({ type }: GameEvent): boolean {
  return SUBJECTS[type] === "game";
}
