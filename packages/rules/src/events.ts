import type * as z from "zod/mini";
import type { Club, ClubStatus, PlayerId } from "./club";
import type { Draw } from "./deck";
import type { ENDURANCE_SCHEMAS, EVENT_SCHEMAS } from "./event-schemas";
import type { Position } from "./positions";
import type { RealSource } from "./real";
import type { GameSetting } from "./setting";
import type { BySide } from "./sides";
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
  /** Only where a real game is taken over: which of its plays, from 1. `gameId` is then Retrosheet's. */
  readonly play?: number;
  readonly history: readonly GameEvent[];
}

/** The home runs and steals of a club's players before this game. A man with none is left out. */
export type TotalsSoFar = Readonly<Record<"HR" | "SB", Readonly<Record<PlayerId, number>>>>;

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
  /** In a series, or a league's regular season. Only the calls read it. */
  readonly soFar?: BySide<TotalsSoFar>;
  /** In a league's game, `id` is the league's, and `league` is its name. */
  readonly series?: { readonly id: string; readonly game: number; readonly league?: string };
  readonly origin?: Origin;
  readonly real?: RealSource;
  /** How many are scheduled, if not nine. */
  readonly innings?: number;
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

type FactsOf<Schemas> = {
  [Type in keyof Schemas]: Readonly<{ type: Type } & z.infer<Schemas[Type]>>;
}[keyof Schemas];

/** An event before it is numbered. `event-schemas.ts` describes each. */
export type Fact = FactsOf<typeof EVENT_SCHEMAS>;
export type EnduranceFact = FactsOf<typeof ENDURANCE_SCHEMAS>;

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
  BattedOutOfTurn: "game",
  RunnerCharged: "game",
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
  OutingResumed: "game",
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

/** The draws that an event took from the deck. */
export function drawsOf(event: GameEvent): readonly Draw[] {
  switch (event.type) {
    case "BallInPlay":
    case "PlayMade":
    case "EarlyHookSettled":
    case "CompleteGameRolled":
      return event.draws;
    default:
      return [];
  }
}
