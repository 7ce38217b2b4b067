import type { Batter, Club, Pitcher } from "@hotcorner/rules";

/** Whoever started this share of his club's games may play every day. */
const REGULAR = 0.6;
export const TURNS_PER_GAME = 4.3;

/** Whoever made this share of his club's starts is limited only by rest. */
const IN_ROTATION = 1 / 8;

/** A batter's share of a schedule of so many games, in plate appearances. */
export function turnsAllowed({ playingTime }: Batter, games: number): number {
  return playingTime >= REGULAR ? Infinity : Math.ceil(TURNS_PER_GAME * Math.max(0.5, playingTime * games));
}

/** A pitcher's share, in outings: twice his real pace, since every manager leans on his best in a short series. */
export function outingsAllowed(club: Club, pitcher: Pitcher, games: number): number {
  const season = club.pitchers.reduce((sum, each) => sum + each.starts, 0);
  if (pitcher.starts >= season * IN_ROTATION) return Infinity;
  return Math.max(1, Math.ceil((2 * games * (pitcher.starts + pitcher.reliefGames)) / season));
}
