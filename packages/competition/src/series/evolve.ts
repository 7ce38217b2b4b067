import { playerOf, SIDES } from "@hotcorner/rules";
import { afterGame } from "../games/due-game";
import type { GameReport } from "../games/report";
import { gameOf, resultOf, UNPLAYED, withGame, withScheduled, withTeam } from "../games/state";
import type { SeriesEvent } from "./events";
import type { Series } from "./series";

export type SeriesCreated = Extract<SeriesEvent, { type: "CompetitionCreated" }>;

export function createdSeries({ type, format, teams, ...setup }: SeriesCreated): Series {
  return { ...setup, teams: teams.map((team) => ({ ...team, ...UNPLAYED, manager: null })), games: [], ended: null };
}

function recorded(series: Series, number: number, report: GameReport): Partial<Series> {
  const game = gameOf(series, number);
  const teams = series.teams.map((team) => {
    const side = SIDES.find((each) => game[each] === team.teamId);
    return side ? { ...team, ...afterGame(team, game, report, side, (id) => playerOf(team.club, id).name) } : team;
  });
  return { ...withGame(series, number, { result: resultOf(game, report) }), teams };
}

function changeBy(series: Series, event: SeriesEvent): Partial<Series> {
  switch (event.type) {
    case "CompetitionCreated":
      return {};
    case "GamesScheduled":
      return withScheduled(
        series,
        event.games.map((game) => ({ ...game, gameId: null, result: null })),
      );
    case "ManagerSeated":
      return withTeam(series, event.teamId, { manager: { name: event.name, computer: event.computer } });
    case "GameOpened":
      return withGame(series, event.number, { gameId: event.gameId });
    case "GameRecorded":
      return recorded(series, event.number, event.report);
    case "CompetitionEnded":
      return { ended: { reason: event.reason, winner: event.winner } };
  }
}

export function evolveSeries(series: Series, event: SeriesEvent): Series {
  return { ...series, ...changeBy(series, event), seq: event.seq };
}
