import {
  battingOf,
  fieldingAt,
  isFieldPosition,
  playerOf,
  rangeOf,
  type Batter,
  type Club,
  type FieldPosition,
  type LineupSpot,
  type PlayerId,
} from "@hotcorner/rules";
import { runsSavedInField } from "../odds/fielding";
import { cardWorth } from "../odds/matchup";

/** How often a batter's own card is read in a game. */
const READINGS_PER_GAME = 2.1;

/** The runs a game that justify a change from the usual lineup: about eight in a season. */
const WORTH_A_CHANGE = 0.05;

/** A man starts ahead of the regular only at a position that he played at least this share as often. */
const EXPERIENCE = 0.4;

export function gloveWorth(club: Club, player: PlayerId, position: FieldPosition, range: boolean): number {
  return runsSavedInField(fieldingAt(club, player, position), position, range);
}

function batWorth(club: Club, player: PlayerId): number {
  return READINGS_PER_GAME * cardWorth(battingOf(club, player).card);
}

/** The runs a game that a rival with more range would save in the field; null if he has no claim to the place. */
function gainInField(club: Club, rival: PlayerId, regular: PlayerId, position: FieldPosition): number | null {
  const [his, usual] = [playerOf(club, rival).fielding[position], fieldingAt(club, regular, position)];
  if (!his || rangeOf(his) >= rangeOf(usual) || (his.games ?? 0) < EXPERIENCE * (usual.games ?? 0)) return null;
  return gloveWorth(club, rival, position, true) - gloveWorth(club, regular, position, true);
}

/**
 * The batting order with range allowed for. The designated hitter trades places with a poorer fielder, and a reserve
 * starts where his range more than makes up for his bat.
 */
export function withRangeInMind(club: Club, usual: readonly LineupSpot[], reserves: readonly Batter[]): LineupSpot[] {
  const order = [...usual];
  for (const [slot, { player, position }] of usual.entries()) {
    if (!isFieldPosition(position) || position === "P") continue;
    const dh = order.findIndex((spot) => spot.position === "DH");
    const hitter = order[dh]?.player;
    if (hitter && (gainInField(club, hitter, player, position) ?? 0) > WORTH_A_CHANGE) {
      order[dh] = { player: hitter, position };
      order[slot] = { player, position: "DH" };
      continue;
    }
    const reserve = reserves.find(({ id }) => {
      const gain = order.some((spot) => spot.player === id) ? null : gainInField(club, id, player, position);
      return gain !== null && gain + batWorth(club, id) - batWorth(club, player) > WORTH_A_CHANGE;
    });
    if (reserve) order[slot] = { player: reserve.id, position };
  }
  return order;
}
