import {
  basesCode,
  resolvePlay,
  whyNotDefense,
  whyNotTactic,
  inningOfNine,
  type Answer,
  type DefendAnswer,
  type Defense,
} from "@hotcorner/rules";
import { everyDraw } from "@hotcorner/rules/odds/every-draw";
import { cardWorth } from "../odds/matchup";
import { batterDue, spotDue } from "../odds/outlook";
import { playOdds, valueOf } from "../odds/play-odds";
import { armsOf } from "./bullpen";
import type { Dugout } from "./dugout";
import { isDone } from "./hook";
import { defensiveChange, pitchingChange } from "./lineup-card";

const ORDINARY: DefendAnswer = { type: "defend" };
const WALK_HIM: DefendAnswer = { type: "defend", intentionalWalk: true };

/** The least gain in win expectancy that is worth leaving the ordinary defence for. */
const WORTH_IT = 0.001;

/** An era's habit may cost this much on one walk and no more; a gain this large is taken in any era. */
const WALK_TOLERANCE = 0.012;
const WALK_MUST = 0.015;

/** How readily a batter is put on, by outs and by the code of the bases: always with first base open. */
// prettier-ignore
const WALK_SPOTS: readonly (readonly number[])[] = [
  // ---  1--  -2-   12-  --3   1-3   -23   123
  [  0,   0,   0.1,  0,   0.1,  0,    0.6,  0],
  [  0,   0,   0.8,  0,   0.5,  0,    3,    0],
  [  0,   0,   1.2,  0,   0.8,  0,    2,    0],
];

/** What those weights add up to in an average game, without and with the designated hitter. */
const WALK_SPOTS_PER_GAME = { pitchersBat: 3.9, dh: 2.9 };

function walkChance(dugout: Dugout, edge: number): number {
  const { state, club, lead } = dugout;
  const spot = WALK_SPOTS[state.outs]?.[basesCode(state.bases)] ?? 0;
  const score = lead > 1 ? 0.05 : lead === 1 ? 0.3 : lead < -4 ? 0.6 : 1.4;
  const inning = state.inning <= 2 ? 0.25 : state.inning <= 5 ? 0.7 : 1.6;
  if (state.inning <= 4 && spotDue(state, 1).position !== "P") return 0;
  const weight = spot * score * inning * Math.exp(6 * Math.min(0.3, edge));
  return (weight * club.style.intentionalWalks) / WALK_SPOTS_PER_GAME[club.dh ? "dh" : "pitchersBat"];
}

/** The batting club's win expectancy against this defence, which the manager wants low. */
function threatOf({ state, outlook }: Dugout, defense: Defense, expectBunt: boolean): number {
  if (defense.intentionalWalk) {
    let value = 0;
    everyDraw(
      (deck) => resolvePlay(state, defense, "swing", deck).play,
      (play, chance) => (value += chance * outlook.after(play)),
    );
    return value;
  }
  const swing = outlook.swingingAgainst(defense);
  return expectBunt ? Math.max(swing, valueOf(outlook, playOdds(state, defense, "sacrifice", outlook))) : swing;
}

/** How much more dangerous this batter's card is than the next man's. */
function edgeOf({ state }: Dugout): number {
  const hitFor = spotDue(state, 1).position === "P" && inningOfNine(state) >= 7;
  return hitFor ? 0 : cardWorth(batterDue(state, 0).card) - cardWorth(batterDue(state, 1).card);
}

function shouldWalk(dugout: Dugout, edge: number): boolean {
  const { state } = dugout;
  const habit = dugout.random("walk") < walkChance(dugout, edge);
  if (!habit && !(inningOfNine(state) >= 9 && dugout.lead === 0)) return false;
  const gain = dugout.outlook.now() - threatOf(dugout, WALK_HIM, false);
  return gain > (habit ? -WALK_TOLERANCE : WALK_MUST) && whyNotDefense(state, WALK_HIM) === null;
}

export function declaration(dugout: Dugout): DefendAnswer {
  const { state, lead } = dugout;
  const { switches } = state.fixture;
  const bases = basesCode(state.bases);
  const firstBaseOpen = bases > 0 && bases % 2 === 0;
  const edge = firstBaseOpen ? edgeOf(dugout) : 0;
  if (firstBaseOpen && shouldWalk(dugout, edge)) return WALK_HIM;
  if (Math.abs(lead) > 4) return ORDINARY;

  const buntSpot = switches.infield && bases > 0 && bases < 4 && state.outs < 2;
  const buntLikely = buntSpot && (spotDue(state, 0).position === "P" || (state.outs === 0 && inningOfNine(state) >= 9));
  const expectBunt = buntLikely && whyNotTactic(state, "sacrifice") === null;
  const ideas: Defense[] = [];
  // Early on, managers concede a run rather than risk a big inning.
  const runsMatter = state.inning >= 5;
  if (runsMatter && bases >= 4 && state.outs < 2 && lead <= 1) ideas.push({ infield: "in" });
  if (expectBunt) ideas.push({ infield: "corners" });
  if (switches.guardLine && inningOfNine(state) >= 8 && (lead === 0 || lead === 1) && bases < 2)
    ideas.push({ guardLine: true });
  if (runsMatter && switches.pitchAround && edge > 0.08 && state.outs > 0)
    ideas.push({ pitchAround: 1 }, { pitchAround: 2 });
  if (ideas.length === 0) return ORDINARY;

  let best: Defense | null = null;
  let least = threatOf(dugout, ORDINARY, expectBunt) - WORTH_IT;
  for (const idea of ideas) {
    const threat = threatOf(dugout, idea, expectBunt);
    if (threat < least && whyNotDefense(state, idea) === null) [best, least] = [idea, threat];
  }
  return best ? { type: "defend", ...best } : ORDINARY;
}

function substitution(dugout: Dugout): Answer | null {
  const { state, side } = dugout;
  const rally = (state.outings[side]?.streak ?? 0) > 0;
  if (state.underWay && !rally) return null;
  const done = isDone(dugout, state.underWay ? "rally" : "freshInning", armsOf(dugout).length);
  return (done ? pitchingChange(dugout) : null) ?? (state.underWay ? null : defensiveChange(dugout));
}

export function defend(dugout: Dugout): Answer {
  return substitution(dugout) ?? declaration(dugout);
}
