import { cardFrom, combinedClubId, type PlayerCard, type RealStatistics } from "@hotcorner/cards";
import type { Club, PlayerId } from "@hotcorner/rules";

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
}

const NAMES_IN_BOX_SCORE: Readonly<Record<string, string>> = { IPouts: "outs", BFP: "BF" };

/** A user's own club may list only part of its staff, so fewer starts than this say nothing of its season. */
const USERS_SEASON = { fewestStarts: 140, games: 162 };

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
export function gamesPlayedBy({ pitchers, custom }: Club): number {
  const starts = pitchers.reduce((sum, pitcher) => sum + pitcher.starts, 0);
  return starts === 0 || (custom && starts < USERS_SEASON.fewestStarts) ? USERS_SEASON.games : starts;
}

/** A card for each of a club's players. */
export function leagueCards(club: Club, real: Readonly<Record<PlayerId, RealSeason>> = {}): LeagueCard[] {
  const clubGames = gamesPlayedBy(club);
  return [...new Set([...club.batters, ...club.pitchers].map(({ id }) => id))].flatMap((id) => {
    const card = cardFrom(club, id);
    const his = Object.hasOwn(real, id) ? real[id] : undefined;
    // A pitcher's own batting is neither limited nor shown.
    const shown = his && (card?.batter ? his : { ...(his.pitching && { pitching: his.pitching }) });
    return card ? [{ ...card, clubGames, ...(shown && { real: shown }) }] : [];
  });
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
