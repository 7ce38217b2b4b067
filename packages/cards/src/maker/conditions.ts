import { RANDOM_NUMBERS, STEALING, type Batting, type Conditions } from "@hotcorner/rules";
import { fitParameters, PLAIN_PARAMETERS, type Targets } from "../inning/fit-parameters";
import { halfInning, type InningParameters } from "../inning/half-inning";
import {
  BATTING_COUNTS,
  fieldingTotals,
  isMajor,
  PITCHING_COUNTS,
  plateAppearances,
  totalCounts,
} from "../statistics/records";
import {
  allowancesIn,
  NO_ALLOWANCES,
  OUTS_PER_GAME,
  pickoffNumbers,
  SWINGS_IN_PLAY,
  type Allowances,
  type Era,
} from "./allowances";
import { leagueRates, swings } from "./batter-cards";
import { armsOf, gamesOf, hittersOf, type Hitter, type Squad } from "./pool";
import { FigureRounder } from "../math/rounding";
import { styleOf } from "./style";
import { clamp, mean, pulled, ratio, roundTo, sum } from "../math/sums";

/** The most numbers that a season's ways may add to a runner's chance, or take from it. */
const MOST_RUNNING = 30;

/** A league's real counts for each three outs, less what a managed game adds to a plain half-inning. */
function targetsOf(squads: readonly Squad[], autoRunner: boolean, allowed: Allowances): Targets {
  const records = squads.map(({ record }) => record);
  const batting = totalCounts(
    BATTING_COUNTS,
    hittersOf(squads).map(({ line }) => line),
  );
  const pitching = totalCounts(
    PITCHING_COUNTS,
    armsOf(squads).map(({ line }) => line),
  );
  // Outside the majors box scores are missing, and the batters' and the pitchers' lines cover different games.
  const outs = records.every(isMajor)
    ? sum(squads, gamesOf) * OUTS_PER_GAME[autoRunner ? "autoRunner" : "plain"]
    : pitching.IPouts * ratio(plateAppearances(batting), pitching.BFP, 1);
  const lacks = (gap: "GIDP" | "SF"): boolean => squads.some(({ leagueTotals }) => leagueTotals.gaps.has(gap));
  const { E, PB } = fieldingTotals(records);
  const each = (count: number): number => ratio(3 * count, outs);
  return {
    R: each(batting.R) * allowed.R,
    GIDP: lacks("GIDP") ? null : each(batting.GIDP) * allowed.GIDP,
    swings: each(swings(batting)) / SWINGS_IN_PLAY,
    SF: lacks("SF") ? null : each(batting.SF) * allowed.SF,
    E: E > 0 ? each(E) * allowed.E : null,
    SB: each(batting.SB),
    CS: each(batting.CS),
    SH: each(batting.SH),
    IBB: each(batting.IBB),
    loosePitches: each(pitching.WP + pitching.BK + PB),
  };
}

/** How a league's half-innings go. */
export interface LeaguePlay {
  readonly parameters: InningParameters;
  /** The share of turns at bat that come with runners on. */
  readonly crowded: number;
  readonly era: Era;
  readonly allowances: Allowances;
}

export function leaguePlay(squads: readonly Squad[], autoRunner: boolean): LeaguePlay {
  const rates = leagueRates(hittersOf(squads));
  const fitted = (targets: Targets): InningParameters => fitParameters(rates, targets, PLAIN_PARAMETERS, MOST_RUNNING);
  const real = targetsOf(squads, autoRunner, NO_ALLOWANCES);
  const extraTurns = ratio(halfInning(rates, fitted(real)).swings, real.swings ?? 0, 1) - 1;
  const era = { completeGameShare: styleOf(squads).completeGameShare, extraTurns, autoRunner };
  const allowances = allowancesIn(era);
  const parameters = fitted(targetsOf(squads, autoRunner, allowances));
  const given = halfInning(rates, parameters);
  return { parameters, crowded: given.crowded / given.swings, era, allowances };
}

/** The share of a club's difference from its league that is taken to be its own doing, not chance. */
const OWN = { doublePlays: 0.6, running: 0.9 };
const MOST_CLUB_RUNNING = 14;
/** Turns at bat by which half of that difference is believed. */
const BALLAST = 1000;

/** How far a club's own double plays and runs lie from what its batters would give in the league's parameters. */
function ownWays(squad: Squad, league: InningParameters): Pick<InningParameters, "doublePlayShare" | "running"> {
  const rates = leagueRates(squad.hitters);
  const line = totalCounts(
    BATTING_COUNTS,
    squad.hitters.map((hitter) => hitter.line),
  );
  const perSwing = ratio(halfInning(rates, league).swings, swings(line));
  const each = (count: number): number => count * perSwing;
  const scored = { R: each(line.R), GIDP: squad.leagueTotals.gaps.has("GIDP") ? null : each(line.GIDP) };
  const tactics = { SB: each(line.SB), CS: each(line.CS), SH: each(line.SH) };
  const leagueWide = { swings: null, SF: null, E: null, IBB: null, loosePitches: null };
  return fitParameters(rates, { ...scored, ...tactics, ...leagueWide }, league, 2 * MOST_RUNNING);
}

function stealingOf(squad: Squad, usual: number, era: Era, battingOf: (hitter: Hitter) => Batting): number {
  const tries = ({ line }: Hitter): number => line.SB + line.CS;
  const steals = sum(squad.hitters, ({ line }) => line.SB);
  const success = pulled(steals, sum(squad.hitters, tries), usual, 100);
  const charted = mean(
    squad.hitters,
    (hitter) => STEALING[battingOf(hitter).sp].safe,
    (hitter) => tries(hitter) + 0.01,
  );
  return clamp(RANDOM_NUMBERS * success - charted - pickoffNumbers(era), -16, 16);
}

/** Each club's conditions: its league's, moved toward its own double plays, baserunning and steals. */
export function makeConditions(
  squads: readonly Squad[],
  { parameters, era }: LeaguePlay,
  battingOf: (hitter: Hitter) => Batting,
): Map<Squad, Conditions> {
  const turns = (squad: Squad): number => sum(squad.hitters, ({ line }) => swings(line));
  const ways = new Map(squads.map((squad) => [squad, ownWays(squad, parameters)]));
  /** Centred on the league, so that its totals stay as they were fitted. */
  const beside = (name: "doublePlayShare" | "running", own: number, most: number): ((squad: Squad) => number) => {
    const usual = mean(squads, (squad) => ways.get(squad)?.[name] ?? 0, turns);
    const lean = (squad: Squad): number =>
      clamp((own * ((ways.get(squad)?.[name] ?? 0) - usual) * turns(squad)) / (turns(squad) + BALLAST), -most, most);
    const drift = mean(squads, lean, turns);
    return (squad) => parameters[name] + lean(squad) - drift;
  };
  const doublePlayShare = beside("doublePlayShare", OWN.doublePlays, 0.15);
  const running = beside("running", OWN.running, MOST_CLUB_RUNNING);
  const hitters = hittersOf(squads);
  const usual = ratio(
    sum(hitters, ({ line }) => line.SB),
    sum(hitters, ({ line }) => line.SB + line.CS),
    0.65,
  );
  const rounders = { running: new FigureRounder(), stealing: new FigureRounder() };
  return new Map(
    squads.map((squad) => [
      squad,
      {
        doublePlayShare: roundTo(clamp(doublePlayShare(squad), 0, 1), 3),
        deepFlyShare: roundTo(parameters.deepFlyShare, 3),
        running: rounders.running.round(clamp(running(squad), -MOST_RUNNING, MOST_RUNNING), 1) + 0,
        stealing: rounders.stealing.round(stealingOf(squad, usual, era, battingOf), 1) + 0,
      },
    ]),
  );
}
