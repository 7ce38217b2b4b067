import { plannedLineup, whyItMatters, type GamePlan } from "@hotcorner/manager";
import type { Orders } from "@hotcorner/protocol";
import {
  bySide,
  defaultAnswer,
  promptKind,
  RANDOM_NUMBERS,
  SIDES,
  type Answer,
  type BySide,
  type GameState,
  type PromptKind,
  type Side,
} from "@hotcorner/rules";
import type { Snapshot } from "./secrets";

/** Null when there is no order about runners, or no runner waiting. */
function sendsRunner(state: GameState, { sendAbove }: Orders): boolean | null {
  return sendAbove === null || !state.open ? null : state.open.chance.safe / RANDOM_NUMBERS >= sendAbove;
}

function covers(orders: Orders, state: GameState, side: Side, kind: PromptKind): boolean {
  switch (kind) {
    case "lineup":
      return false;
    case "defense":
      return orders.stop === "never" || (orders.stop === "matters" && whyItMatters(state, side) === null);
    case "run": {
      const send = sendsRunner(state, orders);
      return orders.stop === "never" || send === true || (send === false && orders.stop === "matters");
    }
    case "offense":
    case "realign":
    case "throw":
      return orders.stop === "never";
  }
}

/** Who answers this side's open prompt; null if it has none. */
export function answerer({ state, secrets }: Snapshot, side: Side): "manager" | "orders" | "computer" | null {
  const kind = promptKind(state, side);
  if (kind === null) return null;
  const { orders, hold, standIn } = secrets.seats[side];
  if (standIn || state.seats[side]?.computer) return "computer";
  return orders !== null && hold === null && covers(orders, state, side, kind) ? "orders" : "manager";
}

export function plansOf({ secrets }: Snapshot): BySide<GamePlan | null> {
  return bySide((side) => secrets.seats[side].plan ?? null);
}

/** What is played for a manager who does not choose. In a league, his lineup card follows his instructions. */
export function usualAnswer(snapshot: Snapshot, side: Side): Answer {
  const { state } = snapshot;
  return (state.phase === "lineups" && plannedLineup(state, side, plansOf(snapshot))) || defaultAnswer(state, side);
}

export function answerByOrder({ state, secrets }: Snapshot, side: Side): Answer {
  const { orders } = secrets.seats[side];
  const send = orders && promptKind(state, side) === "run" ? sendsRunner(state, orders) : null;
  return send === null ? defaultAnswer(state, side) : { type: "run", send };
}

/** The managers whom the game waits for: to answer a prompt, or to sit down in a seat that is kept for them. */
export function waitingOn(snapshot: Snapshot): Side[] {
  const { state, secrets } = snapshot;
  if (state.result !== null) return [];
  return SIDES.filter((side) =>
    state.seats[side] === null ? secrets.seats[side].name !== null : answerer(snapshot, side) === "manager",
  );
}
