import type { Answer, Envelope } from "../commands";
import { createGame, decide, type Decision } from "./decide";
import type { GameEvent, GameSetup } from "../events";
import { commitmentOf, committedDraws } from "../fair-deck";
import { closeLog } from "./log";
import { promptKind } from "./prompts";
import { SIDES, type BySide, type Side } from "../sides";
import type { GameState, Seat } from "../state";
import { submit } from "./submit";

export interface SecretSetup extends Omit<GameSetup, "commitment"> {
  /** Every draw follows from this and the game's id. */
  readonly secret: string;
}

/** Whoever answers for both clubs, in a game that nobody is waiting on. */
export interface Managers {
  readonly seats: BySide<Omit<Seat, "nonce">>;
  answer(state: GameState, side: Side): Answer;
  /** Which of the sides that are asked answers next. By default the visitor goes first. */
  nextSide?(state: GameState): Side;
  afterStep?(state: GameState, log: readonly GameEvent[]): void;
}

export interface PlayedGame {
  readonly log: readonly GameEvent[];
  readonly state: GameState;
}

const NONCES: BySide<string> = { visitor: "visitor", home: "home" };

function accepted<Outcome extends Decision>(decision: Outcome, state: GameState): Outcome & { ok: true } {
  if (decision.ok) return decision as Outcome & { ok: true };
  throw new Error(`Game ${state.fixture.gameId}, after event ${state.seq}: ${decision.error.message}`);
}

/** Plays a game to its last out, by the same commands and the same committed draws as a live one. */
export function playOut({ secret, ...setup }: SecretSetup, managers: Managers): PlayedGame {
  const created = createGame({ ...setup, commitment: commitmentOf(secret) });
  const draws = committedDraws(secret, setup.gameId, NONCES);
  const log = [...created.events];
  let { state } = created;
  const take = (decision: Decision): void => {
    const taken = accepted(decision, state);
    for (const event of taken.events) log.push(event);
    state = taken.state;
    managers.afterStep?.(state, log);
  };
  for (const side of SIDES) {
    take(decide(state, { type: "sit", side, nonce: NONCES[side], ...managers.seats[side] }, draws));
  }
  let held: Envelope | null = null;
  while (state.result === null) {
    const side = managers.nextSide?.(state) ?? (promptKind(state, "visitor") === null ? "home" : "visitor");
    const salt = setup.switches.sealed ? commitmentOf(`${secret}:${state.seq}`).slice(0, 32) : "";
    const submitted = submit(state, side, managers.answer(state, side), { held, salt }, draws);
    if (submitted.ok) held = submitted.held as Envelope | null;
    take(submitted);
  }
  return { log, state };
}

/** The game with its secret revealed, so that its log is whole and can be verified. */
export function revealed({ log, state }: PlayedGame, secret: string): PlayedGame {
  const closed = accepted(closeLog(state, log, secret), state);
  return { log: [...log, ...closed.events], state: closed.state };
}
