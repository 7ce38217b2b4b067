import { ROSTER_LIMIT, type Club, type ClubStatus, type Lineup, type PlayerId } from "../club";
import { isOnClub, isPitcher } from "../players";
import type { Side } from "../sides";
import type { GameState } from "../state";
import { hasDh, nameOf, whyNotNine } from "./card";
import { rosterFor } from "./usual";

export function whyNotStarters(
  club: Club,
  dh: boolean,
  status: ClubStatus,
  lineup: Lineup,
  roster: readonly PlayerId[],
): string | null {
  const fault = whyNotNine(club, lineup);
  if (fault !== null) return fault;
  if (!dh && hasDh(lineup)) return "This game has no designated hitter: the pitcher bats.";
  if (!isPitcher(club, lineup.pitcher))
    return `${nameOf(club, lineup.pitcher)} has no pitcher's card, so cannot start.`;
  if (roster.length > ROSTER_LIMIT) return `At most ${ROSTER_LIMIT} players dress for a game, not ${roster.length}.`;
  for (const [index, id] of roster.entries()) {
    if (!isOnClub(club, id)) return `${nameOf(club, id)} is not on the ${club.name}.`;
    if (roster.indexOf(id) !== index) return `${nameOf(club, id)} is on the roster twice.`;
    if (status[id]?.out) return `${nameOf(club, id)} cannot play today: he is hurt or resting.`;
  }
  const undressed = [lineup.pitcher, ...lineup.order.map((spot) => spot.player)].find((id) => !roster.includes(id));
  return undressed === undefined ? null : `${nameOf(club, undressed)} is in the lineup, but not on today's roster.`;
}

/** Why a manager cannot start the game with this lineup, or null. With no roster, the usual one dresses. */
export function whyNotLineup(
  state: GameState,
  side: Side,
  lineup: Lineup,
  roster?: readonly PlayerId[],
): string | null {
  const { clubs, switches, status } = state.fixture;
  const dressed = roster ?? rosterFor(clubs[side], lineup, status[side]);
  return whyNotStarters(clubs[side], switches.dh, status[side], lineup, dressed);
}
