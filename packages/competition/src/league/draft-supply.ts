/**
 * The draft's guarantee. Every roster can be completed if (1) no team lacks more places than it has picks, and (2) all
 * teams' places can be filled at once from their own players and the pool. The two can be checked apart because,
 * where the places can be filled at all, they can be with as many of each team's own players as fit it
 * (the Mendelsohn-Dulmage theorem). While both hold, the team on the clock has a pick that keeps them.
 */
import { teamOf, type TeamId } from "../games/state";
import type { CardId, LeagueCard } from "./cards";
import { match } from "./matching";
import { requiredPlaces, ROLE_NAMES, rolesOf, tellNeeds, unfilled, type Role } from "./roles";
import { cardOf, cardsOf, onTheClock, type League } from "./state";

interface Roster {
  readonly teamId: TeamId;
  readonly cards: readonly LeagueCard[];
}

interface Place {
  readonly teamId: TeamId;
  readonly role: Role;
  readonly candidates: readonly LeagueCard[];
}

interface Allocation {
  readonly placeOf: ReadonlyMap<LeagueCard, Place>;
  /** A place that nobody is left for. */
  readonly short: Place | undefined;
}

function allocate(rosters: readonly Roster[], pool: readonly LeagueCard[], rounds: number): Allocation {
  const roles = requiredPlaces(rounds);
  // With a candidate for every place in the league, a role cannot run short.
  const enough = rosters.length * roles.length;
  const supply = new Map(roles.map((role) => [role, [] as LeagueCard[]]));
  for (const card of pool) {
    for (const role of rolesOf(card)) {
      const cards = supply.get(role);
      if (cards && cards.length < enough) cards.push(card);
    }
  }
  const places = roles.flatMap((role) =>
    rosters.map(({ teamId, cards }) => {
      const own = cards.filter((card) => rolesOf(card).includes(role));
      return { teamId, role, candidates: own.concat(supply.get(role) ?? []) };
    }),
  );
  const placeOf = match(places, ({ candidates }) => candidates);
  const filled = new Set(placeOf.values());
  return { placeOf, short: places.find((place) => !filled.has(place)) };
}

/** Why these teams could not all be fielded by a draft from this pool, or null. */
export function whyNotDraft(teams: number, rounds: number, pool: readonly LeagueCard[]): string | null {
  if (pool.length < teams * rounds) {
    return `${teams} teams and ${rounds} rounds need ${teams * rounds} players, and the pool has ${pool.length}.`;
  }
  const rosters = Array.from({ length: teams }, (_, index) => ({ teamId: String(index), cards: [] }));
  const { short } = allocate(rosters, pool, rounds);
  if (!short) return null;
  const lack = short.role === "P" ? "enough pitchers" : ROLE_NAMES[short.role];
  return `The pool cannot give each of ${teams} teams ${lack}. Add clubs to it, or have fewer teams.`;
}

/** Why a team with these players could not be completed in the picks that it has left, or null. */
export function whyNotInTime(name: string, cards: readonly LeagueCard[], rounds: number): string | null {
  const needs = unfilled(requiredPlaces(rounds), cards);
  const left = rounds - cards.length;
  if (needs.length <= left) return null;
  const picks = left === 0 ? "no picks" : left === 1 ? "only one pick" : `only ${left} picks`;
  return `${name} would still need ${tellNeeds(needs)}, with ${picks} left.`;
}

/** Why some team could not be completed from this pool, or null. */
export function whyNotForAll(league: League, rosters: readonly Roster[], pool: readonly LeagueCard[]): string | null {
  const { short } = allocate(rosters, pool, league.plan.draft?.rounds ?? 0);
  return short ? `${teamOf(league, short.teamId).name} would be left without ${ROLE_NAMES[short.role]}.` : null;
}

/** Judges the picks of the team on the clock. Cards with the same roles fare alike, so each kind is judged once. */
function judgeOf(league: League, teamId: TeamId): (cardId: CardId) => string | null {
  const rounds = league.plan.draft?.rounds ?? 0;
  const { name, roster } = teamOf(league, teamId);
  const rosters = league.teams.map((team) => ({ teamId: team.teamId, cards: cardsOf(league, team.roster) }));
  const pool = league.freeAgents.map(({ cardId }) => cardOf(league, cardId));
  const { placeOf } = allocate(rosters, pool, rounds);
  const hasSpare = (role: Role): boolean => pool.some((card) => !placeOf.has(card) && rolesOf(card).includes(role));
  const judge = (card: LeagueCard): string | null => {
    const cards = [...cardsOf(league, roster), card];
    const late = whyNotInTime(name, cards, rounds);
    const place = placeOf.get(card);
    if (late !== null || !place || place.teamId === teamId || hasSpare(place.role)) return late;
    const after = rosters.map((each) => (each.teamId === teamId ? { teamId, cards } : each));
    return whyNotForAll(league, after, pool.toSpliced(pool.indexOf(card), 1));
  };
  const [free, verdicts] = [new Set(pool), new Map<string, string | null>()];
  return (cardId) => {
    const card = league.cards.get(cardId);
    if (!card) return `There is no card "${cardId.slice(0, 80)}" in this league's pool.`;
    if (!free.has(card)) {
      const holder = league.teams.find((team) => team.roster.includes(cardId));
      return `${card.name} has already been taken by ${holder?.name}.`;
    }
    const kind = rolesOf(card).join();
    if (!verdicts.has(kind)) verdicts.set(kind, judge(card));
    const verdict = verdicts.get(kind);
    return verdict ? `${card.name} cannot be picked now: ${verdict}` : null;
  };
}

const judges = new WeakMap<League, ReturnType<typeof judgeOf>>();

/** Why the team on the clock may not pick this card, or null if it may. */
export function whyNotPick(league: League, cardId: CardId): string | null {
  const teamId = onTheClock(league);
  if (teamId === null) return "There is no draft under way.";
  let judge = judges.get(league);
  if (!judge) judges.set(league, (judge = judgeOf(league, teamId)));
  return judge(cardId);
}
