import type { PushNotice } from "@hotcorner/protocol";
import { bySide, opponent, SIDES, type Side } from "@hotcorner/rules";
import { inningName, titleInGame } from "@hotcorner/scorebook";
import { z } from "zod";
import { NOTICE_LIFE_MS, PUSH_TO_SEAT, seatTakenPush, type SeatPush } from "../managers/push-topic";
import type { OutboxMessage } from "../store/stream-records";
import { clockEnd } from "./clock";
import type { GameEdit } from "./game-edit";
import type { HostedGame, Presence } from "./presence";
import type { Snapshot } from "./secrets";

type WatchedGame = HostedGame & { readonly presence: Presence };

/** `remindedAt` tells this turn from a later one. */
export const TURN_REMINDER = {
  name: "turnReminder",
  body: z.object({ gameId: z.string(), side: z.enum(SIDES), remindedAt: z.int(), clock: z.boolean() }),
};

/** So that a phone that was locked for a moment, between two batters, is left in peace. */
const AWAY_MS = 60_000;
/** A shorter clock would run out too soon after the first notice to need a second. */
const WARNED_CLOCK_MS = 60 * 60 * 1000;

/** When the last fifth of a long clock begins. Null for a short one. */
export function warningTime({ startedAt, endsAt }: { startedAt: number; endsAt: number }): number | null {
  return endsAt - startedAt < WARNED_CLOCK_MS ? null : endsAt - (endsAt - startedAt) / 5;
}

function noticeAbout({ state }: Snapshot, title: string): PushNotice {
  const { fixture, score, inning, half } = state;
  const clubs = bySide((side) => titleInGame(fixture.clubs, side));
  const body =
    state.phase === "lineups" || inning === 0
      ? `${clubs.visitor} at ${clubs.home}`
      : `${clubs.visitor} ${score.visitor}, ${clubs.home} ${score.home}. ${inningName(inning, half)}.`;
  return { title, body, path: `/g/${fixture.gameId}` };
}

/** He is reminded once, and not again until he has answered a prompt himself. */
export function needsReminding({ secrets }: Snapshot, presence: Presence, side: Side): boolean {
  return (
    secrets.options.pace === "slow" && secrets.seats[side].remindedAt === undefined && presence.anywhere(side) === 0
  );
}

/** Ends a write: the push notices for managers who are away, where `waiting` are those who owe a decision. */
export function remind(edit: GameEdit<WatchedGame>, waiting: readonly Side[]): OutboxMessage[] {
  const { game, state, seatTaken, now } = edit;
  const { outbox } = game.services;
  const messages: OutboxMessage[] = [];
  const maker = seatTaken && opponent(seatTaken.seat as Side);
  if (maker && game.presence.anywhere(maker) === 0) {
    const offer = edit.secrets.options.opponent === "anyone" ? "challenge" : "invite";
    const notice = noticeAbout(edit, `${state.seats[opponent(maker)]?.name} took your ${offer}`);
    messages.push(outbox.reminder(PUSH_TO_SEAT, seatTakenPush(game.id, seatTaken, notice, now), now));
  }
  for (const side of waiting.filter((each) => needsReminding(edit, game.presence, each))) {
    const turn = { gameId: game.id, side, remindedAt: state.seq };
    const warnAt = edit.secrets.clock && warningTime(edit.secrets.clock);
    edit.keepFor(side, { remindedAt: state.seq });
    if (side !== maker) messages.push(outbox.reminder(TURN_REMINDER, { ...turn, clock: false }, now + AWAY_MS));
    if (warnAt !== null) messages.push(outbox.reminder(TURN_REMINDER, { ...turn, clock: true }, warnAt));
  }
  return messages;
}

/** Null if he has come back, or the game no longer waits for him. */
export function turnPush(
  game: WatchedGame,
  { side, remindedAt, clock }: z.infer<typeof TURN_REMINDER.body>,
): SeatPush | null {
  const { secrets, waiting, presence, services } = game;
  if (secrets.seats[side].remindedAt !== remindedAt || !waiting.includes(side) || presence.anywhere(side) > 0)
    return null;
  const against = secrets.seats[opponent(side)].name ?? "the computer";
  const notice = noticeAbout(
    game,
    clock ? `Your clock is running out against ${against}` : `Your turn against ${against}`,
  );
  const expiresAt = (clock ? clockEnd(secrets, services.uptime) : null) ?? services.now() + NOTICE_LIFE_MS;
  return { streamId: game.id, seat: side, notice, expiresAt };
}
