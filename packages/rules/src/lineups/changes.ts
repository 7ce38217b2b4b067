import type { Lineup, LineupSpot } from "../club";
import type { Answer } from "../commands";
import type { Change } from "../events";
import type { Side } from "../sides";
import type { GameState, Team } from "../state";
import { hasDh } from "./card";

/** What a new lineup card changes, line by line. */
export function changesTo(state: GameState, side: Side, lineup: Lineup): Change[] {
  const team = state.teams[side];
  const changes: Change[] = [];
  lineup.order.forEach(({ player, position }, slot) => {
    const was = team.order[slot] as LineupSpot;
    if (was.player !== player) changes.push({ player, position, slot, replaces: was.player });
    else if (was.position !== position) changes.push({ player, position, slot });
  });
  if (lineup.pitcher !== team.pitcher && hasDh(lineup)) {
    const replaces = state.outings[side]?.pitcher;
    changes.push({ player: lineup.pitcher, position: "P", slot: null, ...(replaces !== undefined && { replaces }) });
  }
  return changes;
}

/**
 * A new pitcher takes a fielder's place in the order, and the pitcher's place goes to a substitute: one from the bench,
 * or the man who hit or ran for the pitcher. `team` is as it stood before.
 */
export function isDoubleSwitch(team: Team, changes: readonly Change[]): boolean {
  const pitcherSlot = team.fielded.indexOf("P");
  const reliever = changes.find(({ position, replaces }) => position === "P" && replaces !== undefined);
  const heir = changes.find(({ slot }) => slot === pitcherSlot);
  return reliever !== undefined && heir !== undefined && heir !== reliever && heir.player !== team.pitcher;
}

/** `team` is as it stood before. */
export function endsDh(team: Team, changes: readonly Change[]): boolean {
  return changes.some(({ slot, position }) => slot !== null && team.fielded[slot] === "DH" && position !== "DH");
}

export type LineupAnswer = Extract<Answer, { readonly type: "relieve" | "changeLineup" }>;
