import {
  type Answer,
  type Club,
  decide,
  fieldingAt,
  type GameState,
  hasDh,
  isFieldPosition,
  isPinch,
  isPitcher,
  pitchingOf,
  type PlayerId,
  playerOf,
  playsAt,
  type Position,
  type Side,
  type Team,
} from "@hotcorner/rules";
import { ordinal } from "@hotcorner/scorebook";
import { html, nothing, type TemplateResult } from "lit";
import { gloveBrief } from "../game/briefs";

/** Everything that a substitution would do, in sentences. */
export interface Changes {
  readonly moves: readonly string[];
  readonly warnings: readonly string[];
}

/** Everyone in the game. A starter who is also the designated hitter has two positions. */
function positionsOf({ order, pitcher }: Team): Map<PlayerId, Position[]> {
  const positions = new Map(order.map(({ player, position }) => [player, [position]]));
  if (pitcher !== null) positions.set(pitcher, [...new Set([...(positions.get(pitcher) ?? []), "P" as const])]);
  return positions;
}

function slotOf({ order }: Team, id: PlayerId): number {
  return order.findIndex(({ player }) => player === id);
}

function tellMove(was: readonly Position[], now: Position): string {
  const [from] = was;
  if (isPinch(now)) return `comes in to ${now === "PH" ? "hit" : "run"}`;
  if (from === undefined) return now === "P" ? "comes in to pitch" : `comes in at ${now}`;
  if (was.includes(now) || from === "PH" || from === "PR") return `stays in at ${now}`;
  return `moves from ${from} to ${now}`;
}

function warningAt(state: GameState, club: Club, id: PlayerId, position: Position): string | null {
  const { name } = playerOf(club, id);
  if (position === "P")
    return isPitcher(club, id) ? null : `${name} is not a pitcher: his range is ${pitchingOf(club, id).pb}.`;
  if (!isFieldPosition(position) || playsAt(club, id, position)) return null;
  return `${name} is out of position at ${position}: ${gloveBrief(state, fieldingAt(club, id, position))}.`;
}

/** Found by playing the answer, so that nothing that the rules would add is left out. Null if it is refused. */
export function changesBy(state: GameState, side: Side, answer: Answer): Changes | null {
  // A substitution draws no card.
  const decision = decide(state, { ...answer, side }, () => 0);
  if (!decision.ok) return null;
  const club = state.fixture.clubs[side];
  const [before, after] = [state.teams[side], decision.state.teams[side]];
  const [earlier, later] = [positionsOf(before), positionsOf(after)];
  const moves: string[] = [];
  const warnings: string[] = [];
  for (const [id, positions] of later) {
    const was = earlier.get(id) ?? [];
    const slot = slotOf(after, id);
    const batting = slot >= 0 && slot !== slotOf(before, id) ? `, batting ${ordinal(slot + 1)}` : "";
    if (String(was) === String(positions) && !batting) continue;
    const position = positions.find((each) => !was.includes(each)) ?? (positions[0] as Position);
    moves.push(`${playerOf(club, id).name} ${tellMove(was, position)}${batting}.`);
    const warning = warningAt(state, club, id, position);
    if (warning) warnings.push(warning);
  }
  for (const id of earlier.keys()) if (!later.has(id)) moves.push(`${playerOf(club, id).name} leaves the game.`);
  if (hasDh(before) && !hasDh(after))
    warnings.push("The club gives up its designated hitter for the rest of the game.");
  return { moves, warnings };
}

export function changeList(changes: Changes | null): TemplateResult | typeof nothing {
  if (!changes) return nothing;
  return html`<ul class="changes" aria-label="What changes">
    ${changes.moves.map((move) => html`<li>${move}</li>`)}
    ${changes.warnings.map((warning) => html`<li class="warning">${warning}</li>`)}
  </ul>`;
}
