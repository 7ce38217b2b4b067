import type { TeamId } from "../games/state";
import { seriesGames } from "../schedule/series-games";
import type { RoundGame, Seed } from "./events";
import type { League, PlayoffSeries } from "./state";

export type Pair = [high: TeamId, low: TeamId | null];

export function playoffRounds({ plan }: League): number {
  return plan.playoffs ? Math.ceil(Math.log2(plan.playoffs.teams)) : 0;
}

function bestOf({ plan }: League): number {
  return plan.playoffs?.bestOf ?? 1;
}

export function winnerOfSeries(league: League, { high, low, wins }: PlayoffSeries): TeamId | null {
  if (low === null || wins.high > bestOf(league) / 2) return high;
  return wins.low > bestOf(league) / 2 ? low : null;
}

export function latestSeries({ bracket }: League): PlayoffSeries[] {
  return bracket.filter(({ round }) => round === bracket.at(-1)?.round);
}

/** The best seed meets the worst, or has a bye, and the two best can meet only in the final. */
export function firstPairs(seeds: readonly Seed[]): Pair[] {
  let places = [0];
  while (places.length < seeds.length) places = places.flatMap((seed, _, all) => [seed, 2 * all.length - 1 - seed]);
  const teams = places.map((seed) => seeds[seed]?.teamId ?? null);
  return teams.flatMap((high, index): Pair[] => (index % 2 || high === null ? [] : [[high, teams[index + 1] ?? null]]));
}

/** Neighbours in the bracket meet. */
export function nextPairs({ seeds }: League, winners: readonly TeamId[]): Pair[] {
  return Array.from({ length: winners.length / 2 }, (_, index) => {
    const two = winners.slice(2 * index, 2 * index + 2);
    return seeds.map(({ teamId }) => teamId).filter((teamId) => two.includes(teamId)) as Pair;
  });
}

/** The day on which the series would end if it went the distance. */
export function lastDayOf(league: League, { firstDay }: PlayoffSeries): number {
  return firstDay - 1 + (seriesGames(bestOf(league), { visitor: "", home: "" }).at(-1)?.day ?? 1);
}

/** The games that have become certain to be played, and are not yet on the schedule. */
export function gamesNowNeeded(league: League): RoundGame[] {
  const games = latestSeries(league).flatMap((series) => {
    const { high, low, wins, round, firstDay } = series;
    if (low === null || winnerOfSeries(league, series) !== null) return [];
    const played = wins.high + wins.low;
    const scheduled = played + (league.teams.find(({ teamId }) => teamId === high)?.upcoming.length ?? 0);
    const certain = Math.ceil(bestOf(league) / 2) + Math.min(wins.high, wins.low);
    return seriesGames(bestOf(league), { visitor: low, home: high })
      .slice(scheduled, certain)
      .map((game) => ({ ...game, round, day: firstDay - 1 + game.day }));
  });
  return games
    .sort((a, b) => a.day - b.day)
    .map((game, index) => ({ ...game, number: league.games.length + index + 1 }));
}
