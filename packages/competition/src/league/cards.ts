import { cardFrom, combinedClubId, type PlayerCard, type RealStatistics } from "@hotcorner/cards";
import { FIELD_POSITIONS, type Club, type FieldPosition, type Pitcher, type PlayerId } from "@hotcorner/rules";
import { TURNS_PER_GAME } from "../games/usage";

export type CardId = string;

/** What a player really did, by the box score's names where it has them. A count that was not kept is absent. */
export interface RealSeason {
  readonly batting?: Readonly<Record<string, number>>;
  readonly pitching?: Readonly<Record<string, number>>;
}

export interface LeagueCard extends PlayerCard {
  /** The length of his real club's season. */
  readonly clubGames: number;
  /** Absent with no import. */
  readonly real?: RealSeason;
  /** Runs above a replacement, over 162 games. It is settled when the league is created, and 0 until then. */
  readonly value: number;
}

const NAMES_IN_BOX_SCORE: Readonly<Record<string, string>> = { IPouts: "outs", BFP: "BF" };

export const FULL_SEASON = 162;

/** A user's own club may list only part of its staff, so fewer starts than this say nothing of its season. */
const FEWEST_STARTS = 140;

function countsOf(line: object): Record<string, number> {
  const kept = Object.entries(line).filter(([, count]) => typeof count === "number");
  return Object.fromEntries(kept.map(([name, count]) => [NAMES_IN_BOX_SCORE[name] ?? name, count as number]));
}

/** A club's real statistics by player. With no import, there are none. */
export function realSeasons(statistics: RealStatistics | null): Record<PlayerId, RealSeason> {
  const seasons: Record<PlayerId, RealSeason> = {};
  for (const line of statistics?.batting ?? []) {
    const PA = [line.AB, line.BB, line.HBP, line.SH, line.SF].reduce<number>((sum, count) => sum + (count ?? 0), 0);
    seasons[line.id] = { batting: { PA, ...countsOf(line) } };
  }
  for (const line of statistics?.pitching ?? []) seasons[line.id] = { ...seasons[line.id], pitching: countsOf(line) };
  return seasons;
}

/** Every game has one starting pitcher. */
function gamesPlayedBy({ pitchers, custom }: Club): number {
  const starts = pitchers.reduce((sum, pitcher) => sum + pitcher.starts, 0);
  return starts === 0 || (custom && starts < FEWEST_STARTS) ? FULL_SEASON : starts;
}

/** A card for each of a club's players. */
export function leagueCards(club: Club, real: Readonly<Record<PlayerId, RealSeason>> = {}): LeagueCard[] {
  const clubGames = gamesPlayedBy(club);
  return [...new Set([...club.batters, ...club.pitchers].map(({ id }) => id))].flatMap((id) => {
    const card = cardFrom(club, id);
    const his = Object.hasOwn(real, id) ? real[id] : undefined;
    // A pitcher's own batting is neither limited nor shown.
    const shown = his && (card?.batter ? his : { ...(his.pitching && { pitching: his.pitching }) });
    return card ? [{ ...card, clubGames, value: 0, ...(shown && { real: shown }) }] : [];
  });
}

/** For one who changed clubs, from his card with each. */
export function combinedCard(card: PlayerCard, stints: readonly LeagueCard[]): LeagueCard {
  const real: Partial<Record<keyof RealSeason, Record<string, number>>> = {};
  for (const kind of ["batting", "pitching"] as const) {
    for (const [name, count] of stints.flatMap((stint) => Object.entries(stint.real?.[kind] ?? {}))) {
      const total = (real[kind] ??= {});
      total[name] = (total[name] ?? 0) + count;
    }
  }
  return { ...card, clubGames: Math.max(...stints.map(({ clubGames }) => clubGames)), real, value: 0 };
}

/** About as many batters are retired, counting those put out on the bases. */
export const OUTS_PER_BATTER = 0.7;

/** A pinch hitter's turns, for one who hardly ever started. */
const LEAST_PLAYING_TIME = 0.02;

/** His real plate appearances and outs for each game that his club played. */
export function paceOf({ batter, pitcher, real, clubGames }: LeagueCard): { PA?: number; outs?: number } {
  const turns = batter && TURNS_PER_GAME * Math.max(LEAST_PLAYING_TIME, batter.playingTime) * clubGames;
  const outs = pitcher && OUTS_PER_BATTER * (pitcher.starts * pitcher.bf + pitcher.reliefGames * pitcher.bfRelief);
  return {
    PA: turns === undefined ? undefined : (real?.batting?.PA ?? turns) / clubGames,
    outs: outs === undefined ? undefined : (real?.pitching?.outs ?? outs) / clubGames,
  };
}

/** He faced most of his batters in games that he started. */
export function isStarter({ starts, bf, reliefGames, bfRelief }: Pitcher): boolean {
  return starts * bf > reliefGames * bfRelief;
}

function gamesAt({ batter, pitcher }: LeagueCard, position: FieldPosition): number | undefined {
  if (position === "P") return pitcher && pitcher.starts + pitcher.reliefGames;
  return batter?.fielding[position] && (batter.fielding[position].games ?? 1);
}

/** Most games first. Only a pitcher's card has P. */
export function positionsOf(card: LeagueCard): FieldPosition[] {
  const played = FIELD_POSITIONS.filter((position) => gamesAt(card, position) !== undefined);
  return played.sort((a, b) => (gamesAt(card, b) ?? 0) - (gamesAt(card, a) ?? 0));
}

/** A few games somewhere do not make it his position: he needs this share of those at his first. */
const AT_HOME = 0.2;

export function regularPositions(card: LeagueCard): Exclude<FieldPosition, "P">[] {
  const positions = positionsOf(card).filter((position) => position !== "P");
  const [most = 0, ...games] = positions.map((position) => gamesAt(card, position) ?? 0);
  return positions.slice(0, 1 + games.filter((count) => count >= AT_HOME * most).length);
}

function seasonKey({ cardId, club, year }: PlayerCard): string {
  return `${year} ${cardId.slice(club.length)}`;
}

function isCombined({ club, year }: PlayerCard): boolean {
  return club === combinedClubId(year);
}

/**
 * The pool with nobody's season in it twice: each card once, a combined card in place of its parts, and nothing that
 * overlaps a card which is already on a roster.
 */
export function distinctPool(pool: readonly LeagueCard[], rostered: readonly LeagueCard[]): LeagueCard[] {
  const taken = new Set(rostered.map(({ cardId }) => cardId));
  const takenSeasons = new Set(rostered.map(seasonKey));
  const free = pool.filter(
    (card) => !taken.has(card.cardId) && !(isCombined(card) && takenSeasons.has(seasonKey(card))),
  );
  const whole = new Set(free.filter(isCombined).map(seasonKey));
  const kept = free.filter((card) => isCombined(card) || !whole.has(seasonKey(card)));
  return [...new Map(kept.map((card) => [card.cardId, card])).values()];
}
