import { isComputers, onTheClock, teamOf, type League, type TeamId } from "@hotcorner/competition";
import { z } from "zod";
import { warningTime } from "../games/reminders";
import { NOTICE_LIFE_MS, PUSH_TO_SEAT, type SeatPush } from "../managers/push-topic";
import type { OutboxMessage } from "../store/stream-records";
import type { Services } from "../streams/services";
import { clockEnd, stageOf } from "./clock";
import type { LeagueEdit } from "./league-edit";
import type { LeagueSnapshot } from "./stored/secrets";

/** `stage` is the pick or round that it is about. With `endsAt`, it warns of that deadline. */
export const LEAGUE_REMINDER = {
  name: "leagueReminder",
  body: z.object({ leagueId: z.string(), stage: z.string(), endsAt: z.number().nullable() }),
};

/** One who is in the draft room will mostly have picked by then. */
const PICK_MS = 30_000;

function pushTo(league: League, seat: TeamId, title: string, section: string, expiresAt: number): SeatPush {
  const { competitionId: streamId, name } = league;
  return { streamId, seat, notice: { title, body: name, path: `/l/${streamId}${section}` }, expiresAt };
}

/** The managers whom the present pick or round waits for. */
function awaited(league: League): TeamId[] {
  const picking = onTheClock(league);
  const unplayed = league.games.filter(({ round, result }) => round === league.round?.number && result === null);
  const teams = picking
    ? [picking]
    : unplayed.flatMap(({ visitor, home, asked }) => [visitor, home].filter((each) => !asked.includes(each)));
  return [...new Set(teams)].filter((teamId) => !isComputers(teamOf(league, teamId)));
}

/** The push notices that follow from a write: a pick, a trade offered, a deadline near. */
export function remindersAfter(before: LeagueSnapshot, edit: LeagueEdit): OutboxMessage[] {
  const { id: leagueId, state, secrets, events, now } = edit;
  const { outbox } = edit.services;
  const stage = stageOf(state);
  const messages = events.flatMap((event) => {
    if (event.type !== "TradeProposed" || isComputers(teamOf(state, event.to))) return [];
    const push = pushTo(
      state,
      event.to,
      `A trade offer from ${teamOf(state, event.from).name}`,
      "/trades",
      now + NOTICE_LIFE_MS,
    );
    return outbox.reminder(PUSH_TO_SEAT, push, now);
  });
  if (state.status === "drafting" && stage !== stageOf(before.state) && awaited(state).length > 0) {
    messages.push(outbox.reminder(LEAGUE_REMINDER, { leagueId, stage, endsAt: null }, now + PICK_MS));
  }
  const { clock } = secrets;
  const warnAt = clock && clock !== before.secrets.clock && awaited(state).length > 0 ? warningTime(clock) : null;
  if (clock && warnAt !== null)
    messages.push(outbox.reminder(LEAGUE_REMINDER, { leagueId, stage, endsAt: clock.endsAt }, warnAt));
  return messages;
}

/** None if the league has moved on, or the deadline has. */
export function leaguePushes(
  { state, secrets: { clock } }: LeagueSnapshot,
  { stage, endsAt }: z.infer<typeof LEAGUE_REMINDER.body>,
  { uptime, now }: Services,
): SeatPush[] {
  if (stage !== stageOf(state) || (endsAt !== null && endsAt !== clock?.endsAt)) return [];
  const drafting = state.status === "drafting";
  const warning = drafting ? "Your pick's clock is running out" : "The deadline for your games is near";
  const expiresAt = clockEnd(clock, uptime) ?? now() + NOTICE_LIFE_MS;
  const title = endsAt === null ? "It is your pick" : warning;
  return awaited(state).map((teamId) => pushTo(state, teamId, title, drafting ? "/draft" : "", expiresAt));
}
