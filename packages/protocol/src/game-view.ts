import type { Answer, BySide, GameEvent, Prompt, Side } from "@hotcorner/rules";
import type { Problem } from "./errors";
import type { ChatLine, Presence, Table, Update } from "./messages";

/** All that one viewer knows of a game. It is replaced on every change, never altered. Times are on his own clock. */
export interface GameView {
  /** `refused` is final, and `error` says why. While `reconnecting`, `error` may say what the server last answered. */
  readonly connection: "connecting" | "live" | "reconnecting" | "refused" | "closed";
  readonly error: Problem | null;
  readonly seat: Side | null;
  /** The whole log so far, each event once and in order. */
  readonly events: readonly GameEvent[];
  readonly prompt: Prompt | null;
  readonly hold: boolean;
  readonly sealed: NonNullable<Update["sealed"]> | null;
  readonly voided: NonNullable<Update["voided"]> | null;
  /** The answer that has been given to the open prompt, until the server has stored or refused it. */
  readonly pending: Answer | null;
  readonly clockEndsAt: number | null;
  readonly table: Table | null;
  /** From when each absent manager's game may be claimed, or his seat given to the computer. */
  readonly claimableAt: BySide<number | null>;
  readonly chat: readonly ChatLine[];
}

export const FIRST_VIEW: GameView = {
  connection: "connecting",
  error: null,
  seat: null,
  events: [],
  prompt: null,
  hold: false,
  sealed: null,
  voided: null,
  pending: null,
  clockEndsAt: null,
  table: null,
  claimableAt: { visitor: null, home: null },
  chat: [],
};

/** Drops repeats. Null means that events are missing before these. */
export function withUpdate(view: GameView, update: Update, now: number): GameView | null {
  const have = view.events.length;
  if ((update.events[0]?.seq ?? 0) > have + 1) return null;
  // An update that ends before our last event carries a prompt that has since been answered.
  if ((update.events.at(-1)?.seq ?? have) < have) return view;
  const fresh = update.events.filter((event) => event.seq > have);
  return {
    ...view,
    events: fresh.length > 0 ? [...view.events, ...fresh] : view.events,
    prompt: update.prompt,
    hold: update.hold === true,
    sealed: update.sealed ?? null,
    voided: update.voided ?? null,
    pending: update.prompt?.id === view.prompt?.id ? view.pending : null,
    clockEndsAt: update.clockMs === undefined ? null : now + update.clockMs,
  };
}

export function withTable(view: GameView, table: Table, now: number): GameView {
  const at = ({ graceMs }: Presence): number | null => (graceMs === null ? null : now + graceMs);
  return { ...view, table, claimableAt: { visitor: at(table.presence.visitor), home: at(table.presence.home) } };
}

export function withChat(view: GameView, lines: readonly ChatLine[]): GameView {
  const byId = new Map([...view.chat, ...lines].map((line) => [line.id, line]));
  return byId.size === view.chat.length ? view : { ...view, chat: [...byId.values()].sort((a, b) => a.id - b.id) };
}
