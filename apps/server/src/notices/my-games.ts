import type { HeldSeat, ManagerRecord, Me, MyGame, MySeries, PastGames, WonLost } from "@hotcorner/protocol";
import type { Side } from "@hotcorner/rules";
import { seriesSummaryIn } from "../competitions/series-summary";
import { readable } from "../errors/read-stored";
import { summaryIn } from "../games/summary";
import { leaguesIn } from "../leagues/stored/listing";
import { hashOf } from "../runtime/tokens";
import type { RecordRow, SeatedRow } from "../store/listing-store";
import type { Store } from "../store/store";

const MOST_UNFINISHED = 500;
const FINISHED_AT_ONCE = 50;

export function gamesIn(rows: readonly SeatedRow[]): MyGame[] {
  return readable(
    rows.filter(({ kind }) => kind === "game"),
    (row) => ({
      ...summaryIn(row),
      seat: row.seat as Side,
      myTurn: row.waiting.split(",").includes(row.seat),
      activeAt: new Date(row.active_at).toISOString(),
    }),
  );
}

export function seriesIn(rows: readonly SeatedRow[]): MySeries[] {
  return readable(
    rows.filter(({ kind }) => kind === "competition"),
    (row) => ({ ...seriesSummaryIn(row), seat: row.seat as Side }),
  );
}

function wonLost(rows: readonly RecordRow[]): WonLost {
  const wins = rows.reduce((sum, row) => sum + row.wins, 0);
  return { wins, losses: rows.reduce((sum, row) => sum + row.games, 0) - wins };
}

async function recordOf(store: Store, managerId: string): Promise<ManagerRecord> {
  const rows = await store.listings.recordOf(managerId);
  return { ...wonLost(rows), againstComputer: wonLost(rows.filter(({ counts_as }) => counts_as === "computer")) };
}

/** `before` is a time and an id, with a hyphen between. */
export async function pastGames(store: Store, managerId: string, before?: string): Promise<PastGames> {
  const cursor =
    before === undefined ? undefined : { createdAt: parseInt(before), id: before.slice(before.indexOf("-") + 1) };
  const rows = await store.listings.ofManager(managerId, "game", true, FINISHED_AT_ONCE + 1, cursor);
  // The two seats of one game stay on one page.
  const page = rows.filter(({ stream_id }) => stream_id !== rows[FINISHED_AT_ONCE]?.stream_id);
  const last = page.length < rows.length ? page.at(-1) : undefined;
  return { games: gamesIn(page), olderGames: last ? `${last.created_at}-${last.stream_id}` : null };
}

export async function me(store: Store, { managerId, name }: Pick<Me, "managerId" | "name">): Promise<Me> {
  // Unfinished ones are read first, so that one which ends meanwhile is found twice and not never.
  const unfinished = gamesIn(await store.listings.ofManager(managerId, "game", false, MOST_UNFINISHED));
  const past = await pastGames(store, managerId);
  const going = seriesIn(await store.listings.ofManager(managerId, "competition", false, MOST_UNFINISHED));
  const over = seriesIn(await store.listings.ofManager(managerId, "competition", true, FINISHED_AT_ONCE));
  const playing = leaguesIn(await store.listings.ofManager(managerId, "league", false, MOST_UNFINISHED));
  const ended = leaguesIn(await store.listings.ofManager(managerId, "league", true, MOST_UNFINISHED));
  return {
    managerId,
    name,
    record: await recordOf(store, managerId),
    games: [...unfinished.filter(({ gameId }) => !past.games.some((game) => game.gameId === gameId)), ...past.games],
    olderGames: past.olderGames,
    series: [...going.filter(({ seriesId }) => !over.some((series) => series.seriesId === seriesId)), ...over],
    leagues: [...playing.filter(({ leagueId }) => !ended.some((league) => league.leagueId === leagueId)), ...ended],
  };
}

/** For a program that keeps its seats' tokens. */
export async function gamesOfSeats(store: Store, seats: readonly HeldSeat[]): Promise<MyGame[]> {
  const rows = await store.listings.seatsIn(seats.map(({ gameId }) => gameId));
  const managers = await store.managers.byKeys(seats.map(({ token }) => hashOf(token)));
  const held = seats.flatMap(({ gameId, token }) => {
    const hash = hashOf(token);
    const managerId = managers.find(({ keyHash }) => keyHash === hash)?.managerId;
    return rows.filter((row) => row.stream_id === gameId && (row.token_hash === hash || row.manager_id === managerId));
  });
  return gamesIn(held);
}
