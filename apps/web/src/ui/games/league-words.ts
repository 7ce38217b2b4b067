import type { LeagueStatus } from "@hotcorner/competition";
import type { LeagueTurn, MyLeague } from "@hotcorner/protocol";
import { leaguePath } from "../../session/links";

const STAGES: Readonly<Record<LeagueStatus, string>> = {
  forming: "Forming",
  drafting: "Drafting",
  season: "Regular season",
  playoffs: "Play-offs",
  over: "Season over",
};

export function stageInBrief(status: LeagueStatus): string {
  return STAGES[status];
}

export const TURN_LABELS: Readonly<Record<LeagueTurn, string>> = {
  pick: "Your pick",
  game: "Your game is ready",
  trade: "Trade offered",
  keepers: "Choose your keepers",
  approval: "Trade to approve",
};

/** The page where he can do what the league waits for. */
export function turnPath({ leagueId }: MyLeague, turn: LeagueTurn | undefined): string {
  return leaguePath(leagueId) + (turn === "trade" || turn === "approval" ? "/trades" : "");
}
