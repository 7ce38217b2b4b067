import { dealGame } from "@hotcorner/cards";
import { seriesAvailability, teamOf } from "@hotcorner/competition";
import type { SeriesView } from "@hotcorner/protocol";
import { bySide, playerOf, type Side } from "@hotcorner/rules";
import { sortedTotals, tellStatus } from "@hotcorner/scorebook";
import { readable } from "../errors/read-stored";
import { accepted } from "../errors/refusal";
import { summaryIn } from "../games/summary";
import type { Competitions } from "./competitions";
import { seriesSummaryOf } from "./series-summary";

/** It counts every game that had ended when it was asked for, and names the next. */
export async function seriesView(competitions: Competitions, seriesId: string): Promise<SeriesView> {
  const { state, secrets } = await competitions.readSettled(seriesId);
  const opened = state.games.filter(({ gameId }) => gameId !== null);
  const rows = await competitions.services.store.listings.byIds(opened.flatMap(({ gameId }) => gameId ?? []));
  const summaries = readable(rows, summaryIn);
  const clubs = bySide((side) => teamOf(state, side).club);
  const { switches, setting = {} } = accepted(dealGame(clubs, state.rules)).deal;
  const status = bySide((side) => seriesAvailability(state, side));
  return {
    ...seriesSummaryOf({ state, secrets }),
    rules: state.rules,
    switches,
    setting,
    games: (state.ended ? opened : state.games).map(({ number, home, gameId, result }) => ({
      number,
      host: home as Side,
      game: summaries.find((summary) => summary.gameId === gameId) ?? null,
      winner: (result?.winner ?? null) as Side | null,
    })),
    availability: bySide((side) => tellStatus(status[side])),
    names: bySide((side) =>
      Object.fromEntries(Object.keys(status[side]).map((id) => [id, playerOf(clubs[side], id).name])),
    ),
    totals: bySide((side) => sortedTotals(teamOf(state, side).totals)),
  };
}
