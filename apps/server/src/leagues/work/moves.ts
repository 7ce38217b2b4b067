/** The picks, keepers and answers to trades that are the computer's to give. */
import {
  chooseKeepers,
  choosePick,
  isComputers,
  nextGameOf,
  onTheClock,
  pickDue,
  teamOf,
} from "@hotcorner/competition";
import { wantsTrade, whyNotPick, type League, type TeamId, type Trade } from "@hotcorner/competition";
import { secretsOf, type LeagueSnapshot } from "../stored/secrets";
import type { TaskContext, CommandBatch } from "./command-batch";

/** Few enough that a league's other commands soon have their turn. */
const PICKS_AT_ONCE = 25;

/** The pick that no manager is to make, and what makes it. */
function pickToMake(
  league: LeagueSnapshot,
  clockHasRunOut: boolean,
): { teamId: TeamId; by: "computer" | "clock" | "queue" } | null {
  const { state } = league;
  const teamId = onTheClock(state);
  if (teamId === null) return null;
  const automatic = secretsOf(league, teamId).autoPick ? ({ teamId, by: "queue" } as const) : null;
  return pickDue(state, clockHasRunOut ? (state.draft?.deadline ?? 0) : 0) ?? automatic;
}

/** No roster changes in the middle of a game, so an offer waits for that to end. */
function tradeToAnswer(league: League): Trade | undefined {
  return league.trades.find(
    ({ from, to, status }) =>
      status === "proposed" &&
      isComputers(teamOf(league, to)) &&
      ![from, to].some((id) => nextGameOf(league, id)?.gameId),
  );
}

export function hasMovesDue(league: LeagueSnapshot, clockHasRunOut: boolean): boolean {
  return pickToMake(league, clockHasRunOut) !== null || tradeToAnswer(league.state) !== undefined;
}

/** Whoever makes a manager's pick for him takes the first in his queue that he may have. */
export function makeDueMoves(batch: CommandBatch, { secrets, clockHasRunOut }: TaskContext): void {
  for (let picks = 0; picks < PICKS_AT_ONCE; picks++) {
    const league = { state: batch.state, secrets };
    const due = pickToMake(league, clockHasRunOut && picks === 0);
    if (!due) break;
    const queued = secretsOf(league, due.teamId).queue.find((cardId) => whyNotPick(league.state, cardId) === null);
    batch.issue({ type: "pick", by: due.by, cardId: queued ?? choosePick(league.state, due.teamId) });
  }
  for (let trade; (trade = tradeToAnswer(batch.state));) {
    const answer = { by: "computer", tradeId: trade.tradeId } as const;
    const made = wantsTrade(batch.state, trade) && batch.attempt({ type: "acceptTrade", ...answer }).ok;
    if (!made) batch.issue({ type: "refuseTrade", ...answer });
  }
}

/** For each team that has named none. */
export function nameKeepers(batch: CommandBatch): void {
  for (const { teamId } of batch.state.teams.filter(({ keepers }) => keepers === null)) {
    batch.attempt({ type: "keep", by: "computer", teamId, cardIds: chooseKeepers(batch.state, teamId) });
  }
}
