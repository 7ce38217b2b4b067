import type { Instructions } from "@hotcorner/manager";
import type { LineupSpot } from "@hotcorner/rules";
import { teamOf, type TeamId } from "../games/state";
import type { CardId } from "./cards";
import { IN_THE_FIELD } from "./roles";
import { cardOf, type League } from "./state";

function whyNotPositions(order: readonly LineupSpot[]): string | null {
  const positions = order.map(({ position }) => position).filter((position) => position !== "DH");
  const empty = IN_THE_FIELD.find((position) => !positions.includes(position));
  if (empty) return `A lineup has nobody at ${empty}.`;
  const fits = positions.length === IN_THE_FIELD.length && order.length <= 9;
  return fits ? null : "A lineup has eight fielders, and at most a designated hitter besides.";
}

function staffOf({ rotation = [], bullpen = {} }: Instructions): CardId[] {
  const { closer, setup = [], long = [] } = bullpen;
  return [...rotation, ...(closer === undefined ? [] : [closer]), ...setup, ...long];
}

/** Why the computer could not follow these for the team as it now stands, or null. */
export function whyNotInstructions(league: League, teamId: TeamId, instructions: Instructions): string | null {
  const { name, roster } = teamOf(league, teamId);
  const { inactive = [], lineups = {} } = instructions;
  const orders = [lineups.L, lineups.R].filter((order) => order !== undefined);
  const [staff, nines] = [staffOf(instructions), orders.map((order) => order.map(({ player }) => player))];
  const playing = [...staff, ...nines.flat()];
  const twiceIn = (cardIds: readonly CardId[]): CardId[] => cardIds.filter((each, at) => cardIds.indexOf(each) < at);
  const tell = ([cardId]: readonly CardId[], fault: string): string | null =>
    cardId === undefined ? null : `${league.cards.get(cardId)?.name ?? `"${cardId.slice(0, 80)}"`} ${fault}.`;
  return (
    tell(
      [...playing, ...inactive].filter((each) => !roster.includes(each)),
      `is not with ${name}`,
    ) ??
    tell(
      staff.filter((each) => !cardOf(league, each).pitcher),
      "has no pitcher's card",
    ) ??
    tell(twiceIn(staff), "has two places on the staff") ??
    tell(nines.flatMap(twiceIn), "is in one lineup twice") ??
    tell(
      playing.filter((each) => inactive.includes(each)),
      "has a part to play, and so must dress",
    ) ??
    orders.map(whyNotPositions).find((fault) => fault !== null) ??
    null
  );
}

/** Without those who have left the team. A lineup keeps their spots, which the computer fills from day to day. */
export function instructionsFor(roster: readonly CardId[], instructions: Instructions): Instructions {
  const { inactive, rotation, bullpen } = instructions;
  const still = (cardIds?: readonly CardId[]): CardId[] | undefined => cardIds?.filter((each) => roster.includes(each));
  const closer = roster.find((each) => each === bullpen?.closer);
  return {
    ...instructions,
    inactive: still(inactive),
    rotation: still(rotation),
    bullpen: bullpen && { closer, setup: still(bullpen.setup), long: still(bullpen.long) },
  };
}
