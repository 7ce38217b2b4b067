import { currentTop, pitchingOf, type Outing } from "@hotcorner/rules";
import { closerBehind, isSaveChance } from "./bullpen";
import type { Dugout } from "./dugout";

/** When a manager thinks about his pitcher: before an inning, with a rally on, or as the pitcher comes to bat. */
export type Moment = "freshInning" | "rally" | "dueUp";

function runnersOn({ state: { bases } }: Dugout): number {
  return (bases[0] ? 1 : 0) + (bases[1] ? 1 : 0) + (bases[2] ? 1 : 0);
}

/** Steps lost from the range he came in with. A spent pitcher has lost about as much as B grades and one more. */
function fatigueOf(outing: Outing): number {
  const top = currentTop(outing);
  return top === null ? 3 : outing.top - top;
}

/** How he looks today, in batters: the same all through an outing, and usually within three of nothing. */
function stuffOf(dugout: Dugout): number {
  const draw = dugout.random("leash", dugout.team.pitched.length);
  return Math.log(draw / (1 - draw));
}

function starterIsDone(dugout: Dugout, outing: Outing, moment: Moment): boolean {
  const { inning } = dugout.state;
  const { leash } = dugout;
  const fatigue = fatigueOf(outing);
  const runners = runnersOn(dugout);
  const cushion = Math.max(-3, Math.min(4, dugout.lead));
  const stuff = stuffOf(dugout);

  // In runs: a starter is knocked out by what has scored and what is about to.
  let trouble = outing.runs + 0.4 * fatigue - 0.3 * cushion - 0.45 * stuff;
  // In batters: he is relieved when his day's work is done, which comes sooner on a bad day.
  let work = outing.battersFaced + leash.perRun * (outing.runs - 2) + fatigue - 0.4 * cushion - 1.2 * stuff;
  if (moment === "rally") {
    trouble += 0.7 * runners;
    work += 1.5 * runners - 3 + (dugout.lateAndClose ? 1.5 : 0);
  } else if (moment === "dueUp" && dugout.lead <= 0) {
    trouble += 0.5 + 0.3 * runners;
    work += 2 + runners + (dugout.lead < 0 ? 3 * Math.max(0, inning - 6) : 0);
  }
  trouble -= leash.forgiveness * (inning - 4);
  if (outing.runs === 0) work -= 2;
  if (inning === 8 || inning === 9) work -= (inning - 7) * leash.finish;
  const limit = outing.limit ?? pitchingOf(dugout.club, outing.pitcher).bf;
  return trouble > leash.trouble || work > limit + leash.starter;
}

function relieverIsDone(dugout: Dugout, outing: Outing, moment: Moment, armsLeft: number): boolean {
  const { inning } = dugout.state;
  // Someone must pitch the innings that remain, and nobody knows how many there are after the ninth.
  const thrift = Math.max(0, 7 - inning) + (inning > 9 ? 2 : 0) + (armsLeft <= 2 ? 8 / armsLeft : 0);
  const patience = dugout.leash.reliever + thrift + stuffOf(dugout);
  const pitcher = pitchingOf(dugout.club, outing.pitcher);
  const limit = outing.limit ?? pitcher.bfRelief;
  let work = outing.battersFaced + outing.runs + fatigueOf(outing);
  if (moment === "rally") work += 1.5 * runnersOn(dugout) - 3.5 + (dugout.lateAndClose ? 1.5 : 0);
  else if (moment === "dueUp") work += dugout.lead <= 0 ? 4 : 2;
  if (isSaveChance(dugout) && moment !== "dueUp") work += 12 * closerBehind(dugout, pitcher);
  return work + 2 > limit + patience;
}

/** Whether the pitcher has gone as far as he should, with this many rested arms behind him. */
export function isDone(dugout: Dugout, moment: Moment, armsLeft: number): boolean {
  const outing = dugout.state.outings[dugout.side];
  if (!outing || outing.battersFaced === 0 || armsLeft === 0) return false;
  return outing.starter ? starterIsDone(dugout, outing, moment) : relieverIsDone(dugout, outing, moment, armsLeft);
}
