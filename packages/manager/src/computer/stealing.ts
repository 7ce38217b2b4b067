import {
  basesCode,
  battingOf,
  gloveOf,
  type CatcherArm,
  RANDOM_NUMBERS,
  STEALING,
  type Batting,
  type Club,
  type Grade,
  type Steal,
} from "@hotcorner/rules";
import type { Dugout } from "./dugout";
import { appetiteFor } from "./instructions";

/** Tries for each time on first, in a league that tries once a game, for cards that do not say. */
const USUAL_RATE: Readonly<Record<Grade, number>> = { A: 0.3, B: 0.15, C: 0.07, D: 0.03, E: 0.01 };

/** How readily a runner goes, by the code of the bases, and the steal that it is. */
const STEAL_SPOTS: readonly (readonly [Steal, number] | null)[] = [
  null,
  ["stealSecond", 1],
  ["stealThird", 0.15],
  ["doubleSteal", 0.12],
  null,
  ["stealSecond", 1],
  null,
  null,
];

/**
 * The chances to run that a man gets for each time on first. Other runners crowd him and bunts move him on; in a running
 * league the hit and run sends him too.
 */
const CHANCES_TO_RUN = { most: 1.55, perRun: 0.08, perSacrifice: 0.3, perAttempt: 0.09 };
/** The share of those that come after his first, and so are lost if he goes at once. */
const LATER_CHANCES = 0.35;

/** The chance of giving him the sign on one batter that brings him to his real rate over a season. */
function greenLight(runner: Batting, club: Club): number {
  const { stealRate, stealScale = 1 } = runner;
  const rate =
    stealRate === undefined ? USUAL_RATE[runner.sp] * club.style.stealAttempts : Math.min(1, stealRate * stealScale);
  const { most, perRun, perSacrifice, perAttempt } = CHANCES_TO_RUN;
  const { runs, sacrifices, stealAttempts } = club.style;
  const chances = Math.max(0.8, most - perRun * runs - perSacrifice * sacrifices + perAttempt * stealAttempts);
  return rate / chances / (1 - LATER_CHANCES * rate) / (STEALING[runner.sp].jump / RANDOM_NUMBERS);
}

/** Runners pick on a weak arm. */
const RESPECT: Readonly<Record<CatcherArm, number>> = { TA: 0.8, TB: 1, TC: 1.25 };

function scoreWeight({ lead }: Dugout): number {
  if (lead > 5 || lead < -4) return 0;
  return lead < -2 ? 0.4 : 1.15;
}

/** The steal that the lead runner's own habits suggest here, if any. */
export function stealInMind(dugout: Dugout): Steal | null {
  const { state, club } = dugout;
  const spot = STEAL_SPOTS[basesCode(state.bases)];
  const runner = state.bases[1] ?? state.bases[0];
  if (!spot || !runner) return null;
  const [steal, weight] = spot;
  // Never make the first or the last out at third base.
  const outs = steal === "stealSecond" ? 1 : state.outs === 1 ? 2 : 0.4;
  const arm = RESPECT[gloveOf(state, 2).arm as CatcherArm] ?? 1;
  const chance = weight * outs * arm * scoreWeight(dugout) * greenLight(battingOf(club, runner.player), club);
  return dugout.random("steal") < chance * appetiteFor(dugout.instructions.steal) ? steal : null;
}
