import type { TakeSeatRequest, CommandMessage, Orders, SeatReply } from "@hotcorner/protocol";
import { fieldingSide, opponent, promptId, promptKind, type Side } from "@hotcorner/rules";
import { LIMITS } from "../limits/limits";
import { Refusal } from "../refusal";
import { hashOf, randomHex, tokenForClaim } from "../tokens";
import type { Draft } from "./draft";
import { bothSeated } from "./game";

const CHANGES_ON_THE_CLOCK = 5;

function requireUnfinished({ state }: Draft): void {
  if (state.result !== null) throw new Refusal("game_over", "The game is over.");
}

/** Does nothing if he is already seated, or the game was called off before he came. */
export function sitDown(draft: Draft, side: Side, nonce: string | undefined): void {
  const { name } = draft.secrets.seats[side];
  if (name === null || draft.state.seats[side] !== null || draft.state.result !== null) return;
  draft.issue({ type: "sit", side, name, nonce: nonce ?? randomHex(16) });
}

export function claimSeat(draft: Draft, request: TakeSeatRequest): SeatReply {
  const { invite, options, key, seats } = draft.secrets;
  if (invite === null) throw new Refusal("seat_taken", "This game has no seat to claim. You can still watch it.");
  if (options.opponent !== "anyone" && hashOf(request.invite ?? "") !== invite.hash) {
    throw new Refusal("bad_invite", "That is not this game's invite. Ask for the link again.");
  }
  const token = tokenForClaim(key, request);
  const { tokenHash } = seats[invite.side];
  if (tokenHash === null) {
    requireUnfinished(draft);
    draft.keepFor(invite.side, { tokenHash: hashOf(token), name: request.name });
    sitDown(draft, invite.side, request.nonce);
  } else if (tokenHash !== hashOf(token)) {
    throw new Refusal("seat_taken", "Someone has already taken that seat. You can still watch the game.");
  }
  return { seat: invite.side, token };
}

/** Each change starts the clock afresh, and fielders can trade places for ever. */
function isStalling({ game, state, secrets }: Draft, side: Side): boolean {
  if (secrets.clock === null || promptKind(state, side) !== "defense") return false;
  const sincePlay = game.events.slice(game.events.findLastIndex((event) => event.type === "PlayMade") + 1);
  return sincePlay.filter((event) => event.type === "LineupChanged").length >= CHANGES_ON_THE_CLOCK;
}

/** Does nothing for a command that has been stored before. */
export function answerPrompt(draft: Draft, side: Side, message: CommandMessage): void {
  const { commandId, command } = message;
  if (draft.game.receipt(side, commandId) !== undefined) return;
  requireUnfinished(draft);
  if (promptKind(draft.state, side) === null) {
    const why = bothSeated(draft.state) ? "the other manager is deciding" : "the other manager has not sat down";
    throw new Refusal("out_of_turn", `It is not your turn: ${why}.`);
  }
  if (message.promptId !== promptId(draft.state, side)) {
    throw new Refusal("stale_prompt", "That answers a prompt that is no longer open: the game has moved on.");
  }
  if (draft.state.seq >= LIMITS.eventsPerGame) {
    throw new Refusal("too_large", `A game's log holds at most ${LIMITS.eventsPerGame} events. You can only resign.`);
  }
  if (command.type === "changeLineup" && isStalling(draft, side)) {
    throw new Refusal("illegal", `A timed game allows ${CHANGES_ON_THE_CLOCK} lineup changes between two plays.`);
  }
  const substitutes = ["relieve", "changeLineup", "pinchHit", "pinchRun"].includes(command.type);
  const { orders, hold } = draft.secrets.seats[side];
  // One who makes a change may want another, or a declaration to go with it.
  if (substitutes && orders !== null && hold === null && promptKind(draft.state, side) !== "realign") {
    draft.keepFor(side, { hold: "used" });
  }
  draft.command = { seat: side, id: commandId };
  draft.released = command.type === "defend" || command.type === "bat";
  draft.answer(side, command);
}

export function giveOrders(draft: Draft, side: Side, orders: Orders): void {
  requireUnfinished(draft);
  draft.keepFor(side, { orders });
}

/** If his orders have already declared for the play in hand, time is called so that he can declare himself. */
export function holdPlay(draft: Draft, side: Side, hold: boolean): void {
  requireUnfinished(draft);
  const { state, secrets, game } = draft;
  const seat = secrets.seats[side];
  if (hold === (seat.hold === "claimed")) return;
  draft.keepFor(side, { hold: hold ? "claimed" : null });
  const declared = state.phase === "offense" && side === fieldingSide(state);
  const byOrder = seat.orders !== null && seat.orders.stop !== "always" && game.answeredAt[side] < state.seq;
  // Once is enough, or holding and letting go could keep the batting manager's prompt stale for ever.
  const again = game.events.at(-2)?.type === "TimeCalled";
  if (hold && declared && byOrder && !again) draft.issue({ type: "callTime" });
}

/** With nobody yet in the other seat, the game is called off. Sent again, it changes nothing. */
export function resign(draft: Draft, side: Side): void {
  const { state, game } = draft;
  if (state.result?.reason === "resigned" && state.result.winner !== side) return;
  requireUnfinished(draft);
  if (bothSeated(state) || game.created.series)
    draft.issue({ type: "end", reason: "resigned", winner: opponent(side) });
  else draft.issue({ type: "end", reason: "abandoned", winner: null });
}
