import { FIELD_POSITIONS, type Lineup, type LineupSpot, type PlayerId, type Position } from "@hotcorner/rules";

/** Whoever is at P in the order is the pitcher. */
function withOrder(lineup: Lineup, order: readonly LineupSpot[]): Lineup {
  return { order, pitcher: order.find((spot) => spot.position === "P")?.player ?? lineup.pitcher };
}

/** Two places in the order change hands, and each man keeps his position. */
export function swapSlots(lineup: Lineup, one: number, other: number): Lineup {
  const [first, second] = [lineup.order[one], lineup.order[other]];
  return first && second ? withOrder(lineup, lineup.order.with(one, second).with(other, first)) : lineup;
}

/** A newcomer takes the place and its position. One who is already in the order trades places. */
export function putPlayer(lineup: Lineup, slot: number, player: PlayerId): Lineup {
  const elsewhere = lineup.order.findIndex((spot) => spot.player === player);
  if (elsewhere >= 0) return swapSlots(lineup, slot, elsewhere);
  return withOrder(
    lineup,
    lineup.order.map((spot, index) => (index === slot ? { ...spot, player } : spot)),
  );
}

/** Whoever had the position takes the one that is given up. */
export function putPosition(lineup: Lineup, slot: number, position: Position): Lineup {
  const vacated = lineup.order[slot]?.position ?? position;
  const order = lineup.order.map((spot, index) =>
    index === slot ? { ...spot, position } : spot.position === position ? { ...spot, position: vacated } : spot,
  );
  return withOrder(lineup, order);
}

/** Where pitchers bat he takes the pitcher's place in the order, or trades positions if he has a place already. */
export function putPitcher(lineup: Lineup, pitcher: PlayerId): Lineup {
  const mound = lineup.order.findIndex((spot) => spot.position === "P");
  if (mound < 0) return { ...lineup, pitcher };
  const own = lineup.order.findIndex((spot) => spot.player === pitcher);
  return own < 0 ? putPlayer(lineup, mound, pitcher) : putPosition(lineup, own, "P");
}

/**
 * Completes a mid-game edit that ends the designated hitter's job (Official Baseball Rules 5.11), so that the manager
 * makes one change and is shown the rest. `standing` is the card before any edit.
 */
export function settleDh(standing: Lineup, lineup: Lineup): Lineup {
  const { order, pitcher } = lineup;
  const dhSlot = order.findIndex((spot) => spot.position === "DH");
  const dh = order[dhSlot];
  if (!dh) return lineup;
  const pitcherBats: LineupSpot = { player: pitcher, position: "P" };
  // The DH has taken the field, so the pitcher bats for the man whom he displaced.
  if (standing.order[dhSlot]?.position !== "DH") return { pitcher, order: order.with(dhSlot, pitcherBats) };
  const fieldSlot = (id: PlayerId): number => order.findIndex((spot, slot) => spot.player === id && slot !== dhSlot);
  if (pitcher === standing.pitcher) return lineup;
  if (pitcher === dh.player) return { pitcher, order: order.with(dhSlot, pitcherBats) };
  if (fieldSlot(pitcher) >= 0) {
    // A fielder has gone to the mound, so the DH takes his position.
    const moved = order.with(fieldSlot(pitcher), pitcherBats);
    const position = FIELD_POSITIONS.find((each) => !moved.some((spot) => spot.position === each)) ?? dh.position;
    return { pitcher, order: moved.with(dhSlot, { ...dh, position }) };
  }
  // The pitcher has gone to the field, so his reliever bats for the DH.
  return fieldSlot(standing.pitcher) >= 0 ? { pitcher, order: order.with(dhSlot, pitcherBats) } : lineup;
}
