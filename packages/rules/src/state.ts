import type { Club, ClubStatus, LineupSpot, PlayerId } from "./club";
import type { Defense, Ending } from "./commands";
import type { GameEvent, Half } from "./events";
import type { Base, OpenPlay } from "./play";
import type { Position } from "./positions";
import type { GameSetting } from "./setting";
import type { BySide, Side } from "./sides";
import type { Switches } from "./switches";

export interface Runner {
  readonly player: PlayerId;
  /** The pitcher who is charged if he scores. */
  readonly pitcher: PlayerId;
}

/** First, second and third. */
export type Bases = readonly [Runner | null, Runner | null, Runner | null];

export function withRunner(bases: Bases, base: Base, runner: Runner): Bases {
  return bases.with(base - 1, runner) as unknown as Bases;
}

export interface Team {
  /** Empty until the lineup is set. */
  readonly order: readonly LineupSpot[];
  /** Where each slot last played in the field, which a pinch hitter or runner leaves to be filled. */
  readonly fielded: readonly Position[];
  /** The slot that is up, or due up, 0-8. */
  readonly up: number;
  /** Null once he has been hit or run for. */
  readonly pitcher: PlayerId | null;
  /** Dressed and not yet used, pitchers included. */
  readonly bench: readonly PlayerId[];
  /** Everyone who has pitched, in order. */
  readonly pitched: readonly PlayerId[];
  /** Ejected or hurt, and not yet replaced. */
  readonly mustLeave: PlayerId | null;
  /** The starting designated hitter, until he has had a turn at bat. */
  readonly dhYetToBat: PlayerId | null;
  /** The starting pitcher, if he began as the designated hitter too. */
  readonly twoWayStarter: PlayerId | null;
}

/** The outing of a club's latest pitcher. Values of rules that are off are null. */
export interface Outing {
  readonly pitcher: PlayerId;
  readonly starter: boolean;
  /** The top of the range that he came in with. */
  readonly top: number;
  readonly battersFaced: number;
  readonly outs: number;
  /** Runs charged to him, and how many of them he had allowed when this batter came up. */
  readonly runs: number;
  readonly runsBeforeBatter: number;
  /** Innings that he has worked in, this one included. */
  readonly innings: number;
  /** Batters in a row who have reached against him this inning. */
  readonly streak: number;
  readonly poe: number | null;
  readonly points: number;
  readonly penalty: number;
  readonly limit: number | null;
  /** His count of batters when he tired, and the further steps lost since. */
  readonly tiredAt: number | null;
  readonly steps: number;
  /** `dropped` is B grades until the inning ends; `failed` is B grades for the rest of the game. */
  readonly hook: "unused" | "dropped" | "recovered" | "failed";
  /** His runs when each batter who reached this inning came up. */
  readonly reachedAtRuns: readonly number[];
  /** The limit before the Shutout extension, once he has been given it. */
  readonly limitBeforeShutout: number | null;
  /** What is left of his SR or RR. */
  readonly reserve: number | null;
}

export interface Seat {
  readonly name: string;
  readonly nonce: string;
  readonly computer: boolean;
}

/** Under `sealed` both managers declare during `defense`, and `offense` never comes. */
export type Phase = "lineups" | "defense" | "offense" | "run" | "throw" | "ended";

/** What is fixed when a game is created. */
export interface Fixture {
  readonly gameId: string;
  readonly clubs: BySide<Club>;
  readonly switches: Switches;
  readonly setting?: GameSetting;
  readonly status: BySide<ClubStatus>;
  readonly commitment: string;
  /** How many are scheduled, if not nine. */
  readonly innings?: number;
  /** Only in a real game that is taken over: all that came before. */
  readonly realPlays?: readonly GameEvent[];
}

export interface GameState {
  readonly fixture: Fixture;
  readonly seq: number;
  /** The event that opened the present prompts. */
  readonly promptSeq: number;
  readonly drawCount: number;
  readonly seats: BySide<Seat | null>;
  /** True while the computer answers for that side's manager. */
  readonly standIns: BySide<boolean>;
  readonly phase: Phase;
  /** 0 until the first half-inning starts. */
  readonly inning: number;
  readonly half: Half;
  readonly outs: number;
  readonly bases: Bases;
  /** True once this half-inning has had a play. */
  readonly underWay: boolean;
  readonly score: BySide<number>;
  readonly teams: BySide<Team>;
  readonly outings: BySide<Outing | null>;
  /** The defence's declaration for the current play, once it is public. */
  readonly defense: Defense | null;
  readonly seals: BySide<string | null>;
  /** True once time has been called since the last play or substitution. */
  readonly timeCalled: boolean;
  /** Runners who failed to get a jump on this batter. */
  readonly noJump: readonly PlayerId[];
  readonly open: OpenPlay | null;
  readonly result: { readonly reason: Ending; readonly winner: Side | null } | null;
  readonly secret: string | null;
}

/** The inning as it would be numbered if nine were scheduled: the seventh of seven is the ninth. */
export function inningOfNine({ inning, fixture: { innings } }: Pick<GameState, "inning" | "fixture">): number {
  return innings === undefined ? inning : Math.max(1, inning + 9 - innings);
}

export function battingSide(state: GameState): Side {
  return state.half === "top" ? "visitor" : "home";
}

export function fieldingSide(state: GameState): Side {
  return state.half === "top" ? "home" : "visitor";
}

export function runnerOn(state: GameState, base: Base): Runner | null {
  return state.bases[base - 1] ?? null;
}

/** 1 for first, 2 for second and 4 for third, added up: 0 is empty and 7 is loaded. */
export function basesCode(bases: Bases): number {
  return (bases[0] ? 1 : 0) + (bases[1] ? 2 : 0) + (bases[2] ? 4 : 0);
}

/** Such as "1-3". */
export function basesLabel(code: number): string {
  return `${code & 1 ? "1" : "-"}${code & 2 ? "2" : "-"}${code & 4 ? "3" : "-"}`;
}

/** The batter who is up. Play must have begun. */
export function batterUp(state: GameState): PlayerId {
  const team = state.teams[battingSide(state)];
  return (team.order[team.up] as LineupSpot).player;
}

/** The outing of the pitcher who is in the field. Play must have begun. */
export function currentOuting(state: GameState): Outing {
  return state.outings[fieldingSide(state)] as Outing;
}
