import { layCard, PITCHER_RESULTS, RANDOM_NUMBERS, type Pitcher } from "@hotcorner/rules";
import { fieldingTotals } from "../statistics/records";
import { ballastFor, laySingles, pullWeight, withRoomForOuts } from "./batter-cards";
import type { Frame } from "./pitcher-ranges";
import { armsOf, type Arm, type Squad } from "./pool";
import { hits, meanRates, mix, ratesOf, runsPerOut, WOBA, type Rates } from "../math/rates";
import { CardRounder } from "../math/rounding";
import { clamp, pulled, ratio, solve, sum } from "../math/sums";

/** Less than a single is worth, since many errors only move a runner up. */
const RUNS_PER_ERROR = 0.55;
/** By this many batters, a pitcher's runs count as much as his hits and walks. */
const RUNS_BALLAST = 250;
/** The most that a pitcher's card may be worth beside the average batter's, so that a lower range never helps him. */
const MOST_WORTH = 0.88;
/** Nobody is unhittable on his own card. */
const FEWEST_SINGLES = 3 / RANDOM_NUMBERS;

/** Only a man with under this share of his league's walks, or strikeouts, leaves them all to the batters' cards. */
const EXTREME = 0.4;

/** A pitcher's card while it is being fitted. */
interface Fit {
  readonly arm: Arm;
  readonly frame: Frame;
  /** His league's average batter's card. */
  readonly batter: Rates;
  readonly ceiling: Ceiling;
  readonly floor: Pick<Rates, "K" | "W">;
  /** What he should allow. Only its singles, walks and strikeouts are up to his own card. */
  wanted: Rates;
}

/** Pitchers have no doubles or triples on record, so theirs are the league's share of their other hits. */
export function realAllowed({ line }: Arm, league: Rates, sacrifices: number): Rates {
  const faced = (line.BFP - line.IBB) * (1 - sacrifices);
  const inPark = Math.max(0, line.H - line.HR) / (hits(league) - league.HR || 1);
  const counts = {
    ...ratesOf((outcome) => inPark * league[outcome]),
    ...{ HR: line.HR, K: line.SO, W: line.BB - line.IBB, HBP: line.HBP },
  };
  return ratesOf((outcome) => ratio(counts[outcome], faced));
}

/** How many singles, and how many walks, would alone make a card as dangerous as a pitcher's may be. */
type Ceiling = Pick<Rates, "1B" | "W">;

/** Judged where it is hardest to meet: with the range at its lowest, runners are many and every out is precious. */
function ceilingAgainst(batter: Rates): Ceiling {
  const most = (outcome: keyof Ceiling): number => {
    const runs = (rate: number): number => runsPerOut(mix(0.05, { ...ratesOf(() => 0), [outcome]: rate }, batter));
    return MOST_WORTH * solve(runs, runsPerOut(batter), 0, 1);
  };
  return { "1B": most("1B"), W: most("W") };
}

function cardFor({ frame: { share }, batter, ceiling, floor, wanted }: Fit): Rates {
  const own = (outcome: "1B" | "K" | "W"): number => (wanted[outcome] - (1 - share) * batter[outcome]) / share;
  const W = clamp(own("W"), floor.W, ceiling.W * Math.max(0, 1 - ratio(FEWEST_SINGLES, ceiling["1B"])));
  const singles = own("1B") + (Math.min(0, own("W") - W) * WOBA.W) / WOBA["1B"];
  const mostSingles = ceiling["1B"] * (1 - ratio(W, ceiling.W));
  const card = { "1B": clamp(singles, FEWEST_SINGLES, mostSingles), K: Math.max(floor.K, own("K")), W };
  return withRoomForOuts({ ...ratesOf(() => 0), ...card });
}

function allowedBy(fits: readonly Fit[]): Rates {
  return meanRates(
    fits,
    (fit) => mix(fit.frame.share, cardFor(fit), fit.batter),
    ({ arm }) => arm.line.BFP,
  );
}

function singlesToScore(rates: Rates, runs: number): number {
  return solve((singles) => runsPerOut({ ...rates, "1B": singles }), runs, 0, 0.5);
}

/** Runs per out as a multiple of the league's, less those that his club's errors will add in play. */
function runRatios(league: readonly Squad[]): (squad: Squad, arms: readonly Arm[]) => number {
  const outs = (arms: readonly Arm[]): number => sum(arms, ({ line }) => line.IPouts);
  const runs = (arms: readonly Arm[]): number =>
    ratio(
      sum(arms, ({ line }) => line.R),
      outs(arms),
    );
  const errors = (squads: readonly Squad[]): number =>
    ratio(fieldingTotals(squads.map(({ record }) => record)).E, outs(armsOf(squads)));
  const [usualRuns, usualErrors] = [runs(armsOf(league)), errors(league)];
  const extra = new Map(league.map((squad) => [squad, (errors([squad]) || usualErrors) - usualErrors]));
  return (squad, arms) => ratio(runs(arms) - RUNS_PER_ERROR * (extra.get(squad) ?? 0), usualRuns, 1);
}

/** What the pitchers' cards are solved against. */
export interface Offence {
  /** What the league's cards must give between them. */
  readonly league: Rates;
  /** Sacrifice bunts per plate appearance. */
  readonly sacrifices: number;
  batterFacedBy(squad: Squad): Rates;
}

/**
 * Fits each pitcher to his own hits, walks, strikeouts and runs, then each staff to its runs, then the whole league
 * to its totals.
 */
export function makePitcherCards(
  squads: readonly Squad[],
  frames: ReadonlyMap<Arm, Frame>,
  offence: Offence,
): Map<Arm, Pitcher["card"]> {
  const { league } = offence;
  const real = (arm: Arm): Rates => realAllowed(arm, league, offence.sacrifices);
  const partTimer = meanRates(armsOf(squads), real, ({ line }) => pullWeight(line.BFP) + 0.001);
  const runRatio = runRatios(squads);
  const staffs = squads.map((squad) => {
    const batter = offence.batterFacedBy(squad);
    const ceiling = ceilingAgainst(batter);
    const fits = squad.arms.map((arm): Fit => {
      const [frame, faced, his] = [frames.get(arm) as Frame, arm.line.BFP, real(arm)];
      const rates = ratesOf((outcome) => pulled(his[outcome] * faced, faced, partTimer[outcome], ballastFor(faced)));
      const scored = arm.line.IPouts > 0 ? runRatio(squad, [arm]) * runsPerOut(league) : runsPerOut(rates);
      const runs = pulled(scored * faced, faced, runsPerOut(rates), RUNS_BALLAST);
      const given = { ...ratesOf((outcome) => (1 - frame.share) * batter[outcome]), K: rates.K, W: rates.W };
      const least = (outcome: "K" | "W"): number =>
        rates[outcome] < EXTREME * league[outcome] ? 0 : 1 / frame.numbers;
      const floor = { K: least("K"), W: least("W") };
      return { arm, frame, batter, ceiling, floor, wanted: { ...given, "1B": singlesToScore(given, runs) } };
    });
    const faced = sum(squad.arms, ({ line }) => line.BFP);
    return { fits, runs: pulled(runRatio(squad, squad.arms) * faced, faced, 1, 300) * runsPerOut(league) };
  });

  const all = staffs.flatMap(({ fits }) => fits);
  const shift = (fits: readonly Fit[], outcome: "1B" | "K" | "W", by: number): void => {
    for (const fit of fits) fit.wanted = { ...fit.wanted, [outcome]: fit.wanted[outcome] + by };
  };
  // Cards at their limits do not follow a shift, so it takes a few rounds.
  for (let round = 0; round < 5; round++) {
    for (const { fits, runs } of round < 3 ? staffs : []) {
      const allowed = allowedBy(fits);
      shift(fits, "1B", singlesToScore(allowed, runs) - allowed["1B"]);
    }
    const allowed = allowedBy(all);
    for (const outcome of ["1B", "K", "W"] as const) shift(all, outcome, league[outcome] - allowed[outcome]);
  }

  const rounder = new CardRounder();
  return new Map(
    all.map((fit) => {
      const { frame, arm } = fit;
      const { "1B": singles, K, W } = rounder.round(cardFor(fit), frame.numbers, arm.line.BFP * frame.share);
      const spread = laySingles(singles, arm.player.throws === "L" ? "R" : "S", "B");
      return [arm, layCard(PITCHER_RESULTS, { ...spread, ...frame.loose, K, W, Out: frame.numbers - singles - K - W })];
    }),
  );
}
