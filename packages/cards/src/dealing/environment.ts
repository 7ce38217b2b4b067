import { mix, onBase, OUTCOMES, ratesOf, type Rates } from "../math/rates";
import { ratio, sum } from "../math/sums";
import type { Baseline } from "./baseline-row";

/** A league in a park: what an average player does there, and the cards that a player faces. */
export interface Environment {
  readonly average: Rates;
  readonly weights: Rates;
  readonly batter: Rates;
  readonly pitcher: Rates;
  readonly share: number;
  /** The share of runs that the league's pitchers give up in play beyond what their cards say. */
  readonly tiredRuns: number;
}

/** How strongly each outcome answers to a park. A hitter's park adds power most, and takes away a few strikeouts. */
const PARK_RESPONSE: Rates = { "1B": 0.7, "2B": 1, "3B": 1.2, HR: 1.5, K: -0.5, W: 0.25, HBP: 0 };

/** Hits feed on each other, as innings last longer and pitchers tire, so each further rise in runs takes fewer of them. */
const SNOWBALL = 0.5;

/**
 * Starters who finish their games pitch tired innings that a deep bullpen spares, and their league's cards leave room
 * for that. Endurance goes with a pitcher to any season, so the room must go with him too.
 */
const TIRED_RUNS_PER_COMPLETE_GAME = 0.13;

function times(rates: Rates, factors: Rates): Rates {
  return ratesOf((outcome) => rates[outcome] * factors[outcome]);
}

/**
 * The league where runs come `parkRuns` times as easily. The opponents' cards have that park in them only if they were
 * dealt for it: a printed card was solved against opponents from every park, and a user's own cards never change.
 */
export function environmentOf(league: Baseline, parkRuns: number, opponents: "dealt" | "printed"): Environment {
  const neutral = mix(league.share, league.pitcher, league.batter);
  const leverage = sum(OUTCOMES, (outcome) => league.weights[outcome] * neutral[outcome] * PARK_RESPONSE[outcome]);
  const lift = (1 - parkRuns ** -SNOWBALL) / SNOWBALL;
  const factors = ratesOf((outcome) => Math.exp((lift * PARK_RESPONSE[outcome]) / leverage));
  const faced = (card: Rates): Rates => (opponents === "dealt" ? times(card, factors) : card);
  return {
    average: times(neutral, factors),
    weights: ratesOf((outcome) => league.weights[outcome] / factors[outcome]),
    batter: faced(league.batter),
    pitcher: faced(league.pitcher),
    share: league.share,
    tiredRuns: TIRED_RUNS_PER_COMPLETE_GAME * league.completeGameShare,
  };
}

export function worth(rates: Rates, { weights }: Environment): number {
  return sum(OUTCOMES, (outcome) => weights[outcome] * rates[outcome]);
}

/** The share of an average player's runs that these rates add. It is what a player takes with him wherever he goes. */
export function standing(rates: Rates, environment: Environment): number {
  return worth(rates, environment) - worth(environment.average, environment);
}

export function outsInField(rates: Rates): number {
  return Math.max(0, 1 - onBase(rates) - rates.K);
}

/** The same player in another environment: the odds of each outcome move as they do for the average player. */
export function movedRates(rates: Rates, from: Environment, to: Environment): Rates {
  const odds = ratesOf((outcome) => rates[outcome] * ratio(to.average[outcome], from.average[outcome], 1));
  const outs = (outsInField(rates) * outsInField(to.average)) / outsInField(from.average);
  const whole = outs + sum(OUTCOMES, (outcome) => odds[outcome]);
  return ratesOf((outcome) => odds[outcome] / whole);
}

/** Where a player's printed card was made, and where he is to play. */
export interface Move {
  readonly from: Environment;
  readonly to: Environment;
}
