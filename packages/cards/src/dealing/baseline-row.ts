import type { Conditions, EraStyle } from "@hotcorner/rules";
import { POSTS, type Post } from "../scouting/stints";
import { OUTCOMES, type Rates } from "../math/rates";
import { roundTo } from "../math/sums";

export const CONDITIONS = ["doublePlayShare", "deepFlyShare", "running", "stealing"] as const;
/** The part of a club's style that goes with the season. How it uses its pitchers stays its own, as endurance does. */
export const TACTICS = ["runs", "sacrifices", "stealAttempts", "intentionalWalks"] as const;

/** The average of one league's printed cards in one season. */
export interface Baseline {
  /** The average batter's card, leaving out pitchers at bat. */
  readonly batter: Rates;
  /** The average pitcher's card, and how often it finishes a batter. */
  readonly pitcher: Rates;
  readonly share: number;
  /** The share by which the league's runs would rise if one more in every turn at bat ended this way, not in an out. */
  readonly weights: Rates;
  /** The average fielder's errors in 1,000 grounders. */
  readonly errors: Readonly<Record<Post, number>>;
  readonly conditions: Conditions;
  readonly tactics: Pick<EraStyle, (typeof TACTICS)[number]>;
  readonly completeGameShare: number;
}

/** A baseline as baselines.json holds it: each part's figures in the order of its names. */
export type BaselineRow = readonly [
  share: number,
  batter: number[],
  pitcher: number[],
  weights: number[],
  errors: number[],
  conditions: number[],
  tactics: number[],
  completeGameShare: number,
];

function listed<Name extends string>(names: readonly Name[], figures: Record<Name, number>, places: number): number[] {
  return names.map((name) => roundTo(figures[name], places));
}

function named<Name extends string>(names: readonly Name[], figures: readonly number[]): Record<Name, number> {
  return Object.fromEntries(names.map((name, at) => [name, figures[at]])) as Record<Name, number>;
}

export function toRow(baseline: Baseline): BaselineRow {
  const { share, batter, pitcher, weights, errors, conditions, tactics, completeGameShare } = baseline;
  return [
    roundTo(share, 3),
    listed(OUTCOMES, batter, 4),
    listed(OUTCOMES, pitcher, 4),
    listed(OUTCOMES, weights, 1),
    listed(POSTS, errors, 0),
    listed(CONDITIONS, conditions, 2),
    listed(TACTICS, tactics, 2),
    roundTo(completeGameShare, 2),
  ];
}

export function fromRow(row: BaselineRow): Baseline {
  const [share, batter, pitcher, weights, errors, conditions, tactics, completeGameShare] = row;
  return {
    share,
    batter: named(OUTCOMES, batter),
    pitcher: named(OUTCOMES, pitcher),
    weights: named(OUTCOMES, weights),
    errors: named(POSTS, errors),
    conditions: named(CONDITIONS, conditions),
    tactics: named(TACTICS, tactics),
    completeGameShare,
  };
}

/** The American and National Leagues, each or both; the Federal League; and the Negro Leagues together. */
export type LeagueName = "AL" | "NL" | "majors" | "federal" | "negro";
