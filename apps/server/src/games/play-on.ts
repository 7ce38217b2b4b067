import { answerByPlan } from "@hotcorner/manager";
import { awaiting, defaultAnswer, opponent, promptKind, SIDES, type Side } from "@hotcorner/rules";
import { tokenFrom } from "../runtime/tokens";
import { runOutClock, setClock } from "./clock";
import type { GameEdit } from "./game-edit";
import { answerByOrder, answerer, plansOf } from "./standing-orders";

/** A game that plays itself would hold up every other, so it is played in writes of this many events. */
const EVENTS_AT_ONCE = 20;

/** Whether this side's answer is a declaration that cannot be taken back by calling time. */
function isFinal({ state }: GameEdit, side: Side): boolean {
  const kind = promptKind(state, side);
  return kind === "offense" || (kind === "defense" && state.fixture.switches.sealed);
}

/** With a lineup for each hand, the computer hands in its card after the other manager has named his starter. */
function awaitsStarter(edit: GameEdit, side: Side): boolean {
  const { L, R } = edit.secrets.seats[side].plan?.instructions.lineups ?? {};
  return edit.state.phase === "lineups" && Boolean(L && R) && answerer(edit, opponent(side)) === "manager";
}

function movesUnasked(edit: GameEdit, side: Side): boolean {
  const who = answerer(edit, side);
  if (who !== "orders") return who === "computer" && !awaitsStarter(edit, side);
  // A seal that came at once would tell the other manager that it holds the ordinary declaration.
  return !(isFinal(edit, side) && answerer(edit, opponent(side)) === "manager");
}

function pauseMs({ secrets: { seats } }: GameEdit): number {
  return Math.max(...SIDES.map((side) => (seats[side].standIn === "absence" ? 0 : (seats[side].orders?.pauseMs ?? 0))));
}

function mustPause(edit: GameEdit, side: Side): boolean {
  if (edit.pauseOver || !isFinal(edit, side)) return false;
  return answerer(edit, opponent(side)) !== "manager" && pauseMs(edit) > 0;
}

function playComputer(edit: GameEdit, side: Side): void {
  try {
    edit.answer(side, answerByPlan(edit.state, side, plansOf(edit), tokenFrom(edit.secrets.key, "computer")));
  } catch (error) {
    const { gameId } = edit.state.fixture;
    edit.game.services.log.error({ err: error, gameId }, "the computer had no legal answer, and played the default");
    edit.answer(side, defaultAnswer(edit.state, side));
  }
}

/** The log says whose seat a stand-in has, before he does anything. */
function logStandIns(edit: GameEdit): void {
  for (const side of SIDES) {
    const standIn = edit.secrets.seats[side].standIn !== null;
    if (standIn !== edit.state.standIns[side]) edit.issue({ type: standIn ? "standIn" : "managerReturns", side });
  }
}

/** Ends every write: makes each answer that needs no manager, until one is needed or it is time to pause. */
export function playOn(edit: GameEdit): void {
  const waited = edit.secrets.pausedUntil;
  if (waited !== null && waited <= edit.now && edit.events.length === 0) edit.pauseOver = true;
  if (edit.state.result === null) logStandIns(edit);
  runOutClock(edit);
  let pausedUntil: number | null = null;
  while (!edit.logIsFull) {
    const side = awaiting(edit.state).find((each) => movesUnasked(edit, each));
    if (side === undefined) break;
    if (edit.events.length >= EVENTS_AT_ONCE) {
      pausedUntil = edit.now;
      break;
    }
    if (mustPause(edit, side)) {
      pausedUntil = waited !== null && edit.events.length === 0 ? waited : edit.now + pauseMs(edit);
      break;
    }
    if (answerer(edit, side) === "computer") playComputer(edit, side);
    else edit.answer(side, answerByOrder(edit, side));
  }
  if (pausedUntil !== waited) edit.keep({ pausedUntil });
  setClock(edit);
}
