import { hitPast, OUT_OF_REACH, RUN_DOWN, type HitInReach } from "../charts/range";
import { spread } from "../charts/spread";
import { facesOf, type Deck } from "../deck";
import { battedBall, type OutCode } from "../out-code";
import { AVERAGE_RANGE, gloveOf, rangeOf } from "../players";
import { positionOf, type Fielder, type FieldPosition } from "../positions";
import type { GameState } from "../state";

/** Range 1 is two steps better than average. */
const MOST_STEPS = 2;

function stepsBetter(state: GameState, fielder: Fielder): number {
  return AVERAGE_RANGE - rangeOf(gloveOf(state, fielder));
}

/**
 * What each serial number makes of this hit, given the steps by which each of its fielders is better than average.
 * Each has a band of his own: range 2 gets to its lower half, and range 1 to all of it.
 */
export function runDownChart(hit: HitInReach, steps: readonly number[]): readonly (OutCode | null)[] {
  const bands = RUN_DOWN[hit].flatMap(([code, serials], at): [OutCode | null, number][] => {
    const reached = serials * (steps[at] ?? 0);
    return [
      [code, reached],
      [null, serials * MOST_STEPS - reached],
    ];
  });
  const clean = bands.reduce((left, [, serials]) => left - serials, facesOf("range"));
  return spread([...bands, [null, clean]], facesOf("range"));
}

const charts = new Map<string, readonly (OutCode | null)[]>();

/** The out that good range makes of a hit, or null. Nothing is drawn unless a good fielder has a chance at it. */
export function runDown(state: GameState, hit: HitInReach, deck: Deck): OutCode | null {
  if (!state.fixture.switches.range) return null;
  const steps = RUN_DOWN[hit].map(([code]) => Math.max(0, stepsBetter(state, battedBall(code).fielder)));
  if (steps.every((step) => step === 0)) return null;
  const key = `${hit} ${steps.join(" ")}`;
  let chart = charts.get(key);
  if (!chart) charts.set(key, (chart = runDownChart(hit, steps)));
  return deck.read("range", chart);
}

/** The hit that poor range makes of an out, or null. Nothing is drawn unless its fielder is poor. */
export function outOfReach(state: GameState, code: OutCode, deck: Deck): HitInReach | null {
  if (!state.fixture.switches.range) return null;
  const { fielder } = battedBall(code);
  const stepsWorse = -stepsBetter(state, fielder);
  const hit = stepsWorse > 0 ? hitPast(code) : null;
  return hit && deck.check("range", stepsWorse * OUT_OF_REACH[fielder]) ? hit : null;
}

/** About how many runs lie between a single and an out. */
export const RUNS_PER_HIT_SAVED = 0.73;

/** How often each hit comes in 1,000 balls in play in an average season, and the runs between it and an out. */
// prettier-ignore
const HITS_AT_STAKE: Readonly<Record<HitInReach, readonly [count: number, runs: number]>> = {
  "1BF": [30, 0.66], "1B7": [62, 0.73], "1B8": [70, 0.73], "1B9": [60, 0.73], "2B7": [26, 1.03], "2B8": [12, 1.03], "2B9": [16, 1.03],
};

const runsPerStep = new Map<FieldPosition, number>();

function runsForOneStep(position: FieldPosition): number {
  let total = 0;
  for (const [hit, [count, runs]] of Object.entries(HITS_AT_STAKE)) {
    for (const [code, serials] of RUN_DOWN[hit as HitInReach]) {
      if (positionOf(battedBall(code).fielder) === position) total += (count * runs * serials) / facesOf("range");
    }
  }
  return total;
}

/** About how many runs this range saves in 1,000 balls in play, beside range 3. Less than none for range 4 or 5. */
export function runsSavedByRange(position: FieldPosition, range: number): number {
  if (!runsPerStep.has(position)) runsPerStep.set(position, runsForOneStep(position));
  return (AVERAGE_RANGE - range) * (runsPerStep.get(position) as number);
}
