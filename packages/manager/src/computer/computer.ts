import {
  battingSide,
  defaultAnswer,
  promptKind,
  type Answer,
  type GameState,
  type OpenPlay,
  type Side,
} from "@hotcorner/rules";
import { Outlook } from "../odds/outlook";
import { bestThrow, chanceOdds, valueOf } from "../odds/play-odds";
import { defend } from "./defense";
import { Dugout } from "./dugout";
import { leashFor, type Instructions } from "./instructions";
import { leashOf } from "./leash";
import { realignment, startingLineup } from "./lineup-card";
import { bat } from "./offense";

function shouldSend(state: GameState, open: OpenPlay): boolean {
  const outlook = new Outlook(state, 2);
  const held = valueOf(outlook, chanceOdds(state, open, { send: false, home: true }));
  return bestThrow(state, open, outlook).value > held;
}

/**
 * The computer's answer to a side's open prompt. It reads only the public state and its owner's instructions. Anyone could
 * therefore predict it, unless the host mixes in a private `seed`.
 */
export function computerAnswer(state: GameState, side: Side, seed = "", instructions: Instructions = {}): Answer {
  const leash = leashFor(leashOf(state.fixture.clubs[side]), instructions);
  return answerFrom(new Dugout(state, side, seed, leash, instructions));
}

export function answerFrom(dugout: Dugout): Answer {
  const { state, side } = dugout;
  switch (promptKind(state, side)) {
    case "defense":
      return defend(dugout);
    case "offense":
      return bat(dugout);
    case "run":
      return { type: "run", send: shouldSend(state, state.open as OpenPlay) };
    case "throw":
      return { type: "throw", home: bestThrow(state, state.open as OpenPlay, dugout.outlook).home };
    case "realign":
      return side === battingSide(state) ? defaultAnswer(state, side) : realignment(dugout);
    case "lineup":
      return startingLineup(dugout);
    case null:
      throw new RangeError(`The ${side} manager has no prompt to answer.`);
  }
}
