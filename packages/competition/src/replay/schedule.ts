import { ranked, type BySide } from "@hotcorner/rules";
import type { Random } from "@hotcorner/manager";

const FULL_SEASONS = [140, 154, 162];

/** Rain and ties cost a full season no more than this share of its decisions. */
const RAINED_OUT = 0.04;

/** The games that a league scheduled for each club, from each one's real wins plus losses. Always even. */
export function seasonLength(decisions: readonly number[]): number {
  const mean = decisions.reduce((sum, each) => sum + each, 0) / decisions.length;
  const full = FULL_SEASONS.find((games) => mean < games + 1 && mean >= games * (1 - RAINED_OUT));
  return full ?? Math.max(2, 2 * Math.round(mean / 2));
}

/**
 * Pairings by the clubs' places in a list. In each round every club is host to the one some way down the list, so it
 * plays once at home and once away, and the rounds go through every distance before they repeat one.
 */
export function balancedSchedule(clubs: number, games: number, random: Random): BySide<number>[] {
  const places = ranked([...Array(clubs).keys()], random);
  const distances = Array.from({ length: games / 2 }, (_, round) => 1 + (round % (clubs - 1)));
  return ranked(distances, random).flatMap((distance) =>
    places.map((home, place) => ({ home, visitor: places[(place + distance) % clubs] as number })),
  );
}
