import { BATTING_COUNTS, PITCHING_COUNTS } from "@hotcorner/scorebook";
import { LEADER_CATEGORIES, leadersIn } from "@hotcorner/scorebook/leaders";
import type { RunningTotals } from "@hotcorner/scorebook";
import type { StatLine } from "@hotcorner/scorebook/leaders";
import type { TeamId } from "../games/state";
import type { CardId } from "../league/cards";
import { cardOf, type League, type LeagueTeam } from "../league/state";
import type { LeadersView, PlayerName, Stage, StatisticsView } from "./shapes";

function totalsOf(team: LeagueTeam, stage: Stage): RunningTotals {
  return stage === "season" ? team.totals : team.playoffTotals;
}

/** For every player of these teams, or for one. */
export function statisticsOf(teams: readonly LeagueTeam[], stage: Stage, cardId?: CardId): StatisticsView {
  const rows = <Line extends { id: string }>(
    linesOf: (totals: RunningTotals) => ReadonlyMap<string, Line>,
  ): (Omit<Line, "id"> & { cardId: CardId; teamId: TeamId })[] =>
    teams.flatMap((team) =>
      [...linesOf(totalsOf(team, stage)).values()]
        .filter(({ id }) => cardId === undefined || id === cardId)
        .map(({ id, ...line }) => ({ cardId: id, teamId: team.teamId, ...line })),
    );
  return {
    batters: rows(({ batting }) => batting).sort((a, b) => b.PA - a.PA),
    pitchers: rows(({ pitching }) => pitching).sort((a, b) => b.outs - a.outs),
  };
}

export function statisticsView(league: League, stage: Stage = "season"): StatisticsView {
  return statisticsOf(league.teams, stage);
}

interface Contender extends PlayerName {
  teamId: TeamId;
  batting: StatLine;
  pitching: StatLine;
}

function added(counts: readonly string[], earlier: StatLine, line: object): StatLine {
  const more = line as StatLine;
  if (!("G" in earlier)) return more;
  return Object.fromEntries([...counts, "G"].map((name) => [name, (earlier[name] ?? 0) + (more[name] ?? 0)]));
}

/** A traded player's lines are added up, but the copies of a club that is in the league twice stay apart. */
function contendersIn(league: League, stage: Stage): Contender[] {
  const clubs = league.teams.flatMap(({ origin }) => origin?.id ?? []);
  const repeated = new Set(clubs.filter((id, index) => clubs.indexOf(id) < index));
  const contenders = new Map<string, Contender>();
  for (const team of league.teams) {
    const { teamId, roster } = team;
    for (const kind of ["batting", "pitching"] as const) {
      for (const [cardId, line] of totalsOf(team, stage)[kind]) {
        const key = repeated.has(cardOf(league, cardId).club) ? `${teamId} ${cardId}` : cardId;
        const player = contenders.get(key) ?? { cardId, name: line.name, teamId, batting: {}, pitching: {} };
        if (player.teamId !== teamId && roster.includes(cardId)) player.teamId = teamId;
        player[kind] = added(kind === "batting" ? BATTING_COUNTS : PITCHING_COUNTS, player[kind], line);
        contenders.set(key, player);
      }
    }
  }
  return [...contenders.values()];
}

/** An average qualifies by the games that the median team has played. Nobody leads with none of a thing. */
export function leadersView(league: League, stage: Stage = "season", count = 10): LeadersView {
  const played = league.teams.map((team) => totalsOf(team, stage).games).filter((games) => games > 0);
  const games = played.sort((a, b) => a - b)[played.length >> 1] ?? 0;
  const contenders = contendersIn(league, stage);
  const boards = LEADER_CATEGORIES.map((category) => {
    const leaders = leadersIn(category, contenders, games).filter(({ figure }) => figure > 0 || category === "ERA");
    const rows = leaders.slice(0, count).map(({ player: { cardId, name, teamId }, figure }) => {
      return { cardId, name, teamId, figure };
    });
    return [category, rows];
  });
  return Object.fromEntries(boards) as LeadersView;
}
