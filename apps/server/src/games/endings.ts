import { opponent, type Side } from "@hotcorner/rules";
import { Refusal } from "../errors/refusal";
import type { Limits } from "../runtime/limits";
import type { GameEdit, GameSoFar } from "./game-edit";
import { requireUnfinished } from "./seating";
import { bothSeated } from "./secrets";

type Dated = GameSoFar & { readonly activeAt: number };

export function hasLainIdle({ activeAt, services }: Dated): boolean {
  return services.now() - activeAt >= services.limits.callOffIdleMs;
}

/** Until he has an opponent and has handed in his lineup, he has put nothing at stake. */
export function hasCommitted({ state }: GameSoFar, side: Side): boolean {
  return bothSeated(state) && state.teams[side].order.length > 0;
}

/** He has agreed to every game of a series beforehand. A league's game that is left is finished by the computer. */
export function mayCallOff(game: Dated, side: Side): boolean {
  const { state, created } = game;
  if (state.result !== null || created.series?.league !== undefined) return false;
  return hasLainIdle(game) || (!created.series && !hasCommitted(game, side));
}

function whenIdle({ callOffIdleMs }: Limits): string {
  return `after ${Math.round(callOffIdleMs / 86_400_000)} days without a play`;
}

/** Ends the game with no result, unless it has ended. */
export function abandon(edit: GameEdit): void {
  if (edit.state.result === null) edit.issue({ type: "end", reason: "abandoned", winner: null });
}

/** Sent again, it changes nothing. */
export function callOff(edit: GameEdit<Dated>, side: Side): void {
  const { game } = edit;
  if (edit.state.result?.reason === "abandoned") return;
  requireUnfinished(edit);
  if (game.created.series?.league !== undefined) {
    throw new Refusal("under_way", "A league's game cannot be called off. You can hand your seat to the computer.");
  }
  if (!mayCallOff(game, side)) {
    const what = game.created.series ? "A game of a series" : "The game has begun, and";
    throw new Refusal("under_way", `${what} can be called off only ${whenIdle(game.services.limits)}.`);
  }
  abandon(edit);
}

/** With nobody yet in the other seat, the game is called off. Sent again, it changes nothing. */
export function resign(edit: GameEdit, side: Side): void {
  const { state, game } = edit;
  if (state.result?.reason === "resigned" && state.result.winner !== side) return;
  requireUnfinished(edit);
  if (bothSeated(state) || game.created.series) edit.issue({ type: "end", reason: "resigned", winner: opponent(side) });
  else abandon(edit);
}
