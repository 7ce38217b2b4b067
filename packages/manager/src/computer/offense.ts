import { basesCode, whyNotTactic, inningOfNine, type Answer, type BatAnswer, type Tactic } from "@hotcorner/rules";
import { cardWorth, regularWorth } from "../odds/matchup";
import { batterDue } from "../odds/outlook";
import { playOdds, valueOf } from "../odds/play-odds";
import { pinchHitter, pinchRunner } from "./bench";
import { buntInMind } from "./bunting";
import type { Dugout } from "./dugout";
import { appetiteFor } from "./instructions";
import { stealInMind } from "./stealing";

const SWING_AWAY: BatAnswer = { type: "bat", tactic: "swing" };

/** An era's habit may cost this much win expectancy on one play and no more; a gain this large is taken in any era. */
const TOLERANCE = 0.025;
const MUST = 0.015;

/** By H&R rating, how often the play is put on in a league that tries to steal once a game. */
const HIT_AND_RUN = [0, 0.04, 0.1];

/** How often a bunt for a hit is thought of: any more, and the corners would play in. */
const SURPRISE = 0.1;

function gainFrom({ state, outlook }: Dugout, tactic: Tactic): number {
  if (whyNotTactic(state, tactic) !== null) return -Infinity;
  const defense = state.defense ?? {};
  return valueOf(outlook, playOdds(state, defense, tactic, outlook)) - outlook.swingingAgainst(defense);
}

/** Early in a game no one play can cost more than the tolerance, so the odds need not be worked out. */
function isSound(dugout: Dugout, tactic: Tactic): boolean {
  if (dugout.state.inning <= 6) return whyNotTactic(dugout.state, tactic) === null;
  return gainFrom(dugout, tactic) > -TOLERANCE;
}

/** With the game on the line the odds are worked out, whatever the fashion. */
function playForTheGame(dugout: Dugout, bases: number): Tactic | null {
  const { state, lead } = dugout;
  if (inningOfNine(state) < 9 || lead > 0 || lead < -1) return null;
  const ideas: Tactic[] = [];
  const [steals, bunts] = [appetiteFor(dugout.instructions.steal) > 0, appetiteFor(dugout.instructions.bunt) > 0];
  if (steals && (bases === 1 || bases === 5)) ideas.push("stealSecond");
  if (bunts && bases < 4 && state.outs === 0) ideas.push("sacrifice");
  if (bunts && bases >= 4 && state.outs < 2) ideas.push("squeeze");
  let best: Tactic | null = null;
  let most = MUST;
  for (const idea of ideas) {
    const gain = gainFrom(dugout, idea);
    if (gain > most) [best, most] = [idea, gain];
  }
  return best;
}

function hitAndRunInMind(dugout: Dugout, bases: number): Tactic | null {
  const { state, club, lead } = dugout;
  if (bases !== 1 || state.outs === 2 || lead < -1 || lead > 4) return null;
  const chance = (HIT_AND_RUN[batterDue(state, 0).hitAndRun] ?? 0) * club.style.stealAttempts;
  if (appetiteFor(dugout.instructions.steal) === 0) return null;
  return dugout.random("hitAndRun") < chance && whyNotTactic(state, "hitAndRun") === null ? "hitAndRun" : null;
}

/** A fast man who cannot hit lays one down now and then, when a runner is what the inning needs. */
function buntForHit(dugout: Dugout): Tactic | null {
  const { state } = dugout;
  const { obr, card } = batterDue(state, 0);
  if (state.outs === 2 || obr > "B" || cardWorth(card) > regularWorth(dugout.club)) return null;
  const chance = SURPRISE * appetiteFor(dugout.instructions.bunt);
  return dugout.random("bunt") < chance && gainFrom(dugout, "buntForHit") > 0 ? "buntForHit" : null;
}

function tacticFor(dugout: Dugout, bases: number): Tactic | null {
  const decisive = playForTheGame(dugout, bases);
  if (decisive) return decisive;
  const steal = stealInMind(dugout);
  if (steal && isSound(dugout, steal)) return steal;
  const bunt = buntInMind(dugout);
  if (bunt && isSound(dugout, bunt)) return bunt;
  return hitAndRunInMind(dugout, bases);
}

export function bat(dugout: Dugout): Answer {
  const substitute = pinchHitter(dugout) ?? pinchRunner(dugout);
  if (substitute) return substitute;
  const bases = basesCode(dugout.state.bases);
  const tactic = bases === 0 ? buntForHit(dugout) : tacticFor(dugout, bases);
  return tactic ? { type: "bat", tactic } : SWING_AWAY;
}
