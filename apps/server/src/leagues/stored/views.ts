import {
  bracketView,
  leadersView,
  leagueView,
  scheduleView,
  seasonOf,
  standingsView,
  statisticsView,
  type GameRow,
  type League,
  type Stage,
  type TeamId,
} from "@hotcorner/competition";
import type { LeagueReply } from "@hotcorner/protocol";
import type { StoredView } from "../../store/stream-records";
import type { LeagueSecrets, LeagueSnapshot } from "./secrets";

export type ViewName = "league" | "standings" | "schedule" | `${"statistics" | "leaders"} ${Stage}`;

const GAMES_IN_A_PART = 100;
const STAGES: readonly Stage[] = ["season", "playoffs"];

function overviewOf(
  league: League,
  games: readonly GameRow[],
  { options }: LeagueSecrets,
): Omit<LeagueReply, "live" | "clockMs"> {
  const [next, latest] = [new Map<TeamId, GameRow>(), new Map<TeamId, GameRow>()];
  for (const game of games) {
    for (const teamId of [game.visitor, game.home]) {
      if (game.score) latest.set(teamId, game);
      else if (!next.has(teamId)) next.set(teamId, game);
    }
  }
  const inOrder = (rows: Map<TeamId, GameRow>): GameRow[] =>
    [...new Set(rows.values())].sort((a, b) => a.day - b.day || a.number - b.number);
  return {
    ...leagueView(league),
    createdAt: new Date(league.createdAt).toISOString(),
    ...{ options, standings: standingsView(league), bracket: bracketView(league), trades: league.trades },
    current: games.filter(({ state }) => state === "due" || state === "live"),
    ...{ next: inOrder(next), latest: inOrder(latest) },
  };
}

function partsOf(league: League, secrets: LeagueSecrets): [ViewName, unknown[]][] {
  const { games } = scheduleView(league);
  const overview = overviewOf(league, games, secrets);
  const schedule = Array.from({ length: Math.max(1, Math.ceil(games.length / GAMES_IN_A_PART)) }, (_, part) =>
    games.slice(part * GAMES_IN_A_PART, (part + 1) * GAMES_IN_A_PART),
  );
  return [
    ["league", [overview, overview.current.flatMap(({ gameId }) => gameId ?? [])]],
    ["standings", [overview.standings]],
    ["schedule", schedule],
    ...STAGES.flatMap((stage): [ViewName, unknown[]][] => [
      [`statistics ${stage}`, [statisticsView(league, stage)]],
      [`leaders ${stage}`, [{ leaders: leadersView(league, stage) }]],
    ]),
  ];
}

/** The rows of the query table, for the seasons from one to the present. */
export function viewsOf({ state, secrets }: LeagueSnapshot, fromSeason: number): StoredView[] {
  const seasons = Array.from({ length: state.season - fromSeason + 1 }, (_, index) => fromSeason + index);
  return seasons.flatMap((season) =>
    partsOf(seasonOf(state, season) as League, secrets).flatMap(([name, parts]) =>
      parts.map((body, part) => ({ name, season, part, body: JSON.stringify(body) })),
    ),
  );
}

/** The view "league" is the overview, the ids of its open games, and this. A season that is over has no clock. */
export function withClock(views: readonly StoredView[], { state, secrets }: LeagueSnapshot): StoredView[] {
  const clocks = views
    .filter(({ name, part }) => name === "league" && part === 0)
    .map((view) => ({ ...view, part: 2, body: JSON.stringify(view.season === state.season ? secrets.clock : null) }));
  return [...views, ...clocks];
}
