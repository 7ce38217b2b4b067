import { dealGame } from "@hotcorner/cards";
import { averageClub, clubFaults, NEUTRAL_PARK, refuse, type Refusal, type RulesChoice } from "@hotcorner/rules";
import { clubTitle, counted } from "@hotcorner/scorebook";
import { Appender } from "../games/appender";
import { COMPETITION_FORMAT } from "../games/events";
import { distinctPool, leagueCards, type LeagueCard } from "./cards";
import type { CommandOf, LeagueTerms, TeamTerms } from "./commands";
import { whyNotIn, type LeagueDecision, type Log } from "./decision";
import { whyNotDraft } from "./draft-supply";
import type { EventOf, LeaguePlan } from "./events";
import { createdLeague, evolveLeague } from "./evolve";
import { LEAGUE_DEFAULTS, LEAGUE_LIMITS as LIMITS } from "./limits";
import { valuesOf } from "./values";

const CARDS_AN_EVENT = 250;
const GAMES_AN_EVENT = 200;

export function whyNotName(what: string, name: string): string | null {
  const { length } = [...name.trim()];
  return length >= 1 && length <= LIMITS.nameLength ? null : `${what} needs 1 to ${LIMITS.nameLength} characters.`;
}

export function isSameName(one: string, other: string): boolean {
  return one.trim().toLowerCase() === other.trim().toLowerCase();
}

function whyNotNumbers(terms: LeagueTerms): string | null {
  const { teams, gamesPerTeam, playoffs, draft } = terms;
  const outOfRange =
    whyNotIn("The number of teams", teams.length, LIMITS.teams) ??
    whyNotIn("Each team's games", gamesPerTeam, LIMITS.gamesPerTeam) ??
    whyNotIn("The number of play-off teams", playoffs?.teams, { least: 2, most: teams.length }) ??
    whyNotIn("The draft's rounds", draft?.rounds, LIMITS.rounds) ??
    whyNotIn("The pick clock's seconds", draft?.pickSeconds, LIMITS.pickSeconds) ??
    whyNotIn("A round's seconds", terms.roundSeconds, LIMITS.roundSeconds) ??
    whyNotIn("The usage percentage", terms.usagePercent, LIMITS.usagePercent) ??
    whyNotIn("The trade deadline, in games,", terms.tradeDeadline, { least: 0, most: gamesPerTeam });
  if (outOfRange !== null) return outOfRange;
  if (playoffs && !LIMITS.bestOf.some((games) => games === playoffs.bestOf)) {
    return `A play-off series is the best of 1, 3, 5, 7 or 9 games, not ${playoffs.bestOf}.`;
  }
  if (gamesPerTeam === 0 && !playoffs) return "A league with no regular season needs play-offs.";
  if ((teams.length * gamesPerTeam) % 2 === 0) return null;
  return `${teams.length} teams cannot each play ${counted(gamesPerTeam, "game")}. An odd number of teams needs an even number of games.`;
}

function whyNotDivisions({ teams, playoffs }: LeagueTerms): string | null {
  const divisions = teams.map(({ division }) => division?.trim());
  const names = new Set(divisions.filter((name) => name !== undefined));
  if (names.size > 0 && divisions.includes(undefined)) return "Put every team in a division, or none.";
  for (const name of names) {
    const alone = divisions.indexOf(name) === divisions.lastIndexOf(name);
    const fault = whyNotName("A division's name", name) ?? (alone ? `The division "${name}" needs two teams.` : null);
    if (fault !== null) return fault;
  }
  if (!playoffs || playoffs.teams >= names.size) return null;
  return `Play-offs of ${playoffs.teams} teams have no room for the winners of ${names.size} divisions.`;
}

function whyNotCircuits({ teams, gamesPerTeam, playoffs }: LeagueTerms): string | null {
  const names = [...new Set(teams.map(({ circuit }) => circuit?.trim()))];
  if (names.length === 1 && names[0] === undefined) return null;
  if (names.length !== 2 || names.includes(undefined)) return "Put every team in one of two circuits, or none.";
  if (playoffs && playoffs.teams % 2)
    return "Each circuit sends half the play-off teams, so their number must be even.";
  for (const name of names as string[]) {
    const members = teams.filter(({ circuit }) => circuit?.trim() === name);
    const divisions = new Set(members.flatMap(({ division }) => division?.trim() ?? []));
    const berths = playoffs ? playoffs.teams / 2 : divisions.size;
    const unnamed = whyNotName("A circuit's name", name);
    if (unnamed !== null) return unnamed;
    if (members.length < Math.max(2, berths)) return `The circuit "${name}" needs ${Math.max(2, berths)} teams.`;
    if (divisions.size > berths)
      return `The play-offs have no room for the ${divisions.size} division winners of "${name}".`;
    if ((members.length * gamesPerTeam) % 2)
      return `The ${members.length} teams of "${name}" need an even number of games.`;
    const split = teams.find((team) => !members.includes(team) && divisions.has(team.division?.trim() ?? ""));
    if (split) return `The division "${split.division}" is in both circuits.`;
  }
  return null;
}

function whyNotTeams({ teams, draft }: LeagueTerms): string | null {
  for (const [index, { name, club }] of teams.entries()) {
    if (Boolean(draft) === Boolean(club)) return "A league has either a club for every team or a draft, and not both.";
    const [unplayable] = club ? clubFaults(club) : [];
    if (unplayable) return `The ${club?.name} cannot take the field: ${unplayable}.`;
    if (name === undefined) continue;
    const twice = teams.slice(0, index).some((other) => other.name !== undefined && isSameName(other.name, name));
    const fault = whyNotName("A team's name", name) ?? (twice ? `Two teams are named "${name}".` : null);
    if (fault !== null) return fault;
  }
  return null;
}

/** A club that is in the league twice is numbered, from its second copy on. */
export function nameOfCopy(name: string, copy: number): string {
  return copy === 1 ? name : `${name} (${copy})`;
}

function namesOf(teams: readonly TeamTerms[]): string[] {
  const taken = teams.flatMap(({ name }) => name ?? []);
  return teams.map(({ name, club }, index) => {
    if (name !== undefined) return name.trim();
    const usual = club ? clubTitle(club) : `Team ${index + 1}`;
    let unique = usual;
    for (let copy = 2; taken.some((other) => isSameName(other, unique)); copy++) unique = nameOfCopy(usual, copy);
    taken.push(unique);
    return unique;
  });
}

/** The earlier, where two are in the middle. */
function ofMedianYear<Dated extends { readonly year: number }>(dated: readonly Dated[]): Dated | undefined {
  return dated.toSorted((a, b) => a.year - b.year)[(dated.length - 1) >> 1];
}

/** Drafted teams have no park or league of their own, so they all play as the pool's median season did. */
function rulesForDraft(rules: RulesChoice, pool: readonly LeagueCard[]): RulesChoice {
  const { year } = ofMedianYear(pool) ?? {};
  const homes = pool.filter((card) => card.year === year).map(({ home }) => home);
  const usual = (name: "dh" | "autoRunner"): boolean =>
    rules.switches?.[name] ?? 2 * homes.filter((home) => home[name]).length > homes.length;
  const switches = { ...rules.switches, dh: usual("dh"), autoRunner: usual("autoRunner") };
  return { ...rules, switches, park: rules.park ?? NEUTRAL_PARK.id };
}

/** The rules are tried on a neutral club, since they must hold for every pair of teams. */
function settleRules(terms: LeagueTerms, pool: readonly LeagueCard[]): { ok: true; rules: RulesChoice } | Refusal {
  const asked = terms.draft ? rulesForDraft(terms.rules ?? {}, pool) : (terms.rules ?? {});
  const neutral = averageClub();
  const tried = (rules: RulesChoice): ReturnType<typeof dealGame> =>
    dealGame({ visitor: neutral, home: neutral }, rules);
  const dealt = tried(asked);
  if (!dealt.ok) return dealt;
  const median = terms.draft ? ofMedianYear(pool) : ofMedianYear(terms.teams.flatMap(({ club }) => club ?? []));
  const rules = { ...asked, season: asked.season ?? median?.year };
  // Users' own clubs may be of a year that has no figures. Each game is then set in its host's.
  return { ok: true, rules: tried(rules).ok ? rules : asked };
}

function planOf({ gamesPerTeam, playoffs, draft, usagePercent, ...terms }: LeagueTerms): LeaguePlan {
  // Real lineups already give each man his real share.
  const usual = terms.realSeason ? null : LEAGUE_DEFAULTS.usagePercent;
  return {
    kind: "league",
    gamesPerTeam,
    playoffs: playoffs ? { teams: playoffs.teams, bestOf: playoffs.bestOf } : null,
    draft: draft
      ? { rounds: draft.rounds, order: draft.order ?? LEAGUE_DEFAULTS.order, pickSeconds: draft.pickSeconds ?? null }
      : null,
    usagePercent: usagePercent === undefined ? usual : usagePercent,
    roundSeconds: terms.roundSeconds ?? null,
    tradeDeadline: terms.tradeDeadline ?? Math.ceil((2 * gamesPerTeam) / 3),
    tradeApproval: terms.tradeApproval ?? false,
    ...(terms.realSeason && { asPlayed: true }),
  };
}

function whyNotPool({ teams, draft }: LeagueTerms, pool: readonly LeagueCard[]): string | null {
  if (pool.length > LIMITS.pool) return `A pool holds at most ${LIMITS.pool} players, and this has ${pool.length}.`;
  return draft ? whyNotDraft(teams.length, draft.rounds, pool) : null;
}

export function createLeague(terms: CommandOf<"createLeague">): LeagueDecision {
  const fault =
    whyNotName("A league's name", terms.name) ??
    whyNotNumbers(terms) ??
    whyNotDivisions(terms) ??
    whyNotCircuits(terms) ??
    whyNotTeams(terms);
  if (fault !== null) return refuse("illegal", fault);
  const rostered = terms.teams.flatMap(({ club, real }) => (club ? leagueCards(club, real) : []));
  const pool = distinctPool(terms.pool ?? [], rostered);
  const poolFault = whyNotPool(terms, pool);
  if (poolFault !== null) return refuse("illegal", poolFault);
  const settled = settleRules(terms, pool);
  if (!settled.ok) return settled;
  const names = namesOf(terms.teams);
  const values = valuesOf([...rostered, ...pool], settled.rules);
  const valueOf = ({ cardId }: LeagueCard): number => values.get(cardId) ?? 0;
  const event: EventOf<"LeagueCreated"> = {
    ...{ type: "LeagueCreated", seq: 1, at: terms.at, format: COMPETITION_FORMAT },
    ...{ competitionId: terms.competitionId, name: terms.name.trim(), commissioner: terms.commissioner },
    plan: planOf(terms),
    rules: settled.rules,
    teams: terms.teams.map(({ division, circuit }, index) => ({
      teamId: `t${index + 1}`,
      name: names[index] as string,
      division: division?.trim() ?? null,
      circuit: circuit?.trim() ?? null,
    })),
  };
  const log: Log = new Appender(createdLeague(event), evolveLeague, { at: terms.at });
  for (const [index, { club, real = {} }] of terms.teams.entries()) {
    if (!club) continue;
    const own = Object.fromEntries(leagueCards(club).map((card) => [card.cardId, valueOf(card)]));
    log.add({ type: "ClubEntered", teamId: `t${index + 1}`, club, real, values: own });
  }
  for (let from = 0; from < pool.length; from += CARDS_AN_EVENT) {
    const cards = pool.slice(from, from + CARDS_AN_EVENT).map((card) => ({ ...card, value: valueOf(card) }));
    log.add({ type: "CardsPooled", cards });
  }
  const { games = [], stints } = terms.realSeason ?? {};
  for (let from = 0; from < games.length; from += GAMES_AN_EVENT)
    log.add({ type: "RealGamesListed", games: games.slice(from, from + GAMES_AN_EVENT) });
  if (stints) log.add({ type: "StintsListed", stints });
  return { ...log.accepted(), events: [event, ...log.accepted().events] };
}
