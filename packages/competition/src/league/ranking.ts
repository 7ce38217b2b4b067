import { winningShare } from "../games/standings";
import type { Seed } from "./events";
import type { League, LeagueTeam } from "./state";

/** In the order that they are tried. `listed` is the order that the teams were entered in. */
const TIE_BREAKERS = ["headToHead", "runDifference", "runs", "listed"] as const;

export type TieBreaker = (typeof TIE_BREAKERS)[number];

export interface Ranked {
  readonly team: LeagueTeam;
  /** What puts it ahead of the next, when their records are level. */
  readonly tieBreaker: TieBreaker | null;
}

function shareAgainst(team: LeagueTeam, level: readonly LeagueTeam[]): number {
  const wins = level.reduce((sum, other) => sum + (team.winsOver[other.teamId] ?? 0), 0);
  const losses = level.reduce((sum, other) => sum + (other.winsOver[team.teamId] ?? 0), 0);
  return winningShare({ wins, losses });
}

const MEASURES: Readonly<Record<TieBreaker, (team: LeagueTeam, level: readonly LeagueTeam[]) => number>> = {
  headToHead: shareAgainst,
  runDifference: ({ standing }) => standing.runs - standing.runsAllowed,
  runs: ({ standing }) => standing.runs,
  listed: (team, level) => -level.indexOf(team),
};

/** Teams with the same figure together, the highest first. */
function groupsBy(teams: readonly LeagueTeam[], measure: (team: LeagueTeam) => number): LeagueTeam[][] {
  const groups = new Map<number, LeagueTeam[]>();
  for (const team of teams) groups.set(measure(team), [...(groups.get(measure(team)) ?? []), team]);
  return [...groups].sort(([a], [b]) => b - a).map(([, group]) => group);
}

/** Those that a tie-breaker leaves level begin again with the first. */
function untie(level: readonly LeagueTeam[]): Ranked[] {
  for (const name of level.length > 1 ? TIE_BREAKERS : []) {
    const groups = groupsBy(level, (team) => MEASURES[name](team, level));
    if (groups.length === 1) continue;
    return groups.flatMap((group, index) => {
      const between = index < groups.length - 1 ? name : null;
      return untie(group).map(({ team, tieBreaker }) => ({ team, tieBreaker: tieBreaker ?? between }));
    });
  }
  return level.map((team) => ({ team, tieBreaker: null }));
}

/** The best first. The teams must be in the league's order. */
export function rank(teams: readonly LeagueTeam[]): Ranked[] {
  return groupsBy(teams, ({ standing }) => winningShare(standing)).flatMap(untie);
}

export function divisionsOf({ teams }: Pick<League, "teams">): { name: string | null; ranked: Ranked[] }[] {
  const names = [...new Set(teams.map(({ division }) => division))];
  return names.map((name) => ({ name, ranked: rank(teams.filter(({ division }) => division === name)) }));
}

/** The division winners by record, and then the best of the rest. */
function seedsAmong(teams: readonly LeagueTeam[]): Seed[] {
  const divisions = divisionsOf({ teams });
  const winners = new Set(divisions.length > 1 ? divisions.map(({ ranked }) => ranked[0]?.team) : []);
  const seeded = (won: boolean, berth: Seed["berth"]): Seed[] =>
    rank(teams.filter((team) => winners.has(team) === won)).map(({ team }) => ({ teamId: team.teamId, berth }));
  return [...seeded(true, "division"), ...seeded(false, winners.size > 0 ? "wildCard" : "record")];
}

/**
 * With no play-offs, it is the champion alone. Of two circuits, the one with the best team has seeds 1, 4, 5, 8 and so
 * on, which are one half of the bracket.
 */
export function seedsOf({ teams, plan }: League): Seed[] {
  const count = plan.playoffs?.teams ?? 1;
  const circuits = [...new Set(rank(teams).map(({ team }) => team.circuit))];
  const lists = circuits.map((name) => seedsAmong(teams.filter(({ circuit }) => circuit === name)));
  const listFor = (seed: number): Seed[] | undefined => lists[((seed + 1) >> 1) % lists.length];
  return Array.from({ length: count }, (_, seed) => listFor(seed)?.shift() as Seed);
}
