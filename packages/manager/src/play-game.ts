import {
  playOut,
  revealed,
  type Answer,
  type BySide,
  type GameEvent,
  type GameState,
  type PlayedGame,
  type SecretSetup,
  type Side,
} from "@hotcorner/rules";
import { computerAnswer } from "./computer/computer";

export type Manager = (state: GameState, side: Side) => Answer;

export interface ComputerGame extends SecretSetup {
  /** Each club's `setLineup`; without them the managers choose. */
  readonly lineups?: BySide<Answer>;
  readonly managers?: BySide<Manager>;
}

const COMPUTERS: BySide<Manager> = { visitor: computerAnswer, home: computerAnswer };
const SEAT = { name: "Computer", computer: true };

/** Plays a game with the computer, or variants of it, in both dugouts. */
export function playGame({ lineups, managers = COMPUTERS, ...setup }: ComputerGame): PlayedGame {
  return playOut(setup, {
    seats: { visitor: SEAT, home: SEAT },
    answer: (state, side) => (lineups && state.phase === "lineups" ? lineups[side] : managers[side](state, side)),
  });
}

/** The whole log, with the secret revealed so that it can be verified. */
export function wholeLog(game: PlayedGame, secret: string): readonly GameEvent[] {
  return revealed(game, secret).log;
}
