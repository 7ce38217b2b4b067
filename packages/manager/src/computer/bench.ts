import {
  battingOf,
  isBatter,
  isFieldPosition,
  isPitcher,
  playerOf,
  whyNotPinchHit,
  whyNotPinchRun,
  inningOfNine,
  type Answer,
  type Base,
  type Batter,
  type LineupSpot,
  type PlayerId,
} from "@hotcorner/rules";
import { worthAgainst } from "../odds/matchup";
import { batterDue, moundOf, spotDue } from "../odds/outlook";
import { armsOf } from "./bullpen";
import type { Dugout } from "./dugout";
import { isDone } from "./hook";

/** How many runs better, for one turn at bat, a pinch hitter must be to replace a regular. */
const WORTH_A_CHANGE = 0.04;

/** Where more starts than this were completed, a starter bats in a tied ninth unless the winning run is waiting. */
const SEEING_IT_THROUGH = 0.25;

/** Where more starts than this were completed, a reliever still takes his turn in the seventh. */
const THIN_BULLPENS = 0.35;

export function reservesOf({ club, team }: Dugout): Batter[] {
  const reserves = team.bench.filter((id) => isBatter(club, id)).map((id) => playerOf(club, id) as Batter);
  return reserves.filter(({ id, playingTime }) => playingTime >= 0.1 || !isPitcher(club, id));
}

/** Whether somebody will be left to play the position of the man who comes out. */
function isCovered({ position }: LineupSpot, reserves: readonly Batter[]): boolean {
  if (position === "DH") return true;
  return isFieldPosition(position) && reserves.some(({ fielding }) => fielding[position] !== undefined);
}

function isLastCatcher(batter: Batter, reserves: readonly Batter[]): boolean {
  return batter.fielding.C !== undefined && reserves.every((other) => other === batter || !other.fielding.C);
}

function bestHitter(dugout: Dugout, reserves: readonly Batter[]): { batter: Batter; worth: number } | null {
  const mound = moundOf(dugout.state);
  let best: { batter: Batter; worth: number } | null = null;
  let bestScore = -Infinity;
  reserves.forEach((batter, seat) => {
    const worth = worthAgainst(batter, mound);
    // When little is at stake the whole bench gets its turns, and the stars keep their day off.
    const turn = dugout.lateAndClose
      ? 0
      : 0.12 * dugout.random("bench", dugout.state.drawCount, seat) - 0.15 * batter.playingTime;
    const score = worth + turn - (isLastCatcher(batter, reserves) ? 0.03 : 0);
    if (score > bestScore) [best, bestScore] = [{ batter, worth }, score];
  });
  return best;
}

function shouldHitForPitcher(dugout: Dugout): boolean {
  const { state, lead } = dugout;
  const arms = armsOf(dugout).length;
  if (arms === 0) return false;
  const late = dugout.club.style.completeGameShare > THIN_BULLPENS ? 8 : 7;
  if (state.inning >= late && lead <= 0 && !state.outings[dugout.side]?.starter) return true;
  const seesTieThrough = dugout.club.style.completeGameShare > SEEING_IT_THROUGH && !state.bases[1] && !state.bases[2];
  return (inningOfNine(state) >= 9 && (lead < 0 || (lead === 0 && !seesTieThrough))) || isDone(dugout, "dueUp", arms);
}

export function pinchHitter(dugout: Dugout): Answer | null {
  const { state, lead } = dugout;
  const spot = spotDue(state, 0);
  const forPitcher = spot.position === "P";
  const needRuns = inningOfNine(state) >= 7 && lead <= 0 && lead >= -4;
  if (forPitcher ? !shouldHitForPitcher(dugout) : !needRuns || spot.position === "PH") return null;
  const reserves = reservesOf(dugout);
  const lastChance = inningOfNine(state) >= 9 && lead < 0;
  if (!forPitcher && !lastChance && (reserves.length < 3 || !isCovered(spot, reserves))) return null;
  const best = bestHitter(dugout, reserves);
  const own = worthAgainst(batterDue(state, 0), moundOf(state));
  if (!best || best.worth < own + (forPitcher ? 0 : WORTH_A_CHANGE)) return null;
  if (!forPitcher && !isCovered(spot, reserves) && !(dugout.side === "home" || state.outs === 2)) return null;
  return whyNotPinchHit(state, best.batter.id) === null ? { type: "pinchHit", player: best.batter.id } : null;
}

function slowness(dugout: Dugout, player: PlayerId): number {
  return "ABCDE".indexOf(battingOf(dugout.club, player).obr);
}

/** Late in the game, a slow man who carries the tying or the winning run gives way to a fast one. */
export function pinchRunner(dugout: Dugout): Answer | null {
  const { state, lead, team } = dugout;
  if (inningOfNine(state) < 8 || lead > 0 || lead < -1) return null;
  const base = (state.bases.findLastIndex((runner) => runner !== null) + 1) as Base;
  const runner = state.bases[base - 1];
  if (!runner || slowness(dugout, runner.player) < 3) return null;
  const spot = team.order.find(({ player }) => player === runner.player);
  const reserves = reservesOf(dugout);
  if (!spot || reserves.length < 2 || !isCovered(spot, reserves)) return null;
  const fast = reserves.find(({ id }) => slowness(dugout, id) <= 1);
  return fast && whyNotPinchRun(state, base, fast.id) === null ? { type: "pinchRun", base, player: fast.id } : null;
}
