import { isDeepStrictEqual } from "node:util";
import type { CommandMessage, Orders } from "@hotcorner/protocol";
import { fieldingSide, isDeclaration, promptId, promptKind, type Side } from "@hotcorner/rules";
import { Refusal } from "../errors/refusal";
import type { Game } from "./game";
import type { GameEdit } from "./game-edit";
import { requireUnfinished } from "./seating";
import { bothSeated } from "./secrets";

const CHANGES_ON_THE_CLOCK = 5;

/** Each change starts the clock afresh, and fielders can trade places for ever. */
function isStalling({ game, state, secrets }: GameEdit, side: Side): boolean {
  if (secrets.clock === null || promptKind(state, side) !== "defense") return false;
  const sincePlay = game.events.slice(game.events.findLastIndex((event) => event.type === "PlayMade") + 1);
  return sincePlay.filter((event) => event.type === "LineupChanged").length >= CHANGES_ON_THE_CLOCK;
}

/** Does nothing for a command that has been stored before. */
export function answerPrompt(edit: GameEdit<Game>, side: Side, message: CommandMessage): void {
  const { commandId, command } = message;
  if (edit.game.receiptOf(side, commandId)) return;
  requireUnfinished(edit);
  if (promptKind(edit.state, side) === null) {
    const why = bothSeated(edit.state) ? "the other manager is deciding" : "the other manager has not sat down";
    throw new Refusal("out_of_turn", `It is not your turn: ${why}.`);
  }
  if (message.promptId !== promptId(edit.state, side)) {
    throw new Refusal("stale_prompt", "That answers a prompt that is no longer open: the game has moved on.");
  }
  if (edit.logIsFull) {
    const { eventsPerGame } = edit.game.services.limits;
    throw new Refusal("too_large", `A game's log holds at most ${eventsPerGame} events. You can only resign.`);
  }
  if (command.type === "changeLineup" && isStalling(edit, side)) {
    throw new Refusal("illegal", `A timed game allows ${CHANGES_ON_THE_CLOCK} lineup changes between two plays.`);
  }
  const { orders, hold, standIn } = edit.secrets.seats[side];
  if (standIn !== null) throw new Refusal("out_of_turn", "The computer has your seat. Take it back first.");
  const substitutes = ["relieve", "changeLineup", "pinchHit", "pinchRun"].includes(command.type);
  // One who makes a change may want another, or a declaration to go with it.
  if (substitutes && orders !== null && hold === null && promptKind(edit.state, side) !== "realign") {
    edit.keepFor(side, { hold: "active" });
  }
  if (edit.secrets.seats[side].remindedAt !== undefined) edit.keepFor(side, { remindedAt: undefined });
  edit.command = { seat: side, id: commandId };
  edit.pauseOver = isDeclaration(command);
  edit.answer(side, command);
}

/** For what can be changed back and forth without moving the game on. */
export function countChange(edit: GameEdit, side: Side): void {
  const { changesPerSeat } = edit.game.services.limits;
  const { changes = 0 } = edit.secrets.seats[side];
  if (changes >= changesPerSeat) {
    throw new Refusal("too_large", `One game allows you ${changesPerSeat} changes of orders, holds and stand-ins.`);
  }
  edit.keepFor(side, { changes: changes + 1 });
}

export function giveOrders(edit: GameEdit, side: Side, orders: Orders): void {
  requireUnfinished(edit);
  if (isDeepStrictEqual(orders, edit.secrets.seats[side].orders)) return;
  countChange(edit, side);
  edit.keepFor(side, { orders });
}

/** A manager's own declaration is the first event of his command. Any other was the clock's, or made on his behalf. */
function declaredForHim({ events, receipts }: Game, side: Side): boolean {
  const before = events.findLastIndex((event) => event.type === "DefenseDeclared");
  if (events[before - 1]?.type === "ClockRanOut") return false;
  return ![...receipts.values()].some(({ seat, after }) => seat === side && after === before);
}

/** If his orders have already declared for the current play, time is called so that he can declare himself. */
export function holdPlay(edit: GameEdit<Game>, side: Side, hold: boolean): void {
  requireUnfinished(edit);
  const { state, secrets, game } = edit;
  if (hold === (secrets.seats[side].hold === "requested")) return;
  countChange(edit, side);
  edit.keepFor(side, { hold: hold ? "requested" : null });
  const declared = state.phase === "offense" && side === fieldingSide(state) && secrets.seats[side].standIn === null;
  // Once is enough, or holding and letting go could keep the batting manager's prompt stale for ever.
  if (hold && declared && !state.timeCalled && declaredForHim(game, side)) edit.issue({ type: "callTime" });
}
