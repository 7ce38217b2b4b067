/** The schedule and the bracket. */
import { byDay, nextGames, type TeamId } from "../games/state";
import { playoffRounds, winnerOfSeries } from "../league/bracket";
import type { League, PlayoffSeries } from "../league/state";
import type { BracketSeries, BracketSide, BracketView, GameRow } from "./shapes";

export function scheduleView(league: League): { games: GameRow[] } {
  const next = new Set(nextGames(league));
  const games = league.games.toSorted(byDay).map((game): GameRow => {
    const { number, day, round, visitor, home, playoff, gameId, result, simulated, computer, asked } = game;
    const state = result ? "final" : gameId !== null ? "live" : next.has(game) ? "due" : "waiting";
    const [score, winner] = [result?.score ?? null, result?.winner ?? null];
    return { number, day, round, visitor, home, playoff, gameId, score, winner, state, simulated, computer, asked };
  });
  return { games };
}

const UNPAIRED: BracketSeries = { high: null, low: null, winner: null, games: [] };

function seriesRow(league: League, series: PlayoffSeries): BracketSeries {
  const { round, high, low, wins } = series;
  const side = (teamId: TeamId, won: number): BracketSide => {
    return { teamId, seed: league.seeds.findIndex((seed) => seed.teamId === teamId) + 1, wins: won };
  };
  const games = league.games.filter((game) => game.round === round && (game.home === high || game.visitor === high));
  return {
    high: side(high, wins.high),
    low: low === null ? null : side(low, wins.low),
    winner: winnerOfSeries(league, series),
    games: games.map(({ number }) => number),
  };
}

export function bracketView(league: League): BracketView {
  const { bracket, seeds, plan } = league;
  const count = bracket.length > 0 ? playoffRounds(league) : 0;
  const rounds = Array.from({ length: count }, (_, index) => {
    const paired = bracket.filter(({ round }) => round === (bracket[0]?.round ?? 0) + index);
    if (paired.length > 0) return paired.map((series) => seriesRow(league, series));
    return Array.from({ length: 2 ** (count - index - 1) }, () => UNPAIRED);
  });
  return { bestOf: plan.playoffs?.bestOf ?? null, seeds, rounds };
}
