import type { ClubTag, GameSummary, ManagerTag } from "@hotcorner/protocol";
import { tableOptions } from "@hotcorner/protocol/schemas";
import {
  bySide,
  SIDES,
  type BySide,
  type Club,
  type EventOf,
  type GameState,
  type Origin,
  type Side,
} from "@hotcorner/rules";
import { z } from "zod";
import { parseJson, readStored } from "../errors/read-stored";
import type { ListedRow } from "../store/listing-store";
import type { Listing } from "../store/stream-records";
import { bothSeated, type Snapshot } from "./secrets";

export function pairOf<T>(schema: z.core.$ZodType<T>): z.ZodType<BySide<T>> {
  return z.object({ visitor: schema, home: schema });
}

export function clubTag({ id, year, name, custom }: Club): ClubTag {
  return { id, year, name, custom: custom === true };
}

function managerTag(state: GameState, side: Side): ManagerTag | null {
  const seat = state.seats[side];
  return seat && { name: seat.name, computer: seat.computer };
}

function originTag({ gameId, seq, play }: Origin): GameSummary["origin"] {
  return { gameId, seq, ...(play && { play }) };
}

export function summaryOf(created: EventOf<"GameCreated">, { state, secrets }: Snapshot): GameSummary {
  const unfinished = bothSeated(state) ? "live" : "open";
  return {
    gameId: created.gameId,
    status: state.result ? "over" : unfinished,
    createdAt: created.createdAt ?? "",
    clubs: bySide((side) => clubTag(created.clubs[side])),
    managers: bySide((side) => managerTag(state, side)),
    switches: created.switches,
    setting: created.setting ?? {},
    options: secrets.options,
    inning: state.inning,
    half: state.half,
    score: state.score,
    result: state.result,
    series: created.series ?? null,
    origin: created.origin ? originTag(created.origin) : null,
    rematchOf: secrets.rematchOf,
  };
}

/** Before both have sat down, the lobby shows only a challenge that is still open. */
export function listingFrom(summary: GameSummary, advertised: boolean): Listing {
  const { status, options, managers, result, origin } = summary;
  const begun = managers.visitor !== null && managers.home !== null;
  const winner = result?.winner ?? null;
  const against = SIDES.some((side) => managers[side]?.computer) ? "computer" : "people";
  const listed = begun ? options.listed && result?.reason !== "abandoned" : status === "open" && advertised;
  return { status, listed, winner, countsAs: winner && !origin ? against : null, summary };
}

/** A league's game that the computer played out for both sides is in nobody's own record. */
export function gameListing(created: EventOf<"GameCreated">, snapshot: Snapshot): Listing {
  const { state, secrets } = snapshot;
  const listing = listingFrom(summaryOf(created, snapshot), secrets.advertised);
  const unmanaged = SIDES.every((side) => state.seats[side]?.computer || state.standIns[side]);
  return created.series?.league !== undefined && unmanaged ? { ...listing, countsAs: null } : listing;
}

export function listingChanged(before: GameState, after: GameState): boolean {
  return (
    before.half !== after.half ||
    before.inning !== after.inning ||
    before.result !== after.result ||
    SIDES.some((side) => before.score[side] !== after.score[side] || before.seats[side] !== after.seats[side])
  );
}

/** What the summaries of games and of series have in common. */
export const summaryFields = {
  status: z.enum(["open", "live", "over"]),
  createdAt: z.string(),
  clubs: pairOf(z.object({ id: z.string(), year: z.number(), name: z.string(), custom: z.boolean() })),
  managers: pairOf(z.object({ name: z.string(), computer: z.boolean() }).nullable()),
  options: tableOptions,
};

export const gameSummary: z.ZodType<GameSummary> = z.object({
  gameId: z.string(),
  ...summaryFields,
  switches: z.record(z.string(), z.boolean()) as z.ZodType as z.ZodType<GameSummary["switches"]>,
  setting: z.object({
    season: z.int().optional(),
    park: z.looseObject({ id: z.string(), name: z.string().optional(), runs: z.number() }).optional(),
  }),
  inning: z.int(),
  half: z.enum(["top", "bottom"]),
  score: pairOf(z.int()),
  result: z
    .object({ reason: z.enum(["played", "resigned", "claimed", "abandoned"]), winner: z.enum(SIDES).nullable() })
    .nullable(),
  series: z.object({ id: z.string(), game: z.int(), league: z.string().optional() }).nullable(),
  origin: z.object({ gameId: z.string(), seq: z.int(), play: z.int().optional() }).nullable(),
  rematchOf: z.string().nullable(),
});

export function summaryIn({ stream_id, summary }: ListedRow): GameSummary {
  const what = `the summary of game ${stream_id}`;
  return readStored(gameSummary, parseJson(summary, what), what);
}
