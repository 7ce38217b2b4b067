/** The draft, the pool, and each team's and player's own page. */
import type { ClubStatus } from "@hotcorner/rules";
import { findTeam, type TeamId } from "../games/state";
import { positionsOf, type CardId, type LeagueCard } from "../league/cards";
import { whyNotPick } from "../league/draft-supply";
import { needsOf } from "../league/roles";
import { gamesOut } from "../league/roster-moves";
import { cardOf, onTheClock, type League, type LeagueTeam } from "../league/state";
import { mayTrade } from "../league/trading";
import { leagueAvailability, usageOf } from "../league/usage";
import { teamSummary } from "./overview";
import { ratingsOf } from "./ratings";
import type { DraftView, PlayerRow, PlayerView, PoolView, TeamView } from "./shapes";
import { statisticsOf } from "./statistics";

const rows = new WeakMap<LeagueCard, PlayerRow>();

function playerRow(card: LeagueCard): PlayerRow {
  const { cardId, name, year, club, clubName, value } = card;
  const row = rows.get(card) ?? {
    cardId,
    name,
    year,
    club,
    clubName,
    value,
    positions: positionsOf(card),
    ratings: ratingsOf(card),
  };
  rows.set(card, row);
  return row;
}

export function draftView(league: League): DraftView {
  const { draft, teams, transactions } = league;
  const made = transactions.filter((each) => each.type === "PlayerPicked");
  const rounds = new Map<TeamId, number>();
  const picks = (draft?.order ?? []).map((teamId, index) => {
    const [pick, round] = [made[index], (rounds.get(teamId) ?? 0) + 1];
    rounds.set(teamId, round);
    const player = pick ? playerRow(cardOf(league, pick.cardId)) : null;
    return { number: index + 1, round, teamId, player, by: pick?.by ?? null };
  });
  const picking = onTheClock(league);
  return {
    picks,
    onTheClock: picking,
    number: picking === null ? null : made.length + 1,
    deadline: draft?.deadline ?? null,
    finishing: picking !== null && draft?.finishing === true,
    needs: Object.fromEntries(teams.map(({ teamId, roster }) => [teamId, needsOf(league, roster)])),
  };
}

/** Those still undrafted, who are the free agents once the season begins. */
export function poolView(league: League): PoolView {
  const drafting = league.status === "drafting";
  const players = [...new Set(league.freeAgents.map(({ cardId }) => cardId))].map((cardId) => {
    const row = playerRow(cardOf(league, cardId));
    return drafting && whyNotPick(league, cardId) !== null ? { ...row, barred: true as const } : row;
  });
  return { players };
}

function fitnessOf(
  league: League,
  team: LeagueTeam,
  status: ClubStatus,
  cardId: CardId,
): Omit<PlayerView["teams"][number], "teamId"> {
  return {
    status: status[cardId] ?? {},
    gamesOut: gamesOut(team, cardId),
    usage: usageOf(league, team.teamId, cardId),
  };
}

function byStage(teams: readonly LeagueTeam[], cardId?: CardId): TeamView["statistics"] {
  return { season: statisticsOf(teams, "season", cardId), playoffs: statisticsOf(teams, "playoffs", cardId) };
}

export function teamView(league: League, teamId: TeamId): TeamView | null {
  const team = findTeam(league, teamId);
  if (!team) return null;
  const status = leagueAvailability(league, teamId);
  const roster = team.roster.map((cardId) => {
    const card = cardOf(league, cardId);
    return { ...playerRow(card), ...fitnessOf(league, team, status, cardId), real: card.real ?? null };
  });
  return {
    ...teamSummary(league, team),
    ...{ roster, rosterSize: team.rosterSize, mayTrade: mayTrade(league, teamId), statistics: byStage([team]) },
  };
}

export function playerView(league: League, cardId: CardId): PlayerView | null {
  const card = league.cards.get(cardId);
  if (!card) return null;
  const teams = league.teams
    .filter(({ roster }) => roster.includes(cardId))
    .map((team) => {
      const status = leagueAvailability(league, team.teamId);
      return { teamId: team.teamId, ...fitnessOf(league, team, status, cardId) };
    });
  return { ...playerRow(card), card, teams, statistics: byStage(league.teams, cardId) };
}
