import { AVERAGE_CONDITIONS } from "@hotcorner/rules";
import type { Rates } from "../math/rates";
import { clamp, ratio } from "../math/sums";
import { halfInning, type InningParameters, type Yield } from "./half-inning";

/** Real counts for each three outs. One that is null was not recorded, and leaves its part of the parameters alone. */
export type Targets = Readonly<Record<Exclude<keyof Yield, "crowded">, number | null>>;

export const PLAIN_PARAMETERS: InningParameters = {
  ...AVERAGE_CONDITIONS,
  // It stays here for seasons that did not count sacrifice flies, when the ball carried less.
  deepFlyShare: 0.3,
  ...{ fumbling: 0, steal: 0.07, caught: 0.03, sacrifice: 0.1, intentionalWalk: 0.2, loosePitch: 0.03 },
};

/** Roughly what one unit of each adds, as a share of the count that it governs. They set only the size of a step. */
const LEVERAGE = { doublePlayShare: 1.4, deepFlyShare: 0.6, running: 0.0042 };
const ROUNDS = 8;
const SWINGS_PER_DOUBLE_PLAY = 0.045;
const ERRORS_PER_FUMBLING = 0.52;

/** The parameters under which batters with these rates give the real counts, as near as the charts allow. */
export function fitParameters(
  rates: Rates,
  targets: Targets,
  from: InningParameters,
  mostRunning: number,
): InningParameters {
  let parameters = from;
  for (let round = 0; round < ROUNDS; round++) {
    const given = halfInning(rates, parameters);
    const times = (count: keyof Targets): number => ratio(targets[count] ?? given[count], given[count], 1);
    const moved = (name: keyof typeof LEVERAGE, count: keyof Targets): number =>
      parameters[name] + (times(count) - 1) / LEVERAGE[name];
    const odds = (now: number, count: keyof Targets): number => clamp(now * times(count), 1e-6, 5);
    parameters = {
      // Before they were recorded, double plays stand for all the outs that ended innings early.
      doublePlayShare:
        targets.GIDP === null
          ? clamp(parameters.doublePlayShare + (1 - times("swings")) / SWINGS_PER_DOUBLE_PLAY, 0.3, 0.63)
          : clamp(moved("doublePlayShare", "GIDP"), 0, 1),
      deepFlyShare: clamp(moved("deepFlyShare", "SF"), 0, 1),
      // Runs answer to everything else, so running waits until the rest is near.
      running: round < 2 ? parameters.running : clamp(moved("running", "R"), -mostRunning, mostRunning),
      fumbling: clamp(parameters.fumbling + ((times("E") - 1) * given.E) / ERRORS_PER_FUMBLING, -0.18, 1),
      steal: odds(parameters.steal, "SB"),
      caught: odds(parameters.caught, "CS"),
      sacrifice: odds(parameters.sacrifice, "SH"),
      intentionalWalk: odds(parameters.intentionalWalk, "IBB"),
      loosePitch: odds(parameters.loosePitch, "loosePitches"),
    };
  }
  return parameters;
}
