import type { Lineup, LineupSpot, PlayerId } from "../club";
import type { Answer } from "../commands";
import type { Change } from "../events";
import { playsAt } from "../players";
import { isFieldPosition } from "../positions";
import type { Side } from "../sides";
import type { GameState, Team } from "../state";
import { hasDh, spotOf } from "./card";
import { withReliever } from "./realign";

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

/** Everything that an answer does to a club's lineup, asked for or not. */
export interface LineupEffect {
  readonly lineup: Lineup;
  /** As `LineupChanged` will list them. */
  readonly changes: readonly Change[];
  readonly entering: readonly PlayerId[];
  readonly leaving: readonly PlayerId[];
  /** Those whom it puts at a position that they have no rating for. */
  readonly outOfPosition: readonly LineupSpot[];
  readonly doubleSwitch: boolean;
  readonly endsDh: boolean;
}

/** What a legal `relieve` or `changeLineup` would do. A plain `relieve` also fills the places of any pinch hitters. */
export function lineupEffect(state: GameState, side: Side, answer: LineupAnswer): LineupEffect {
  const team = state.teams[side];
  const club = state.fixture.clubs[side];
  const lineup = answer.type === "relieve" ? withReliever(state, side, answer.pitcher) : answer.lineup;
  const changes = changesTo(state, side, lineup);
  const inGame = new Set([...team.order.map(({ player }) => player), ...(team.pitcher === null ? [] : [team.pitcher])]);
  return {
    lineup,
    changes,
    entering: changes.map(({ player }) => player).filter((id) => !inGame.has(id)),
    leaving: [...inGame].filter((id) => id !== lineup.pitcher && !spotOf(lineup, id)),
    outOfPosition: changes
      .filter(
        ({ player, position }) => isFieldPosition(position) && position !== "P" && !playsAt(club, player, position),
      )
      .map(({ player, position }) => ({ player, position })),
    doubleSwitch: isDoubleSwitch(team, changes),
    endsDh: endsDh(team, changes),
  };
}
