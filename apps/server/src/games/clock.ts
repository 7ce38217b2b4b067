import { promptId, promptKind, SIDES } from "@hotcorner/rules";
import type { Uptime } from "../uptime/uptime";
import type { GameEdit } from "./game-edit";
import { inPlay, type Secrets } from "./secrets";
import { answerer, usualAnswer } from "./standing-orders";

/** Filling in a lineup card takes longer than calling a play. */
const LINEUP_CLOCKS = 4;

export function clockMsFor(seconds: number, settingLineups: boolean): number {
  return 1000 * seconds * (settingLineups ? LINEUP_CLOCKS : 1);
}

/** The clock stands still while a manager could not have been heard. */
export function clockEnd({ clock }: Secrets, uptime: Uptime): number | null {
  return clock && uptime.endOfClock(clock.startedAt, clock.endsAt);
}

/** When an offer of a rematch is taken off the table, if one stands. */
export function offerEnd({ rematch, rematchLapsesAt }: Secrets): number | null {
  return rematch && !rematch.accepted ? (rematchLapsesAt ?? null) : null;
}

/** When the game must next be looked at, though nobody asks. */
export function deadlineOf(secrets: Secrets, uptime: Uptime): number | null {
  const end = clockEnd(secrets, uptime);
  return end === null ? (secrets.pausedUntil ?? offerEnd(secrets)) : Math.min(end, secrets.pausedUntil ?? Infinity);
}

function hasRunOut({ secrets, game, now }: GameEdit): boolean {
  return (clockEnd(secrets, game.services.uptime) ?? Infinity) <= now;
}

export function setClock(edit: GameEdit): void {
  const { state, secrets, now } = edit;
  const seconds = secrets.options.clockSeconds;
  if (seconds === null || !inPlay(state) || edit.logIsFull) {
    if (secrets.clock !== null) edit.keep({ clock: null });
  } else if (secrets.clock?.promptSeq !== state.promptSeq || hasRunOut(edit)) {
    const endsAt = now + clockMsFor(seconds, state.phase === "lineups");
    edit.keep({ clock: { promptSeq: state.promptSeq, startedAt: now, endsAt } });
  }
}

/** Plays the default for each manager whose prompt has been open for the whole of the clock. */
export function runOutClock(edit: GameEdit): void {
  if (edit.secrets.clock?.promptSeq !== edit.state.promptSeq || !hasRunOut(edit)) return;
  const late = SIDES.filter((side) => answerer(edit, side) === "manager");
  for (const [side, id] of late.map((side) => [side, promptId(edit.state, side)] as const)) {
    if (promptKind(edit.state, side) === null || promptId(edit.state, side) !== id) continue;
    edit.pauseOver = true;
    edit.issue({ type: "clockRanOut", side });
    edit.answer(side, usualAnswer(edit, side));
  }
}
