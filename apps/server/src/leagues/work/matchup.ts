import { dealGame } from "@hotcorner/cards";
import { gamePlans, type DueGame } from "@hotcorner/competition";
import type { GamePlan } from "@hotcorner/manager";
import type { BySide } from "@hotcorner/rules";
import { accepted } from "../../errors/refusal";
import type { Matchup } from "../../games/opening";
import { secretsOf, type LeagueSnapshot } from "../stored/secrets";

/** A game is dealt and planned alike whether it is to be played or simulated. */
export function matchupOf(league: LeagueSnapshot, due: DueGame): { matchup: Matchup; plans: BySide<GamePlan> } {
  const { state } = league;
  const { deal } = accepted(dealGame(due.clubs, due.rules));
  return {
    matchup: {
      ...deal,
      status: due.status,
      soFar: due.soFar,
      series: { id: state.competitionId, game: due.number, league: state.name },
    },
    plans: gamePlans(state, due, deal.switches.dh, (teamId) => secretsOf(league, teamId).instructions),
  };
}
