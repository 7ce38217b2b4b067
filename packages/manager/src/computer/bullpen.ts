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

/** The save rate of a closer whom the owner has named. */
const NAMED_CLOSER = 0.85;

/** Added to a reliever's claim: enough to settle the choice in his own spot, and to hold him back in another's. */
const ROLE = { hisSpot: 100, eachPlace: 15, notHisSpot: -8, inRotation: -20 };

function isCloser({ club, instructions }: Dugout, pitcher: Pitcher): boolean {
  const named = instructions.bullpen?.closer;
  return named === undefined ? closersOf(club).has(pitcher) : pitcher.id === named;
}

function saveRateOf({ instructions }: Dugout, { id, saveRate = 0 }: Pitcher): number {
  const named = instructions.bullpen?.closer;
  return named === undefined ? saveRate : NAMED_CLOSER * Number(id === named);
}

const pitchersOn = memoize((club: Club) =>
  memoize((bench: Team["bench"]) => bench.filter((id) => isPitcher(club, id)).map((id) => pitchingOf(club, id))),
);

/** The pitchers who have dressed and not yet played, and whom the manager would use at this score. */
export function armsOf(dugout: Dugout): readonly Pitcher[] {
  const { club, team, lead } = dugout;
  const arms = pitchersOn(club)(team.bench);
  return Math.abs(lead) >= ROUT ? arms.filter((arm) => !isCloser(dugout, arm)) : arms;
}

/** How much the choice of pitcher matters: 1 late in a close game, below 0 when the best arms are to be saved. */
function urgencyOf({ state, lead }: Dugout): number {
  if (lead > 4 || lead < -3) return -0.15;
  const closeness = lead >= 0 ? 1 - 0.15 * Math.max(0, lead - 1) : 0.35 + 0.1 * lead;
  return closeness * Math.max(0, Math.min(1, (state.inning - 5) / 4));
}

/** A lead that the closer is kept for. Closers came in earlier when clubs used fewer pitchers. */
export function isSaveChance({ state, lead, club, instructions }: Dugout): boolean {
  const { pitchers } = club.style;
  const inning = pitchers > 3.1 || instructions.bullpen?.setup?.length ? 9 : pitchers > 2.7 ? 8 : 7;
  return state.inning >= inning && lead >= 1 && lead <= 3;
}

/** How much more of a closer the best man in the bullpen is than this one. */
export function closerBehind(dugout: Dugout, pitcher: Pitcher): number {
  return Math.max(0, ...armsOf(dugout).map((arm) => saveRateOf(dugout, arm))) - saveRateOf(dugout, pitcher);
}

/** The closer has the save, set-up men the other close late innings, and long men the early ones and the routs. */
function claimByRole(dugout: Dugout, { id }: Pitcher): number {
  const { state, lead, instructions } = dugout;
  const { closer, setup = [], long = [] } = instructions.bullpen ?? {};
  const claim = (hisSpot: boolean, place: number): number =>
    hisSpot ? ROLE.hisSpot + ROLE.eachPlace * place : ROLE.notHisSpot;
  if (id === closer) return claim(isSaveChance(dugout), setup.length + 1);
  if (setup.includes(id)) return claim(state.inning >= 7 && lead >= -1 && lead <= 3, setup.length - setup.indexOf(id));
  if (long.includes(id)) return claim(state.inning <= 5 || Math.abs(lead) >= LOPSIDED, long.length - long.indexOf(id));
  return instructions.rotation?.includes(id) ? ROLE.inRotation : 0;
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
  const { state, side, team } = dugout;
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
      closing * saveRateOf(dugout, pitcher) +
      claimByRole(dugout, pitcher) +
      0.4 * early * Math.log(Math.max(1, pitcher.bfRelief)) -
      // A fine arm is saved from long relief. Preferring poor ones instead would give them more than their real innings.
      (early > 1 && top >= 8 && pitcher.starts < pitcher.reliefGames / 4 ? 3 : 0) -
      (lopsided && isCloser(dugout, pitcher) ? 3 : 0) -
      1.5 * weary
    );
  });
  return chosen?.[1] ?? null;
}
