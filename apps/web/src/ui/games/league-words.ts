import type { LeagueTurn, MyLeague } from "@hotcorner/protocol";
import { leaguePath } from "../../session/links";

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
