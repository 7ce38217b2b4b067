/** A lineup card for a season as it was played: the real one, changed only for those who cannot play. */
import { ranked, type Lineup, type LineupSpot } from "@hotcorner/rules";
import type { TeamId } from "../games/state";
import { comingStarters, realLineup } from "../league/as-played";
import type { CardId } from "../league/cards";
import type { League } from "../league/state";
import { battingOrder } from "./batting-order";
import type { Squad } from "./squad";

/** Pitchers who are soon to start go to the bullpen only to make it this large. */
const FEWEST_RELIEVERS = 2;

export interface RealDay {
  readonly lineup: Lineup;
  readonly comingStarters: readonly CardId[];
}

export function realDay(league: League, number: number, teamId: TeamId): RealDay | null {
  const lineup = realLineup(league, number, teamId);
  return lineup && { lineup, comingStarters: comingStarters(league, teamId) };
}

export function realStarter(squad: Squad, { lineup: { pitcher } }: RealDay): CardId | null {
  const able = squad.isActive(pitcher) && squad.card(pitcher).pitcher !== undefined;
  return able && !squad.instructions.rotation?.length ? pitcher : null;
}

/** Those whom the owner named come first, and then those who relieved most. */
export function realBullpen(squad: Squad, real: RealDay, starter: CardId): CardId[] {
  const named = Object.values(squad.instructions.bullpen ?? {}).flat();
  const waits = (id: CardId): boolean => real.comingStarters.includes(id) && !named.includes(id);
  const arms = squad.club.pitchers.filter(({ id }) => id !== starter && squad.isActive(id));
  return ranked(arms, ({ id, reliefGames }) => (waits(id) ? -1 : named.includes(id) ? 1000 : reliefGames))
    .map(({ id }) => id)
    .filter((id, place) => !waits(id) || place < FEWEST_RELIEVERS);
}

export function realOrder(squad: Squad, { lineup: { order } }: RealDay, dh: boolean, pitcher: CardId): LineupSpot[] {
  const listed = order
    .filter(({ position }) => position !== "P")
    .map((spot) => (squad.isActive(spot.player) ? spot : { ...spot, player: "" }));
  const made = battingOrder(squad, dh, pitcher, listed);
  // A real pitcher did not always bat ninth.
  const [slot, last] = [order.findIndex(({ position }) => position === "P"), made[8]];
  return slot >= 0 && last?.position === "P" ? made.slice(0, 8).toSpliced(slot, 0, last) : made;
}
