import { ROSTER_LIMIT, type Club, type ClubStatus, type Lineup, type LineupSpot, type PlayerId } from "../club";
import { isPitcher, playsAt } from "../players";
import { isFieldPosition } from "../positions";

/** The starters, then the usual roster. A player who is out gives his place to another of his kind. */
export function rosterFor(club: Club, lineup: Lineup, status: ClubStatus = {}): PlayerId[] {
  const dressed = new Set([...lineup.order.map((spot) => spot.player), lineup.pitcher]);
  for (const id of club.roster) if (!status[id]?.out) dressed.add(id);
  for (const id of club.roster) {
    if (!status[id]?.out || dressed.size >= club.roster.length) continue;
    const players = isPitcher(club, id) ? club.pitchers : club.batters;
    const calledUp = players.find((player) => !dressed.has(player.id) && !status[player.id]?.out);
    if (calledUp) dressed.add(calledUp.id);
  }
  return [...dressed].slice(0, ROSTER_LIMIT);
}

function replacementFor(club: Club, { position }: LineupSpot, free: (id: PlayerId) => boolean): PlayerId | undefined {
  const reserves = club.batters.filter(({ id }) => free(id)).sort((a, b) => b.playingTime - a.playingTime);
  const suited = reserves.find(({ id }) => !isFieldPosition(position) || playsAt(club, id, position));
  return (suited ?? reserves[0] ?? club.pitchers.findLast(({ id }) => free(id)))?.id;
}

function firstRested(club: Club, status: ClubStatus): PlayerId {
  const fit = [...club.rotation, ...club.pitchers.map(({ id }) => id)].filter((id) => !status[id]?.out);
  return fit.find((id) => !status[id]?.weary) ?? fit[0] ?? "";
}

/** The club's usual lineup behind this starter, or its first rested one, with a replacement for anyone who is out. */
export function usualLineup(
  club: Club,
  dh: boolean,
  status: ClubStatus = {},
  pitcher: PlayerId = firstRested(club, status),
): { readonly lineup: Lineup; readonly roster: readonly PlayerId[] } {
  const usual = dh && club.orders.withDh.length === 9 ? club.orders.withDh : club.orders.withoutDh;
  const taken = new Set([pitcher, ...usual.map((spot) => spot.player)]);
  const order = usual.map((spot) => {
    const busy = spot.player === pitcher && spot.position !== "DH";
    if (!busy && !status[spot.player]?.out) return spot;
    const player = replacementFor(club, spot, (id) => !taken.has(id) && !status[id]?.out) ?? spot.player;
    taken.add(player);
    return { player, position: spot.position };
  });
  if (order.length < 9) order.push({ player: pitcher, position: "P" });
  const lineup = { order, pitcher };
  return { lineup, roster: rosterFor(club, lineup, status) };
}
