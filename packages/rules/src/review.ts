/** What the manager package finds and the scorebook words. */
import type { PlayerId } from "./club";
import type { Answer } from "./commands";
import type { Half } from "./events";
import type { Chance } from "./play";
import type { BySide, Side } from "./sides";

/** Why a manager would want to be stopped for a prompt. */
export type Stake =
  | "lineup"
  | "closePlay"
  | "pinchHitter"
  | "tiringPitcher"
  | "pitcherDueUp"
  | "lateAndClose"
  | "scoringPosition"
  | "buntThreat"
  | "runnerOn";

export interface WinProbability {
  readonly seq: number;
  readonly inning: number;
  readonly half: Half;
  /** The home club's chance. */
  readonly home: number;
}

export interface ReviewedDecision {
  readonly seq: number;
  readonly side: Side;
  readonly inning: number;
  readonly half: Half;
  readonly outs: number;
  /** Such as "1-3". */
  readonly bases: string;
  readonly score: BySide<number>;
  readonly batter: PlayerId;
  /** The close play that it was about, if any. */
  readonly chance?: Chance;
  readonly chosen: Answer;
  /** The better choice after a mistake; otherwise the ordinary or the next best one. */
  readonly alternative: Answer;
  /** The chooser's win expectancy, less what it would have been with the alternative. */
  readonly margin: number;
}

export interface ManagerReview {
  /** How many times he had more than one choice. */
  readonly decisions: number;
  /** Choices that the clock or a stand-in made in his place. They count nowhere else in his review. */
  readonly madeForHim: number;
  /** The win expectancy that he gave up against the best choices, all told. */
  readonly cost: number;
  readonly costliest: readonly ReviewedDecision[];
  readonly best: readonly ReviewedDecision[];
}

/**
 * The four figures are in the home club's win expectancy: start + managing + luck = result. What the clock or a
 * stand-in chose is out of the managers' hands, so it is part of `luck`.
 */
export interface Review {
  readonly managers: BySide<ManagerReview>;
  readonly start: number;
  readonly managing: number;
  readonly luck: number;
  readonly result: number;
}
