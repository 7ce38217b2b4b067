/** The league as a whole: its teams, standings, transactions and past seasons. */
import { gamesBehind, winningShare } from "../games/standings";
import { nextGameOf, teamOf } from "../games/state";
import type { CardId } from "../league/cards";
import type { Transaction } from "../league/events";
import { activeSimulation } from "../league/playing";
import { eachTeamsNextGame } from "../league/progress";
import { divisionsOf, seedsOf } from "../league/ranking";
import { cardOf, onTheClock, type League, type LeagueTeam, type Trade } from "../league/state";
import type { LeagueView, SeasonsView, StandingRow, StandingsView, TeamSummary, TransactionsView } from "./shapes";

export function teamSummary(league: League, team: LeagueTeam): TeamSummary {
  const { teamId, name, division, circuit, manager, invited, allowsPlayAlone, keepers } = team;
  return {
    ...{ teamId, name, division, circuit, manager, invited, allowsPlayAlone, keepers, ...team.standing },
    clubId: team.origin?.id ?? null,
    nextGame: nextGameOf(league, teamId)?.number ?? null,
    roster: team.roster.map((cardId) => ({ cardId, name: cardOf(league, cardId).name })),
  };
}

export function leagueView(league: League): LeagueView {
  const { name, commissioner, season, keepers, round, seq, status, plan, rules, teams, games } = league;
  const days = eachTeamsNextGame(league).map(({ day }) => day);
  const left = teams.reduce((sum, { upcoming }) => sum + upcoming.length, 0) / 2;
  return {
    ...{ leagueId: league.competitionId, name, commissioner, season, keepers, round, seq, status, plan, rules },
    teams: teams.map((team) => teamSummary(league, team)),
    onTheClock: onTheClock(league),
    champion: league.ended?.winner ?? null,
    simulation: activeSimulation(league),
    games: { played: games.length - left, scheduled: games.length },
    day: days.length > 0 ? Math.min(...days) : null,
  };
}

export function standingsView(league: League): StandingsView {
  const anyPlayed = league.teams.some(({ totals }) => totals.games > 0);
  const seeds = league.seeds.length === 0 && league.plan.playoffs && anyPlayed ? seedsOf(league) : league.seeds;
  const divisions = divisionsOf(league).map(({ name, ranked }) => ({
    name,
    teams: ranked.map(({ team: { teamId, name, standing }, tieBreaker }): StandingRow => {
      const seed = seeds.findIndex((each) => each.teamId === teamId);
      return {
        ...{ teamId, name, ...standing },
        share: standing.wins + standing.losses === 0 ? 0 : winningShare(standing),
        gamesBehind: gamesBehind(ranked[0]?.team.standing ?? standing, standing),
        tieBreaker: anyPlayed ? tieBreaker : null,
        seed: seed < 0 ? null : seed + 1,
        berth: seeds[seed]?.berth ?? null,
      };
    }),
  }));
  return { divisions };
}

function cardsIn(item: Transaction | Trade): readonly CardId[] {
  if ("give" in item) return [...item.give, ...item.get];
  if ("cardIds" in item) return item.cardIds;
  return "cardId" in item ? [item.cardId] : [];
}

/** `before` is the `seq` of the oldest that the reader already has. */
export function transactionsView(
  league: League,
  {
    before = Infinity,
    limit = 100,
  }: { readonly before?: number | undefined; readonly limit?: number | undefined } = {},
): TransactionsView {
  const older = league.transactions.filter(({ seq }) => seq < before).reverse();
  const transactions = older.slice(0, limit);
  const mentioned = [...transactions, ...league.trades].flatMap(cardsIn);
  const names = Object.fromEntries(mentioned.map((cardId) => [cardId, cardOf(league, cardId).name]));
  return { transactions, more: older.length > limit, trades: league.trades, names };
}

export function seasonsView(league: League): SeasonsView {
  const seasons = [...league.past, league].flatMap((each) => {
    if (!each.ended?.winner) return [];
    const { teamId, name, manager } = teamOf(each, each.ended.winner);
    const champion = { teamId, name, manager: manager && !manager.computer ? manager.name : null };
    return [{ season: each.season, champion, standings: standingsView(each) }];
  });
  return { seasons };
}
