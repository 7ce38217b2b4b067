import type { Instructions, PlayerRow } from "@hotcorner/competition";
import { isFieldPosition, type LineupSpot, type Position } from "@hotcorner/rules";

export type Order = readonly LineupSpot[];

export function bats({ ratings }: PlayerRow): boolean {
  return ratings.batting !== undefined;
}

export function canPlay({ positions }: PlayerRow, position: Position): boolean {
  return !isFieldPosition(position) || positions.includes(position);
}

/** The most valuable who is not yet in the order: one who plays there, if any does. */
function reserveFor(position: Position, order: Order, roster: readonly PlayerRow[]): PlayerRow | undefined {
  const reserves = roster
    .filter((player) => bats(player) && !order.some((spot) => spot.player === player.cardId))
    .sort((a, b) => b.value - a.value);
  return reserves.find((player) => canPlay(player, position)) ?? reserves[0];
}

/** The order with a designated hitter batting last, or with none. */
export function withDh(order: Order, wanted: boolean, roster: readonly PlayerRow[]): Order {
  const fielders = order.filter(({ position }) => position !== "DH");
  const hitter = wanted && reserveFor("DH", fielders, roster);
  return hitter ? [...fielders, { player: hitter.cardId, position: "DH" }] : fielders;
}

function withoutTheDeparted(order: Order, roster: readonly PlayerRow[]): Order {
  return order.reduce((mended, { player, position }, slot) => {
    if (roster.some(({ cardId }) => cardId === player)) return mended;
    const reserve = reserveFor(position, mended, roster);
    return reserve ? mended.with(slot, { player: reserve.cardId, position }) : mended;
  }, order);
}

/** Whoever is given a part to play dresses. */
export function withPlayersDressed(instructions: Instructions): Instructions {
  const { inactive, lineups = {}, rotation = [], bullpen = {} } = instructions;
  const batters = [...(lineups.L ?? []), ...(lineups.R ?? [])].map(({ player }) => player);
  const playing = [...batters, ...rotation, ...Object.values(bullpen).flat()];
  return { ...instructions, inactive: inactive?.filter((cardId) => !playing.includes(cardId)) };
}

/** Instructions may name only the team's own players, so a reserve takes the spot of each who has left. */
export function forRoster(instructions: Instructions, roster: readonly PlayerRow[]): Instructions {
  const { L, R } = instructions.lineups ?? {};
  return { ...instructions, lineups: { L: L && withoutTheDeparted(L, roster), R: R && withoutTheDeparted(R, roster) } };
}
