/** How players join and leave teams. Work, rest and injuries go with them. */
import { teamOf, withTeam, type TeamId } from "../games/state";
import type { CardId } from "./cards";
import type { FreeAgent, League, LeagueTeam } from "./state";

export function gamesOut({ workload }: LeagueTeam, cardId: CardId): number {
  return Math.max(0, (workload.players.get(cardId)?.hurtUntil ?? 0) - workload.games);
}

function leaving(team: LeagueTeam, cardId: CardId): FreeAgent {
  const work = team.workload.players.get(cardId);
  return { cardId, ...(work && { work: { ...work, hurtUntil: gamesOut(team, cardId) } }) };
}

function changed(team: LeagueTeam, gone: readonly CardId[], come: readonly FreeAgent[], seq: number): LeagueTeam {
  const { games } = team.workload;
  const players = new Map(team.workload.players);
  for (const cardId of gone) players.delete(cardId);
  for (const { cardId, work } of come) if (work) players.set(cardId, { ...work, hurtUntil: games + work.hurtUntil });
  const roster = [...team.roster.filter((cardId) => !gone.includes(cardId)), ...come.map(({ cardId }) => cardId)];
  return { ...team, roster, rosterSeq: seq, workload: { games, players } };
}

interface Move {
  readonly seq: number;
  readonly teamId: TeamId;
  readonly cardId: CardId;
}

/** By a pick or a signing. */
export function joined(league: League, { seq, teamId, cardId }: Move): Partial<League> {
  const index = league.freeAgents.findIndex((agent) => agent.cardId === cardId);
  const team = changed(teamOf(league, teamId), [], league.freeAgents.slice(index, index + 1), seq);
  return { ...withTeam(league, teamId, team), freeAgents: league.freeAgents.toSpliced(index, 1) };
}

export function released(league: League, { seq, teamId, cardId }: Move): Partial<League> {
  const team = teamOf(league, teamId);
  const freeAgents = [...league.freeAgents, leaving(team, cardId)];
  return { ...withTeam(league, teamId, changed(team, [cardId], [], seq)), freeAgents };
}

export function traded(
  league: League,
  { seq, from, to, give, get }: { seq: number; from: TeamId; to: TeamId } & Record<"give" | "get", readonly CardId[]>,
): Partial<League> {
  const sentBy = (teamId: TeamId, cardIds: readonly CardId[]): FreeAgent[] =>
    cardIds.map((cardId) => leaving(teamOf(league, teamId), cardId));
  const teams = league.teams.map((team) => {
    if (team.teamId === from) return changed(team, give, sentBy(to, get), seq);
    return team.teamId === to ? changed(team, get, sentBy(from, give), seq) : team;
  });
  return { teams };
}
