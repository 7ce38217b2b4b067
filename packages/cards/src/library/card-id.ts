/** As record books mark a traded player's total. */
export function combinedClubId(year: number): string {
  return `${year}-TOT`;
}

/** Such as 1927-NYA-ruthba01, or 1998-TOT-johnsra05 for a combined card. */
export function cardIdOf(clubId: string, playerId: string): string {
  return `${clubId}-${playerId}`;
}

/** Null if it is no card's id. Letter case does not matter. */
export function parseCardId(cardId: string): { year: number; clubId: string; playerId: string } | null {
  const [, year, team, playerId] = /^(\d{4})-([a-z0-9]{1,8})-(.+)$/.exec(cardId.toLowerCase()) ?? [];
  return team && playerId ? { year: Number(year), clubId: `${year}-${team.toUpperCase()}`, playerId } : null;
}
