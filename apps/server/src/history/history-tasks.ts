import type {
  HistoryReply,
  RealGameListing,
  RealGameReply,
  RealSeasonQuery,
  RealSeasonReply,
  Refused,
  Reply,
} from "@hotcorner/protocol";
import { howToImport, playedBy, replayOf, takeOver, type TakeOverChoice } from "@hotcorner/retrosheet/history";
import { RETROSHEET_NOTICE as notice } from "@hotcorner/scorebook";
import { library } from "../clubs/worker-library";
import { history } from "./worker-history";

function unknownGame(gameId: string): Refused {
  return { ok: false, error: { code: "unknown_game", message: history.whyMissing(gameId) } };
}

export function historyShelf(): HistoryReply {
  return { seasons: history.seasons(), moments: history.famousMoments(), notice };
}

function seriesIn(games: readonly RealGameListing[]): RealSeasonReply["series"] {
  const all = new Map<string, { name: string; games: RealGameListing[] }>();
  for (const game of games) {
    if (!game.series) continue;
    const key = [game.series.name, game.clubs.visitor.code, game.clubs.home.code].sort().join();
    const series = all.get(key) ?? { name: game.series.name, games: [] };
    series.games.push(game);
    all.set(key, series);
  }
  return [...all.values()];
}

export function realSeason({
  year,
  club,
  date,
}: RealSeasonQuery & { readonly year: number }): Reply<{ readonly season: RealSeasonReply }> {
  const imported = history.games(year);
  const all = imported.map(({ listing }) => listing);
  const dates = [...new Set(all.map((game) => game.date))];
  if (dates.length === 0)
    return { ok: false, error: { code: "not_found", message: `No game of ${year} is here. ${howToImport(year)}` } };
  const day = date ?? (club === undefined ? dates[0] : undefined);
  const games = (club === undefined ? imported : imported.filter(playedBy(club)))
    .map(({ listing }) => listing)
    .filter((game) => day === undefined || game.date === day);
  const named = new Map(all.flatMap(({ clubs }) => [clubs.visitor, clubs.home]).map((each) => [each.code, each]));
  const clubs = [...named.values()].sort((a, b) => a.name.localeCompare(b.name, "en"));
  return { ok: true, season: { year, clubs, dates, games, series: seriesIn(all), notice } };
}

export function realGame(gameId: string): Reply<{ readonly real: RealGameReply }> {
  const found = history.game(gameId);
  if (!found) return unknownGame(gameId);
  const replay = replayOf(library, found.open());
  if (!replay.ok) return replay;
  return { ok: true, real: { game: found.listing, events: replay.events, unplayable: replay.unplayable, notice } };
}

export function realMatchup({
  gameId,
  ...choice
}: TakeOverChoice & { readonly gameId: string }): ReturnType<typeof takeOver> | Refused {
  const found = history.game(gameId);
  return found ? takeOver(library, found.open(), choice) : unknownGame(gameId);
}
