import type { LineupSpot } from "../club";
import type { Change, EventOf } from "../events";
import { isPinch } from "../positions";
import type { Team } from "../state";

export const NO_TEAM: Team = {
  order: [],
  fielded: [],
  up: 0,
  pitcher: null,
  bench: [],
  pitched: [],
  mustLeave: null,
  dhYetToBat: null,
  twoWayStarter: null,
};

export function startingTeam({ lineup: { order, pitcher }, roster }: EventOf<"LineupSet">): Team {
  const bench = roster.filter((id) => id !== pitcher && !order.some((spot) => spot.player === id));
  const dh = order.find((spot) => spot.position === "DH")?.player ?? null;
  const fielded = order.map((spot) => spot.position);
  return { ...NO_TEAM, order, fielded, pitcher, bench, dhYetToBat: dh, twoWayStarter: dh === pitcher ? dh : null };
}

/** Field by field, because a spread is several times slower and this runs for every batter. */
export function withNextBatter(team: Team): Team {
  const { order, fielded, up, pitcher, bench, pitched, mustLeave, twoWayStarter } = team;
  const dhYetToBat = team.dhYetToBat === order[up]?.player ? null : team.dhYetToBat;
  return { order, fielded, up: (up + 1) % 9, pitcher, bench, pitched, mustLeave, dhYetToBat, twoWayStarter };
}

export function withPinch(team: Team, event: EventOf<"PinchHitterSent" | "PinchRunnerSent">): Team {
  const { player, slot, replaces } = event;
  const was = (team.order[slot] as LineupSpot).position;
  const pinch = event.type === "PinchHitterSent" ? "PH" : "PR";
  // A pitcher who hits or runs for the DH takes that place in the order, and the club has no DH from then on.
  const position = player === team.pitcher ? "P" : was === "DH" ? was : pinch;
  return {
    ...team,
    order: team.order.with(slot, { player, position }),
    fielded: position === "P" ? team.fielded.with(slot, position) : team.fielded,
    pitcher: was === "P" ? null : team.pitcher,
    bench: team.bench.filter((id) => id !== player),
    mustLeave: team.mustLeave === replaces ? null : team.mustLeave,
  };
}

export function withChanges(team: Team, changes: readonly Change[]): Team {
  const order = [...team.order];
  for (const { player, position, slot } of changes) if (slot !== null) order[slot] = { player, position };
  return {
    ...team,
    order,
    // A real club may make its changes one at a time, with a pinch hitter still to be placed.
    fielded: order.map(({ position }, slot) => (isPinch(position) ? (team.fielded[slot] ?? position) : position)),
    pitcher: changes.find((change) => change.position === "P")?.player ?? team.pitcher,
    bench: team.bench.filter((id) => !changes.some((change) => change.player === id)),
    mustLeave: null,
  };
}
