import { allSeated, nextGameOf, teamOf, type Series } from "@hotcorner/competition";
import type { SeriesSummary } from "@hotcorner/protocol";
import { bySide, SIDES, type Side } from "@hotcorner/rules";
import { z } from "zod";
import { parseJson, readStored } from "../errors/read-stored";
import { clubTag, pairOf, summaryFields } from "../games/summary";
import type { ListedRow } from "../store/listing-store";
import type { Listing } from "../store/stream-records";
import type { CompetitionSecrets } from "./secrets";

/** A series' teams have sides for ids. */
export interface SeriesSnapshot {
  readonly state: Series;
  readonly secrets: CompetitionSecrets;
}

export function seriesSummaryOf({ state, secrets }: SeriesSnapshot): SeriesSummary {
  const unfinished = allSeated(state) ? "live" : "open";
  return {
    seriesId: state.competitionId,
    status: state.ended ? "over" : unfinished,
    createdAt: state.createdAt,
    length: state.plan.length,
    limitPlayingTime: state.limitPlayingTime,
    clubs: bySide((side) => clubTag(teamOf(state, side).club)),
    managers: bySide((side) => teamOf(state, side).manager),
    options: secrets.options,
    currentGameId: nextGameOf(state, "home")?.gameId ?? null,
    wins: bySide((side) => teamOf(state, side).standing.wins),
    winner: (state.ended?.winner ?? null) as Side | null,
    calledOff: state.ended?.reason === "calledOff",
    callOffOfferedBy: secrets.callOffOfferedBy as Side | null,
  };
}

export function seriesListing(snapshot: SeriesSnapshot): Listing {
  const summary = seriesSummaryOf(snapshot);
  return { status: summary.status, listed: false, winner: summary.winner, countsAs: null, summary };
}

const seriesSummary: z.ZodType<SeriesSummary> = z.object({
  seriesId: z.string(),
  ...summaryFields,
  length: z.union([z.object({ bestOf: z.literal([3, 5, 7]) }), z.object({ games: z.int() })]),
  limitPlayingTime: z.boolean(),
  currentGameId: z.string().nullable(),
  wins: pairOf(z.int()),
  winner: z.enum(SIDES).nullable(),
  calledOff: z.boolean(),
  callOffOfferedBy: z.enum(SIDES).nullable(),
});

export function seriesSummaryIn({ stream_id, summary }: ListedRow): SeriesSummary {
  const what = `the summary of series ${stream_id}`;
  return readStored(seriesSummary, parseJson(summary, what), what);
}
