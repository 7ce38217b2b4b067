import {
  isPitcher,
  pitchingOf,
  ranked,
  topOf,
  type Batting,
  type Club,
  type Pitcher,
  type Team,
} from "@hotcorner/rules";
import { worthAgainst, type OnMound } from "../odds/matchup";
import { batterDue } from "../odds/outlook";
import { memoize } from "../odds/memoize";
import type { Dugout } from "./dugout";

/** With a margin of this many runs either way the closer is spared if he can be, and in a rout he does not warm up. */
const LOPSIDED = 5;
const ROUT = 7;

/** A closer saved this share of his relief games, or had the most saves on his club and at least this many. */
const CLOSER = { saveRate: 0.3, saves: 5 };

const closersOf = memoize(({ pitchers }: Club): ReadonlySet<Pitcher> => {
  const saves = ({ saveRate = 0, reliefGames }: Pitcher): number => saveRate * reliefGames;
  const most = Math.max(CLOSER.saves, ...pitchers.map(saves));
  return new Set(pitchers.filter((each) => saves(each) >= most || (each.saveRate ?? 0) >= CLOSER.saveRate));
});

const pitchersOn = memoize((club: Club) =>
  memoize((bench: Team["bench"]) => bench.filter((id) => isPitcher(club, id)).map((id) => pitchingOf(club, id))),
);

/** The pitchers who have dressed and not yet played, and whom the manager would use at this score. */
export function armsOf({ club, team, lead }: Dugout): readonly Pitcher[] {
  const arms = pitchersOn(club)(team.bench);
  return Math.abs(lead) >= ROUT ? arms.filter((arm) => !closersOf(club).has(arm)) : arms;
}

/** How much the choice of pitcher matters: 1 late in a close game, below 0 when the best arms are to be saved. */
function urgencyOf({ state, lead }: Dugout): number {
  if (lead > 4 || lead < -3) return -0.15;
  const closeness = lead >= 0 ? 1 - 0.15 * Math.max(0, lead - 1) : 0.35 + 0.1 * lead;
  return closeness * Math.max(0, Math.min(1, (state.inning - 5) / 4));
}

/** A lead that the closer is kept for. Closers came in earlier when clubs used fewer pitchers. */
export function isSaveChance({ state, lead, club }: Dugout): boolean {
  const inning = club.style.pitchers > 3.1 ? 9 : club.style.pitchers > 2.7 ? 8 : 7;
  return state.inning >= inning && lead >= 1 && lead <= 3;
}

/** How much more of a closer the best man in the bullpen is than this one. */
export function closerBehind(dugout: Dugout, pitcher: Pitcher): number {
  return Math.max(0, ...armsOf(dugout).map(({ saveRate = 0 }) => saveRate)) - (pitcher.saveRate ?? 0);
}

/** The runs that the next three batters add against him, the one at the plate counting double. */
function runsAgainst(due: readonly Batting[], mound: OnMound): number {
  return due.reduce((runs, batter, turn) => runs + (turn === 0 ? 2 : 1) * worthAgainst(batter, mound), 0);
}

/**
 * The man to bring in: those who really relieved most, the best of them when it counts, the closer for a save, a long
 * man early, and under `platoon` the hand that the coming batters like least.
 */
export function chooseReliever(dugout: Dugout): Pitcher | null {
  const { state, side, club, team } = dugout;
  const urgency = urgencyOf(dugout);
  const early = Math.max(0, 6 - state.inning);
  const closing = isSaveChance(dugout) ? 14 : urgency >= 0.75 && dugout.lead === 0 ? 0 : -5;
  const due = [0, 1, 2].map((turn) => batterDue(state, turn));
  const lopsided = Math.abs(dugout.lead) >= LOPSIDED;
  const [chosen] = ranked([...armsOf(dugout).entries()], ([seat, pitcher]) => {
    const weary = state.fixture.status[side][pitcher.id]?.weary ?? 0;
    const top = Math.max(2, topOf(pitcher.pb) - weary);
    const runs = runsAgainst(due, { pitcher, top, platoon: false });
    const hands = state.fixture.switches.platoon ? runsAgainst(due, { pitcher, top, platoon: true }) - runs : 0;
    const noise = -Math.log(-Math.log(dugout.random("reliever", team.pitched.length, seat)));
    return (
      0.8 * Math.log(pitcher.reliefGames + 0.02) +
      noise * (1 - 0.7 * Math.max(0, urgency)) -
      12 * urgency * runs -
      60 * Math.max(0.25, urgency) * hands +
      closing * (pitcher.saveRate ?? 0) +
      0.4 * early * Math.log(Math.max(1, pitcher.bfRelief)) -
      // A fine arm is saved from long relief. Preferring poor ones instead would give them more than their real innings.
      (early > 1 && top >= 8 && pitcher.starts < pitcher.reliefGames / 4 ? 3 : 0) -
      (lopsided && closersOf(club).has(pitcher) ? 3 : 0) -
      1.5 * weary
    );
  });
  return chosen?.[1] ?? null;
}
