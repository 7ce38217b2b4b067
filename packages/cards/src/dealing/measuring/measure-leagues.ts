import { FIELD_POSITIONS, pbShare, topOf, type Club, type Pitcher } from "@hotcorner/rules";
import { halfInning } from "../../inning/half-inning";
import { leagueRates } from "../../maker/batter-cards";
import { leaguePlay } from "../../maker/conditions";
import { postOf, POSTS, type Post } from "../../scouting/stints";
import { makeClubs } from "../../maker/make-clubs";
import { gamesOf, hittersOf, poolOf, type Squad } from "../../maker/pool";
import { hasAutoRunner, styleOf } from "../../maker/style";
import { cardRates, finishingShare, loosePitchShare, meanRates, ratesOf, type Rates } from "../../math/rates";
import { mean } from "../../math/sums";
import type { Scout } from "../../scouting/scout";
import type { SeasonRecord } from "../../statistics/records";
import { CONDITIONS, type Baseline, type LeagueName } from "../baseline-row";
import { errorRate } from "../move-gloves";

/** Small enough to read a slope by. */
const NUDGE = 0.002;

function weightsIn(squads: readonly Squad[], autoRunner: boolean): Rates {
  const rates = leagueRates(hittersOf(squads));
  const { parameters } = leaguePlay(squads, autoRunner);
  const runs = (given: Rates): number => halfInning(given, parameters).R;
  return ratesOf((outcome) => Math.log(runs({ ...rates, [outcome]: rates[outcome] + NUDGE }) / runs(rates)) / NUDGE);
}

function errorsAt(post: Post, clubs: readonly Club[]): number {
  const positions = FIELD_POSITIONS.filter((position) => postOf(position) === post);
  const players = clubs.flatMap(({ batters, pitchers }) => [...batters, ...pitchers]);
  const gloves = players.flatMap(({ fielding }) => positions.flatMap((position) => fielding[position] ?? []));
  return mean(gloves, errorRate, ({ games }) => games ?? 1);
}

function baselineOf(squads: readonly Squad[], made: readonly Club[], autoRunner: boolean): Baseline {
  const sides = squads.map((squad) => ({ squad, club: made.find(({ id }) => id === squad.record.id) as Club }));
  const clubs = sides.map(({ club }) => club);
  const batters = sides.flatMap(({ squad, club }) =>
    club.batters.map(({ card, turnShare = 0 }) => ({ rates: cardRates(card), turns: turnShare * gamesOf(squad) })),
  );
  const pitchers = sides.flatMap(({ squad, club }) =>
    squad.arms.map(({ player, line }) => {
      const { card, pb } = club.pitchers.find(({ id }) => id === player.id) as Pitcher;
      const share = finishingShare(pbShare(topOf(pb)), loosePitchShare(card));
      return { rates: cardRates(card), share, faced: line.BFP };
    }),
  );
  const condition = (name: keyof Club["conditions"]): number =>
    mean(
      sides,
      ({ club }) => club.conditions[name],
      ({ squad }) => gamesOf(squad),
    );
  return {
    batter: meanRates(
      batters,
      ({ rates }) => rates,
      ({ turns }) => turns,
    ),
    pitcher: meanRates(
      pitchers,
      ({ rates }) => rates,
      ({ share, faced }) => share * faced,
    ),
    share: mean(
      pitchers,
      ({ share }) => share,
      ({ faced }) => faced,
    ),
    weights: weightsIn(squads, autoRunner),
    errors: Object.fromEntries(POSTS.map((post) => [post, errorsAt(post, clubs)])) as Baseline["errors"],
    conditions: Object.fromEntries(CONDITIONS.map((name) => [name, condition(name)])) as Record<
      (typeof CONDITIONS)[number],
      number
    >,
    tactics: styleOf(squads),
    completeGameShare: styleOf(squads).completeGameShare,
  };
}

/** Makes a season's cards, and averages them for each league that played in it. */
export function measureLeagues(season: SeasonRecord, scout: Scout): Map<LeagueName, Baseline> {
  const baselines = new Map<LeagueName, Baseline>();
  for (const name of ["majors", "federal", "negro"] as const) {
    const pool = poolOf(season, name);
    if (pool.squads.length === 0) continue;
    const clubs = makeClubs(pool, scout);
    const autoRunner = hasAutoRunner(season.year);
    baselines.set(name, baselineOf(pool.squads, clubs, autoRunner));
    for (const squads of name === "majors" ? pool.leagues : []) {
      baselines.set(squads[0]?.record.league as LeagueName, baselineOf(squads, clubs, autoRunner));
    }
  }
  return baselines;
}
