import { ranked, ROSTER_LIMIT, type Club, type LineupSpot, type PlayerId, type Position } from "@hotcorner/rules";
import { inCardOrder } from "../maker/lineups";
import { EIGHT_POSITIONS } from "../maker/roles";
import type { CardSheet } from "./card-sheet";

/** The order that the file gives, if it gives a whole one. A user who has edited the club gets a fresh one. */
export function statedOrder(
  sheet: CardSheet,
  ids: PlayerId[],
  column: string,
  positions: Position[],
): LineupSpot[] | null {
  const spots = sheet.rows.flatMap((row, at) => {
    const spot = row.read(column, "a place in the order and a position, such as 3 RF", (text) => {
      const [, slot, named] = /^([1-9])[-. ]+(\w+)$/.exec(text) ?? [];
      const position = positions.find((known) => known === named);
      return position && { slot: Number(slot), player: ids[at] as PlayerId, position };
    });
    return spot ?? [];
  });
  const whole =
    spots.length === positions.length && positions.every((at) => spots.some((spot) => spot.position === at));
  if (!whole && spots.length > 0) {
    sheet.note("it does not have one man at each position, so the order was made afresh", {
      column: sheet.heading(column),
    });
  }
  return whole ? ranked(spots, ({ slot }) => -slot).map(({ player, position }) => ({ player, position })) : null;
}

export function statedRotation(sheet: CardSheet, ids: PlayerId[]): PlayerId[] | null {
  const turns = sheet.rows.map((row, at) => ({
    id: ids[at] as PlayerId,
    turn: row.whole("Usual rotation", 1, 9) ?? 0,
  }));
  const starters = turns.filter(({ turn }) => turn > 0);
  return starters.length > 0 ? ranked(starters, ({ turn }) => -turn).map(({ id }) => id) : null;
}

/** Those whom the files dress, if they can take the field. */
export function statedRoster(
  sheet: CardSheet,
  dressed: ReadonlySet<PlayerId>,
  club: Pick<Club, "batters" | "pitchers" | "orders" | "rotation">,
): PlayerId[] | null {
  if (dressed.size === 0) return null;
  const starters = [...club.orders.withDh, ...club.orders.withoutDh].map(({ player }) => player);
  const tooMany = dressed.size > ROSTER_LIMIT;
  if (!tooMany && [...starters, ...club.rotation].every((id) => dressed.has(id))) return inCardOrder(club, dressed);
  const why = tooMany ? `more than ${ROSTER_LIMIT} dress` : "a man in the lineup or rotation does not dress";
  sheet.note(`${why}, so the roster was chosen afresh`, { column: sheet.heading("Dressed") });
  return null;
}

/** A club may play with a man out of position, but its owner should know that it does. */
export function noteEmptyPositions(sheet: CardSheet, { batters, orders }: Club): void {
  if (!sheet.has("Field"))
    return sheet.note("there is no column Field, so every batter fields out of position, at E10");
  for (const position of EIGHT_POSITIONS) {
    const id = orders.withoutDh.find((spot) => spot.position === position)?.player;
    const fielder = batters.find((batter) => batter.id === id);
    if (!fielder || fielder.fielding[position]) continue;
    const named = position === "C" ? "catcher (C)" : position;
    const lack = batters.some(({ fielding }) => fielding[position]) ? "the usual lineup has" : "the club has";
    sheet.note(`${lack} no ${named}, so ${fielder.name} plays there out of position, at E10`);
  }
}
