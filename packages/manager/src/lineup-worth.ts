/**
 * What a club's lineup is worth beyond the few batters that an outlook plays out. The win table takes every club at its
 * usual strength, so without this a manager could give up his best player in the first inning for nothing.
 */
import {
  AVERAGE_BATTING,
  battingOf,
  battingSide,
  currentTop,
  fieldingAt,
  isFieldPosition,
  opponent,
  pitchingOf,
  realigned,
  topOf,
  type Club,
  type GameState,
  type Lineup,
  type LineupSpot,
  type Pitcher,
  type Side,
} from "@hotcorner/rules";
import { baseOutOf } from "@hotcorner/rules/odds/base-out";
import { runsSavedInField } from "./odds/fielding";
import { cardWorth, regularWorth, worthAgainst } from "./odds/matchup";
import { leadOf } from "./odds/outlook";
import { FULL_HORIZON } from "./odds/play-odds";
import { winTableOf } from "./odds/win-table";

const OUTS_A_GAME = 27;
const BATTERS_AN_OUT = 1.42;

/** How often the batter's card is read, against an ordinary pitcher. */
const BATTER_CARD_SHARE = 0.5;

/** In a club's last three innings at bat, its pitcher is expected to be hit for. */
const PINCH_HITTING_TURNS = 9 * BATTERS_AN_OUT;

/** The outs that a side has left at bat, through the ninth or the extra inning being played. */
function outsLeft(state: GameState, side: Side): number {
  const later = 3 * Math.max(0, 9 - state.inning);
  if (side === battingSide(state)) return later + 3 - state.outs;
  return later + (side === "home" ? 3 : 0);
}

function weightedMean<T>(items: readonly T[], value: (item: T) => number, weight: (item: T) => number): number {
  const total = items.reduce((sum, item) => sum + weight(item), 0);
  return items.reduce((sum, item) => sum + value(item) * weight(item), 0) / total;
}

function pinchHitterWorth(club: Club): number {
  const reserves = club.batters.filter(({ id }) => !club.orders.withoutDh.some(({ player }) => player === id));
  if (reserves.length === 0) return regularWorth(club);
  return weightedMean(
    reserves,
    ({ card }) => cardWorth(card),
    ({ playingTime }) => 0.01 + playingTime,
  );
}

function runsAtBat(state: GameState, side: Side, { order }: Lineup): number {
  const club = state.fixture.clubs[side];
  const turns = outsLeft(state, side) * BATTERS_AN_OUT;
  let runs = 0;
  for (let turn = side === battingSide(state) ? FULL_HORIZON : 0; turn < turns; turn++) {
    const { player, position } = order[(state.teams[side].up + turn) % order.length] as LineupSpot;
    const hitFor = position === "P" && turns - turn <= PINCH_HITTING_TURNS;
    runs += Math.min(1, turns - turn) * (hitFor ? pinchHitterWorth(club) : cardWorth(battingOf(club, player).card));
  }
  return runs * BATTER_CARD_SHARE;
}

function runsSavedByGloves(state: GameState, side: Side, { order }: Lineup): number {
  const { clubs, switches } = state.fixture;
  let runs = 0;
  for (const { player, position } of order) {
    if (isFieldPosition(position) && position !== "P")
      runs += runsSavedInField(fieldingAt(clubs[side], player, position), position, switches.range);
  }
  return (runs * outsLeft(state, opponent(side))) / OUTS_A_GAME;
}

/** What the starter has left that the bullpen would not give. One who is worse than it can be taken out at any time. */
function runsSavedByStarter(state: GameState, side: Side, lineup: Lineup): number {
  const club = state.fixture.clubs[side];
  const outing = state.outings[side];
  if (!outing?.starter || outing.pitcher !== lineup.pitcher) return 0;
  const allowed = (pitcher: Pitcher, top: number | null): number =>
    worthAgainst(AVERAGE_BATTING, { pitcher, top, platoon: false });
  const starter = pitchingOf(club, outing.pitcher);
  const bullpen = weightedMean(
    club.pitchers,
    (each) => allowed(each, topOf(each.pb)),
    ({ reliefGames }) => 1 + reliefGames,
  );
  const batters = Math.min(
    (outing.limit ?? starter.bf) - outing.battersFaced,
    outsLeft(state, opponent(side)) * BATTERS_AN_OUT,
  );
  const beyondOutlook = batters - (side === battingSide(state) ? 0 : FULL_HORIZON);
  return Math.max(0, beyondOutlook) * Math.max(0, bullpen - allowed(starter, currentTop(outing)));
}

/** Pinch hitters and runners are taken to be replaced in the ordinary way. */
function lineupRuns(state: GameState, side: Side): number {
  const lineup = realigned(state, side);
  return (
    runsAtBat(state, side, lineup) + runsSavedByGloves(state, side, lineup) + runsSavedByStarter(state, side, lineup)
  );
}

/** The win expectancy that a side gains over the rest of the game from a substitution, by its bats, gloves and starter. */
export function restOfGameGain(before: GameState, after: GameState, side: Side): number {
  const table = winTableOf(before.fixture);
  const chanceAt = (runs: number): number =>
    table.during(before.inning, before.half, leadOf(before) + runs, baseOutOf(before));
  const winsPerRun = (chanceAt(1) - chanceAt(-1)) / 2;
  return winsPerRun * (lineupRuns(after, side) - lineupRuns(before, side));
}
