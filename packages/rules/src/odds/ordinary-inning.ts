import type { Club } from "../club";
import type { Command } from "../commands";
import { createGame, decide } from "../game/decide";
import type { Deck } from "../deck";
import type { Play, Resolution } from "../play";
import { resolveChance } from "../plays/extra-bases";
import { defaultAnswer, worthSending } from "../game/prompts";
import { SIDES } from "../sides";
import type { GameState, Runner } from "../state";
import { onlySwitches, type Switch } from "../switches";
import type { BaseOut } from "./base-out";

/** The first inning of a club's game against itself, in any state of the bases and outs. */
export function ordinaryInning(club: Club, on: readonly Switch[] = []): (baseOut: BaseOut) => GameState {
  const switches = onlySwitches(["dh", ...on]);
  let { state } = createGame({ gameId: "", clubs: { visitor: club, home: club }, switches, commitment: "" });
  const give = (command: Command): void => {
    const decision = decide(state, command, () => 0);
    if (!decision.ok) throw new Error(decision.error.message);
    state = decision.state;
  };
  for (const side of SIDES) give({ type: "sit", side, name: side, nonce: "" });
  for (const side of SIDES) give({ ...defaultAnswer(state, side), side });
  return (baseOut) => {
    const runner = (base: number): Runner | null =>
      baseOut & (1 << (base - 1))
        ? { player: state.teams.visitor.order[9 - base]?.player ?? "", pitcher: state.teams.home.pitcher ?? "" }
        : null;
    return { ...state, outs: baseOut >> 3, bases: [runner(1), runner(2), runner(3)] };
  };
}

/** Finishes a play, sending a runner whenever that pays in runs. */
export function ordinaryFinish(state: GameState, open: Resolution, deck: Deck): Play {
  if (!open.chance) return open.play;
  return resolveChance(state, open, { send: worthSending(state, open.chance), home: true }, deck);
}
