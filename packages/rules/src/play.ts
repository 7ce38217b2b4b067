import type { CardResult } from "./card";
import type { PlayerId } from "./club";
import type { Bunt } from "./commands";
import type { OutCode } from "./out-code";
import type { Fielder } from "./positions";
import type { Ruling } from "./real";
import type { Side } from "./sides";

export type Base = 1 | 2 | 3;
/** 0 is the batter's box. */
export type Start = 0 | Base;
/** 4 is home. */
export type Finish = Base | 4;

/** `force` includes the batter thrown out at first; `caught` is a ball caught on the fly. */
export type HowOut = "strikeout" | "caught" | "force" | "tag" | "doubledOff";

/**
 * One runner's part in a play; a runner who holds has none. Outs are listed in the order made, and a run that is
 * listed counts. Lead runners otherwise come first.
 */
export interface Move {
  readonly runner: PlayerId;
  readonly from: Start;
  /** Where he ended, or where he was put out: his own base if doubled or picked off, first for the batter. */
  readonly to: Finish;
  readonly out?: HowOut;
  /** For an out: who handled the ball, ending with the putout. */
  readonly fielders?: readonly Fielder[];
  /** For a safe runner: the pitcher who answers for him after this play. */
  readonly pitcher?: PlayerId;
  /** How many of these bases the play's error gave him. */
  readonly onError?: number;
  /** His last base was taken on a throw to another. */
  readonly onThrow?: true;
  /** A stolen base, or caught stealing if he is out. */
  readonly stealing?: true;
}

export const HITS = ["1B", "2B", "3B", "HR"] as const;
export type Hit = (typeof HITS)[number];

/**
 * How a plate appearance ends. `out`: the batter was retired on a batted ball. `FC`: he is safe because the defence
 * played on another runner, out or not. `E`: safe on an error. `CI`: catcher's interference. After `K` he may be safe
 * at first on a wild pitch.
 */
const BATTER_OUTCOMES = [...HITS, "W", "IW", "HBP", "K", "out", "FC", "E", "CI"] as const;
export type BatterOutcome = (typeof BATTER_OUTCOMES)[number];

/** Plays that leave the batter up. A BK, WP or PB with no moves was not confirmed, and is not charged. */
const RUNNER_OUTCOMES = ["steal", "noJump", "pickoff", "BK", "WP", "PB", "ejection", "injury"] as const;

/** Only in a real game: defensive indifference, any other advance, and an error on a foul fly. */
const REAL_OUTCOMES = ["DI", "OA", "FLE"] as const;

export const PLAY_RESULTS = [...BATTER_OUTCOMES, ...RUNNER_OUTCOMES, ...REAL_OUTCOMES] as const;
export type PlayResult = (typeof PLAY_RESULTS)[number];

/**
 * The optional rule that turned a printed result or an out code into something else. Under `range`, a hit that was
 * `runDown` became the out `code`, and a `code` that was `outOfReach` of its fielder became a hit.
 */
export const TWISTS = [
  "pitchedAround",
  "platoon",
  "lineGuarded",
  "holeOpened",
  "throughInfield",
  "runDown",
  "outOfReach",
] as const;
export type Twist = (typeof TWISTS)[number];

/** Where a swing was read. The PB number and the random number are among the draws. */
export interface Reading {
  readonly card: "pitcher" | "batter";
  /** The top of the PB range in force, pitching around included; null when a spent pitcher has none. */
  readonly top: number | null;
  /** What the card itself says at that number. */
  readonly printed: CardResult;
}

/** Best for the batter first, so that adding ten can only hurt him. */
export const BUNT_RESULTS = ["hit", "allSafe", "advance", "popUp", "strikeout", "leadRunnerOut", "doublePlay"] as const;
export type BuntResult = (typeof BUNT_RESULTS)[number];
export const RARE_OUTCOMES = [
  "pickoff",
  "interference",
  "droppedThirdStrike",
  "ejection",
  "injury",
  "triplePlay",
] as const;
export type RarePlay = (typeof RARE_OUTCOMES)[number];

export interface Play {
  readonly result: PlayResult;
  readonly moves: readonly Move[];
  readonly reading?: Reading;
  readonly twist?: Twist;
  /** The out code that was drawn, or the GX5 made by guarding the line. A twist may have turned it into a hit. */
  readonly code?: OutCode;
  /** Who first fielded the ball. */
  readonly fielder?: Fielder;
  /** `addedTen` is set when the infield's position raised the drawn number. */
  readonly bunt?: { readonly kind: Bunt; readonly result: BuntResult; readonly addedTen?: true };
  /** The runners were going. With the result `steal`, the batter missed the pitch. */
  readonly hitAndRun?: true;
  /** The batter was out as soon as the umpire called it, so no catch had to be made. */
  readonly infieldFly?: true;
  /** With the result `noJump`, the runner who could not get one. */
  readonly stayed?: PlayerId;
  readonly clutch?: "BD" | "CD";
  readonly rare?: RarePlay;
  readonly error?: { readonly fielder: Fielder; readonly kind: "fielding" | "throwing" | "drop" | "interference" };
  /** With an error on a batted ball or a steal: the moves of errorless play, assuming no double play. */
  readonly withoutError?: readonly Move[];
  /** The hit that a walk-off cut short. */
  readonly shortenedFrom?: Hit;
  /** Who was ejected or hurt, and how many more games he misses. */
  readonly removed?: { readonly side: Side; readonly player: PlayerId; readonly games: number };
  /** Only on a real play, where it stands in place of `code`, `bunt` and `error`. */
  readonly ruling?: Ruling;
}

/** A runner's chance to take a base on a close play, left to the managers. */
export interface Chance {
  readonly kind: "extraBase" | "tagUp" | "grounder";
  readonly runner: PlayerId;
  readonly from: Base;
  readonly to: Finish;
  /** On how many of the 64 random numbers he beats the throw. */
  readonly safe: number;
  /** What the defence may do instead of throwing home; null when there is nothing else to do. */
  readonly alternative: "cutOff" | "sureOut" | null;
}

/** A play that waits on a choice. `play` is how it ends if the runner holds. */
export interface OpenPlay {
  readonly play: Play;
  readonly chance: Chance;
}

/** A play that is over, or that waits on a choice. */
export type Resolution = OpenPlay | { readonly play: Play; readonly chance?: undefined };

export const HIT_BASES: Readonly<Record<Hit, Finish>> = { "1B": 1, "2B": 2, "3B": 3, HR: 4 };

export function isHit(result: PlayResult): result is Hit {
  return result === "1B" || result === "2B" || result === "3B" || result === "HR";
}

/** Reading: a hit, a walk or a hit batter. An error or a fielder's choice is not reaching. */
export function reaches(result: PlayResult): boolean {
  return isHit(result) || result === "W" || result === "IW" || result === "HBP";
}

/** Whether the plate appearance is over: the batter has a move of his own. */
export function completesBatter(play: Play): boolean {
  return play.moves.some((move) => move.from === 0);
}

export function scores(move: Move): boolean {
  return move.to === 4 && move.out === undefined;
}

export function runsOn(play: Play): number {
  let runs = 0;
  for (const move of play.moves) if (scores(move)) runs++;
  return runs;
}

export function outsOn(play: Play): number {
  let outs = 0;
  for (const move of play.moves) if (move.out !== undefined) outs++;
  return outs;
}
