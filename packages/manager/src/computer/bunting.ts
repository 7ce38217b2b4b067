import { basesCode, cardTable, type Batting, type Bunt, type Card, type Club, type Sac } from "@hotcorner/rules";
import { cardWorth, regularWorth } from "../odds/matchup";
import { batterDue, spotDue } from "../odds/outlook";
import { memoize } from "../odds/memoize";
import type { Dugout } from "./dugout";
import { appetiteFor } from "./instructions";

/** How readily a regular is asked to bunt, by outs and by the code of the bases. With a man on third it is a squeeze. */
// prettier-ignore
const BUNT_SPOTS: readonly (readonly number[])[] = [
  // ---  1--   -2-  12-   --3   1-3   -23  123
  [  0,   1,    1,   1.8,  0,    0.05, 0,   0],
  [  0,   0.03, 0,   0.02, 0.15, 0.15, 0.05, 0],
];

/** The same for a pitcher, who bunts with one out as well. */
// prettier-ignore
const PITCHER_BUNT_SPOTS: readonly (readonly number[])[] = [
  [  0,   1,    0.8, 1,    0,    0,    0,   0],
  [  0,   0.85, 0,   0.85, 0,    0.1,  0,   0],
];

/** With a larger lead than this nobody bunts, not even the pitcher. */
const ROUT = 4;

const SKILL: Readonly<Record<Sac, number>> = { AA: 1.8, BB: 1.2, CC: 0.7, DD: 0.3 };

/** Sacrifices in an average game if every weight were a chance of 1: by regulars, without and with a DH, and by pitchers. */
const ROOM = { regulars: 2.35, withDh: 1.9, pitchers: 0.23 };

/** Pitchers have always bunted about this often, so an era's taste shows in how often the others do. */
const PITCHERS_SACRIFICES = 0.18;

/** Nobody takes the bat from a fair hitter with this many home-run numbers, or one this far above the regulars. */
const TOP_BAT = { homeRuns: 5, runs: 0.1 };

const homeRunsOn = memoize((card: Card) => cardTable(card).filter((result) => result === "HR").length);

function aptnessOf(batter: Batting, club: Club): number {
  const edge = cardWorth(batter.card) - regularWorth(club);
  if (edge > TOP_BAT.runs || (edge > -TOP_BAT.runs / 2 && homeRunsOn(batter.card) >= TOP_BAT.homeRuns)) return 0;
  return SKILL[batter.sac] * Math.exp(-5 * Math.max(-0.15, edge));
}

const habitOf = memoize((club: Club) => {
  const { sacrifices } = club.style;
  const byPitchers = Math.min(PITCHERS_SACRIFICES, 0.8 * sacrifices);
  const time = club.batters.reduce((sum, { playingTime }) => sum + playingTime, 0);
  const aptness = club.batters.reduce((sum, batter) => sum + batter.playingTime * aptnessOf(batter, club), 0) / time;
  const room = club.dh ? ROOM.withDh : ROOM.regulars;
  const share = Math.min(0.7, (sacrifices - (club.dh ? 0 : byPitchers)) / room);
  // The likeliest bunts cannot be made likelier than certain, so a bunting era must reach further down the list.
  return { regulars: share / (1 - share) / (aptness || 1), pitchers: byPitchers / ROOM.pitchers };
});

/** One run is worth playing for when it ties the game or wins it, and the more so late. */
function oneRunWeight({ state, lead }: Dugout): number {
  if (lead < -2) return 0;
  if (state.inning <= 6) return lead === -2 ? 0.3 : 0.8;
  return lead === -2 ? 0.1 : lead <= 1 ? 2.5 : 1.2;
}

/** The bunt that a manager of this club's era would think of here, if any. */
export function buntInMind(dugout: Dugout): Bunt | null {
  const { state, club } = dugout;
  const bases = basesCode(state.bases);
  const pitcher = spotDue(state, 0).position === "P";
  const spot = (pitcher ? PITCHER_BUNT_SPOTS : BUNT_SPOTS)[state.outs]?.[bases];
  if (!spot || dugout.lead > ROUT) return null;
  const habit = habitOf(club);
  const weight = pitcher ? 0 : spot * habit.regulars * oneRunWeight(dugout) * aptnessOf(batterDue(state, 0), club);
  const chance = pitcher ? spot * habit.pitchers : 1 - Math.exp(-weight);
  if (dugout.random("bunt") >= chance * appetiteFor(dugout.instructions.bunt)) return null;
  return bases >= 4 ? "squeeze" : "sacrifice";
}
