import type { MyGame, MyLeague, MySeries } from "@hotcorner/protocol";
import { gameStage, standing } from "@hotcorner/scorebook/summaries";
import { html, type TemplateResult } from "lit";
import { pagePath } from "../../session/links";
import { useInThisTab } from "../../session/seats";
import { gameRow, scoreRow } from "./game-row";
import { leagueRow } from "./league-row";
import { lengthInBrief } from "./terms";

export interface MyRow {
  readonly key: string;
  readonly over: boolean;
  readonly myTurn: boolean;
  /** ISO 8601. */
  readonly activeAt: string;
  readonly row: TemplateResult;
}

function turnOf(game: MyGame | undefined): unknown {
  if (game?.myTurn) return html`<span class="badge live">Your turn</span>`;
  return game?.status === "live" ? html`<span class="badge">Their turn</span>` : "";
}

function verdictOf(winner: string | null | undefined, seat: string): unknown {
  return winner ? html`<span class="badge">${winner === seat ? "Won" : "Lost"}</span>` : "";
}

/** A rematch that was withdrawn or declined was never a game. */
function isLapsedOffer({ rematchOf, inning, result }: MyGame): boolean {
  return rematchOf !== null && inning === 0 && result?.reason === "abandoned";
}

function myGameRow(game: MyGame): MyRow {
  const { gameId, seat, myTurn, activeAt, rematchOf, status } = game;
  const offer = status === "open" && rematchOf;
  const note = html`${verdictOf(game.result?.winner, seat)}${turnOf(game)}
  ${offer ? "Rematch offered" : gameStage(game)}${game.series?.league && ` · ${game.series.league}`}`;
  // An offer is answered at the finished game: to open the rematch itself is to accept it.
  const row =
    offer && myTurn ? gameRow({ ...game, gameId: offer }, note) : gameRow(game, note, () => useInThisTab(gameId, seat));
  return { key: gameId + seat, over: status === "over", myTurn, activeAt, row };
}

function mySeriesRow(series: MySeries, games: readonly MyGame[]): MyRow {
  const { seriesId, seat, status } = series;
  const own = games.filter((game) => game.series?.id === seriesId);
  const now = own.filter((game) => game.gameId === series.currentGameId);
  const game = now.find(({ myTurn }) => myTurn) ?? now[0];
  const note = html`${verdictOf(series.winner, seat)}${turnOf(game)} Series · ${lengthInBrief(series.length)} ·
  ${game?.series ? `Game ${game.series.game}` : standing(series)}`;
  const opened = (): void => useInThisTab(seriesId, seat);
  return {
    key: seriesId + seat,
    over: status === "over",
    myTurn: game?.myTurn ?? false,
    activeAt: own.reduce((latest, { activeAt }) => (activeAt > latest ? activeAt : latest), series.createdAt),
    row: scoreRow({ ...series, path: pagePath("series", seriesId), score: series.wins, note, opened }),
  };
}

function myLeagueRow(league: MyLeague): MyRow {
  const { leagueId, status, myTurn, createdAt } = league;
  return { key: leagueId, over: status === "over", myTurn, activeAt: createdAt, row: leagueRow(league) };
}

/** His turns first, then what is unfinished, then the past, each from the latest. A series stands for its games. */
export function myRows(games: readonly MyGame[], series: readonly MySeries[], leagues: readonly MyLeague[]): MyRow[] {
  const listed = new Set(series.map(({ seriesId }) => seriesId));
  const single = games.filter((game) => !isLapsedOffer(game) && !(game.series && listed.has(game.series.id)));
  const rows = [
    ...single.map(myGameRow),
    ...series.map((each) => mySeriesRow(each, games)),
    ...leagues.map(myLeagueRow),
  ];
  const rank = ({ myTurn, over }: MyRow): number => (myTurn ? 0 : over ? 2 : 1);
  return [...new Map(rows.map((row) => [row.key, row])).values()].sort(
    (a, b) => rank(a) - rank(b) || b.activeAt.localeCompare(a.activeAt),
  );
}
