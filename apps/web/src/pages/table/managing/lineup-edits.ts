import type { Lineup, LineupSpot, PlayerId, Position } from "@hotcorner/rules";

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

/** The pitcher bats in `slot`, whose fielder leaves; `fielder` takes that position and the pitcher's place in the order. */
export function doubleSwitch(lineup: Lineup, slot: number, fielder: PlayerId): Lineup {
  const mound = lineup.order.findIndex((spot) => spot.position === "P");
  return swapSlots(putPlayer(lineup, slot, fielder), slot, mound);
}
