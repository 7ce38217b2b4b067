import type { Defense, Steal, Tactic } from "../commands";
import { nameOf } from "../lineups/card";
import { mayGuardLine } from "../optional/guard-line";
import { battingClub } from "../players";
import { basesLeft } from "../plays/steals";
import { refuse, type Refusal } from "../refusal";
import { basesCode, runnerOn, type GameState, type Runner } from "../state";
import { SWITCH_LABELS, type Switch } from "../switches";

function switchOff(name: Switch, so: string): Refusal {
  return refuse("switch_off", `${SWITCH_LABELS[name]} (${name}) is off in this game${so}.`);
}

export function refuseDefense(state: GameState, defense: Defense): Refusal | null {
  const { switches } = state.fixture;
  const { infield = "back", pitchAround, guardLine } = defense;
  if (infield === "corners" && !switches.infield) return switchOff("infield", ", so there is no Corners In");
  if (infield === "in" && !switches.infield && !runnerOn(state, 3)) {
    return switchOff("infield", ", so the infield comes in only with a runner on third");
  }
  if (pitchAround && !switches.pitchAround) return switchOff("pitchAround", "");
  if (guardLine && !switches.guardLine) return switchOff("guardLine", "");
  if (guardLine && !mayGuardLine(infield))
    return refuse("illegal", "Only an infield that plays back can guard the line.");
  return null;
}

/** Why the fielding manager cannot declare this, or null if he can. */
export function whyNotDefense(state: GameState, defense: Defense): string | null {
  return refuseDefense(state, defense)?.error.message ?? null;
}

/** The base situations that allow each tactic, as `basesCode` numbers them, and what to say in the others. */
const NEEDS: Readonly<Partial<Record<Tactic, readonly [bases: readonly number[], otherwise: string]>>> = {
  sacrifice: [[1, 2, 3, 5], "A sacrifice needs a runner on first or second, with a base open ahead of him."],
  squeeze: [[4, 5, 6, 7], "A squeeze needs a runner on third."],
  hitAndRun: [[1, 3, 5], "A hit and run needs a runner on first, and the bases not loaded."],
  stealSecond: [[1, 5], "Stealing second needs a runner on first, with second open."],
  stealThird: [[2, 3], "Stealing third needs a runner on second, with third open."],
  stealHome: [[4, 5, 6, 7], "Stealing home needs a runner on third."],
  doubleSteal: [[3, 5, 6], "A double steal needs exactly two runners."],
};

function whyNoJump(state: GameState, tactic: Steal | "hitAndRun"): string | null {
  const stuck = basesLeft(state, tactic)
    .map((base) => (runnerOn(state, base) as Runner).player)
    .find((player) => state.noJump.includes(player));
  if (stuck === undefined) return null;
  return `${nameOf(battingClub(state), stuck)} could not get a jump, and cannot go again on this batter.`;
}

/** Why the batting manager cannot declare this, or null if he can. */
export function whyNotTactic(state: GameState, tactic: Tactic): string | null {
  if (tactic === "swing" || tactic === "buntForHit") return null;
  const needs = NEEDS[tactic];
  if (!needs) return `"${tactic}" is not a tactic.`;
  if (!needs[0].includes(basesCode(state.bases))) return needs[1];
  if (tactic === "sacrifice" || tactic === "squeeze") {
    return state.outs < 2 ? null : "With two outs a batter cannot give himself up. He may bunt for a hit.";
  }
  return state.noJump.length === 0 ? null : whyNoJump(state, tactic);
}
