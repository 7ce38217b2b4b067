import {
  type GameState,
  isBatter,
  isFieldPosition,
  type Lineup,
  type LineupSpot,
  type PlayerId,
  playsAt,
  type Side,
  withReliever,
} from "@hotcorner/rules";

/** The double switches that can go with one reliever. */
export interface DoubleSwitches {
  /** The card after a plain change of pitchers. */
  readonly plain: Lineup;
  /** The pitcher's place in the order. */
  readonly pitcherSlot: number;
  /** Whoever hit or ran for the last pitcher, and may stay in the game. */
  readonly holdover: PlayerId | null;
  /** The other places that the reliever could bat in. */
  readonly slots: readonly number[];
  /** Who could take the position of the man who leaves `slot`, best suited first. */
  fielders(slot: number): PlayerId[];
}

/** Null where the pitcher does not bat, or nobody could come in with him. */
export function doubleSwitches(state: GameState, side: Side, reliever: PlayerId): DoubleSwitches | null {
  const club = state.fixture.clubs[side];
  const team = state.teams[side];
  const plain = withReliever(state, side, reliever);
  const pitcherSlot = plain.order.findIndex(({ position }) => position === "P");
  const standing = team.order[pitcherSlot];
  if (!standing) return null;
  const holdover = isFieldPosition(standing.position) || standing.player === reliever ? null : standing.player;
  const fielders = (slot: number): PlayerId[] => {
    const { position } = plain.order[slot] as LineupSpot;
    const placedElsewhere = (id: PlayerId): boolean =>
      plain.order.some((spot, at) => spot.player === id && at !== slot);
    const bench = team.bench.filter((id) => isBatter(club, id) && !placedElsewhere(id));
    const plays = (id: PlayerId): number => Number(isFieldPosition(position) && playsAt(club, id, position));
    return [...(holdover === null ? [] : [holdover]), ...bench].sort((one, other) => plays(other) - plays(one));
  };
  const slots = [...plain.order.keys()].filter((slot) => slot !== pitcherSlot && fielders(slot).length > 0);
  return slots.length > 0 ? { plain, pitcherSlot, holdover, slots, fielders } : null;
}

/** The reliever bats in `slot`, whose man leaves. `fielder` takes his position, and the pitcher's place in the order. */
export function doubleSwitch({ plain, pitcherSlot }: DoubleSwitches, slot: number, fielder: PlayerId): Lineup {
  const { position } = plain.order[slot] as LineupSpot;
  const { pitcher } = plain;
  const order = plain.order
    .with(slot, { player: pitcher, position: "P" })
    .with(pitcherSlot, { player: fielder, position });
  return { order, pitcher };
}
