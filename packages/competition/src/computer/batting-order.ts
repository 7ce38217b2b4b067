import { cardWorth } from "@hotcorner/manager";
import { battingOf, isFieldPosition, playsAt, ranked, type LineupSpot, type Position } from "@hotcorner/rules";
import { regularPositions, type CardId } from "../league/cards";
import { match } from "../league/matching";
import type { Squad } from "./squad";

/** A designated hitter who is not listed is the computer's to find. */
function spotsFor(order: readonly LineupSpot[], dh: boolean): readonly LineupSpot[] {
  if (!dh) return order.filter(({ position }) => position !== "DH");
  return order.length < 9 ? [...order, { player: "", position: "DH" }] : order;
}

/** Keeps each listed man who can play, and finds the rest: from the bench if it can, or else by moving a starter over. */
function filled(squad: Squad, spots: readonly LineupSpot[], pitcher: CardId, rests: boolean): LineupSpot[] {
  const { club } = squad;
  const free = (id: CardId, position: Position): boolean => id !== pitcher || position === "DH";
  const suits = (id: CardId, position: Position): boolean => !isFieldPosition(position) || playsAt(club, id, position);
  const atHome = (id: CardId, position: Position): boolean =>
    position === "DH" || regularPositions(squad.card(id)).some((each) => each === position);
  const active = club.batters.map(({ id }) => id).filter((id) => squad.isActive(id));
  const ahead = new Map(active.map((id) => [id, squad.ahead(id, "PA")]));
  const fresh = (id: CardId): boolean => (ahead.get(id) ?? 0) <= 1;
  // Whoever has most of his share in hand is the first reserve. With no shares to spread, it is the best.
  const depth = ranked(active, (id) => (squad.isPaced ? -(ahead.get(id) ?? 0) : squad.card(id).value));
  const stays = ({ player, position }: LineupSpot): boolean => squad.isFit(player) && free(player, position);
  const settled = (spot: LineupSpot): boolean => stays(spot) && (!rests || fresh(spot.player));
  const optionsOf = (spot: LineupSpot): CardId[] => {
    const able = depth.filter((id) => free(id, spot.position) && suits(id, spot.position));
    if (settled(spot)) return [spot.player, ...able];
    const usual = able.filter((id) => fresh(id) && atHome(id, spot.position));
    return [...usual, ...able.filter(fresh), ...(stays(spot) ? [spot.player] : []), ...able];
  };
  const inTurn = ranked(spots, (spot) => (settled(spot) ? 2 : Number(spot.position !== "DH")));
  const chosen = new Map([...match(inTurn, optionsOf)].map(([id, spot]) => [spot, id]));
  const others = [...club.batters, ...club.pitchers].map(({ id }) => id).filter((id) => squad.isFit(id));
  return spots.flatMap((spot) => {
    const spare = (id: CardId): boolean => free(id, spot.position) && ![...chosen.values()].includes(id);
    const player = chosen.get(spot) ?? depth.find(spare) ?? others.find(spare);
    if (player === undefined) return [];
    chosen.set(spot, player);
    return [{ player, position: spot.position }];
  });
}

/** A regular keeps his slot, and a reserve bats behind the regulars who hit better. */
function withReservesLower({ club }: Squad, order: readonly LineupSpot[], usual: readonly LineupSpot[]): LineupSpot[] {
  const bat = (id: CardId): number => cardWorth(battingOf(club, id).card);
  const regulars = usual.map(({ player }) => player).filter((player) => player !== "");
  return ranked(order, ({ player }) => {
    const slot = regulars.indexOf(player);
    return -(slot >= 0 ? slot : Math.max(1, regulars.filter((id) => bat(id) > bat(player)).length) + 0.5);
  });
}

/** The owner's order, changed only for those who cannot play, or else the club's usual one with days off. */
export function battingOrder(squad: Squad, dh: boolean, pitcher: CardId, owners?: readonly LineupSpot[]): LineupSpot[] {
  const { withDh, withoutDh } = squad.club.orders;
  const usual = spotsFor(dh && withDh.length === 9 ? withDh : withoutDh, dh);
  const active = usual.map((spot) => (squad.isActive(spot.player) ? spot : { ...spot, player: "" }));
  const order = owners
    ? filled(squad, spotsFor(owners, dh), pitcher, false)
    : withReservesLower(squad, filled(squad, active, pitcher, true), usual);
  return order.length < 9 ? [...order, { player: pitcher, position: "P" }] : order;
}
