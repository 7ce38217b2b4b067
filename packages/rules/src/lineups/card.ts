import type { Club, Lineup, LineupSpot, PlayerId } from "../club";
import { isOnClub, playerOf } from "../players";
import { FIELD_POSITIONS, isPinch } from "../positions";
import type { Team } from "../state";

export function nameOf(club: Club, id: PlayerId): string {
  return isOnClub(club, id) ? playerOf(club, id).name : `"${id}"`;
}

export function hasDh({ order }: Pick<Lineup, "order">): boolean {
  return order.some((spot) => spot.position === "DH");
}

export function spotOf({ order }: Pick<Lineup, "order">, id: PlayerId): LineupSpot | undefined {
  return order.find((spot) => spot.player === id);
}

/** The lineup card as it stands. Its pitcher is "" while he has been hit for and not replaced. */
export function currentLineup(team: Team): Lineup {
  return { order: team.order, pitcher: team.pitcher ?? "" };
}

/** Why a lineup card could not take the field in any game, or null. */
export function whyNotNine(club: Club, { order, pitcher }: Lineup): string | null {
  if (order.length !== 9) return `A batting order has nine places, not ${order.length}.`;
  if (pitcher === "") return "Somebody has to pitch.";
  const players = order.map((spot) => spot.player);
  const stranger = [...players, pitcher].find((id) => !isOnClub(club, id));
  if (stranger !== undefined) return `${nameOf(club, stranger)} is not on the ${club.name}.`;
  const twice = players.find((id, slot) => players.indexOf(id) !== slot);
  if (twice !== undefined) return `${nameOf(club, twice)} is in the batting order twice.`;
  const unplaced = order.find(({ position }) => isPinch(position));
  if (unplaced) return `${nameOf(club, unplaced.player)} needs a position in the field, or a substitute.`;
  const positions = order.map((spot) => spot.position);
  const shared = positions.find((position, slot) => positions.indexOf(position) !== slot);
  const empty = FIELD_POSITIONS.find((position) => position !== "P" && !positions.includes(position));
  if (shared) return `Two players are at ${shared}${empty ? `, and nobody is at ${empty}` : ""}.`;
  if (empty) return `Nobody is at ${empty}.`;
  const atP = order.find((spot) => spot.position === "P");
  if (atP && atP.player !== pitcher) return `${nameOf(club, pitcher)} is pitching, so he must be the one listed at P.`;
  const his = order.find((spot) => spot.player === pitcher);
  if (his && his.position !== "P" && his.position !== "DH") {
    return `${nameOf(club, pitcher)} cannot both pitch and play ${his.position}.`;
  }
  return null;
}
