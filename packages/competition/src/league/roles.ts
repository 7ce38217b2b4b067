import { FIELD_POSITIONS, type FieldPosition } from "@hotcorner/rules";
import type { CardId, LeagueCard } from "./cards";
import { match } from "./matching";
import { cardsOf, type League } from "./state";

/** A place that a roster must fill. DH is any batter. */
export type Role = FieldPosition | "DH";

export const ROLE_NAMES: Readonly<Record<Role, string>> = {
  P: "a pitcher",
  C: "a catcher",
  "1B": "a first baseman",
  "2B": "a second baseman",
  "3B": "a third baseman",
  SS: "a shortstop",
  LF: "a left fielder",
  CF: "a center fielder",
  RF: "a right fielder",
  DH: "a ninth batter",
};

export const IN_THE_FIELD = FIELD_POSITIONS.filter((position) => position !== "P");

/** Enough to take turns, where the roster has room for them. */
const SMALLEST_STAFF = 4;

const known = new WeakMap<LeagueCard, readonly Role[]>();

export function rolesOf(card: LeagueCard): readonly Role[] {
  let roles = known.get(card);
  if (!roles) {
    const { batter, pitcher } = card;
    const batting: Role[] = batter ? [...IN_THE_FIELD.filter((position) => batter.fielding[position]), "DH"] : [];
    known.set(card, (roles = pitcher ? [...batting, "P"] : batting));
  }
  return roles;
}

/** A man for each position, more batters up to that number, and the pitchers. */
export function placesFor({ batters, pitchers }: { batters: number; pitchers: number }): Role[] {
  const many = (length: number, role: Role): Role[] => Array.from({ length }, () => role);
  return [...IN_THE_FIELD, ...many(batters - IN_THE_FIELD.length, "DH"), ...many(pitchers, "P")];
}

/** What every roster must have, after a draft of so many rounds. */
export function requiredPlaces(rounds = Infinity): Role[] {
  return placesFor({ batters: 9, pitchers: Math.min(SMALLEST_STAFF, rounds - 9) });
}

/** Who fills each place, by its index. A player fills only one, and those listed first are preferred. */
export function fill(places: readonly Role[], cards: readonly LeagueCard[]): Map<number, LeagueCard> {
  const indexes = [...places.keys()];
  return match(cards, (card) => {
    const roles = rolesOf(card);
    return indexes.filter((index) => roles.includes(places[index] as Role));
  });
}

export function unfilled(places: readonly Role[], cards: readonly LeagueCard[]): Role[] {
  const filled = fill(places, cards);
  return places.filter((_, index) => !filled.has(index));
}

/** What a roster lacks. Where one player could fill either of two places, only one is named. */
export function needsOf(league: League, roster: readonly CardId[]): Role[] {
  return unfilled(requiredPlaces(league.plan.draft?.rounds), cardsOf(league, roster));
}

export function tellNeeds(needs: readonly Role[]): string {
  const staff = needs.filter((role) => role === "P").length;
  const names = [...new Set(needs)].map((role) => (role === "P" && staff > 1 ? `${staff} pitchers` : ROLE_NAMES[role]));
  return new Intl.ListFormat("en").format(names);
}
