import type { Trade } from "@hotcorner/competition";
import type { LeagueState } from "../data/league-state";

/** The open trades that wait for this visitor's answer, as a manager or as the commissioner. */
export function offersForHim(league: LeagueState): Trade[] {
  return league.view.trades.filter(({ status, to }) =>
    status === "accepted" ? league.place.commissioner : league.holds(to),
  );
}
