import {
  inOrderOfStanding,
  isComputers,
  isNext,
  isOrdered,
  nextGameOf,
  onTheClock,
  type League,
  type LeagueTeam,
  type TeamId,
} from "@hotcorner/competition";
import type { LeagueTurn, MyLeague } from "@hotcorner/protocol";
import { z } from "zod";
import { parseJson, readable, readStored } from "../../errors/read-stored";
import type { ListedRow, SeatedRow } from "../../store/listing-store";
import type { Listing } from "../../store/stream-records";

/** The seat that is the commissioner's office. Every other has its team's id. */
export const OFFICE = "commissioner";

const LEADERS = 4;

const turns = z.array(z.enum(["pick", "game", "trade", "keepers", "approval"]));
const named = z.object({ teamId: z.string(), name: z.string() });

const storedSummary = z.object({
  leagueId: z.string(),
  name: z.string(),
  status: z.enum(["forming", "drafting", "season", "playoffs", "over"]),
  season: z.int(),
  createdAt: z.string(),
  teamCount: z.int(),
  onTheClock: z.string().nullable(),
  champion: named.nullable(),
  /** Those that people manage. */
  teams: z.array(named.extend({ wins: z.int(), losses: z.int() })),
  /** The best records, for a link's preview. */
  leaders: z.array(z.object({ name: z.string(), wins: z.int(), losses: z.int() })).default([]),
  /** By seat, for each that the league waits for. */
  turns: z.record(z.string(), turns),
});

/** His next game can be opened, and is left to him. Once it is open, the game itself says whose turn it is. */
function hasGameToOpen(league: League, teamId: TeamId): boolean {
  const game = nextGameOf(league, teamId);
  if (!game || game.gameId !== null || game.asked.includes(teamId)) return false;
  return isNext(league, game) && !isOrdered(league, game);
}

function turnsOf(league: League, { teamId, keepers }: LeagueTeam): LeagueTurn[] {
  const due: Record<Exclude<LeagueTurn, "approval">, boolean> = {
    pick: onTheClock(league) === teamId && !league.draft?.finishing,
    game: hasGameToOpen(league, teamId),
    trade: league.trades.some(({ to, status }) => to === teamId && status === "proposed"),
    keepers: league.status === "forming" && (league.keepers ?? 0) > 0 && keepers === null,
  };
  return turns.element.options.filter((turn) => turn !== "approval" && due[turn]);
}

function turnsIn(league: League): Record<string, LeagueTurn[]> {
  const teams = league.teams.filter((team) => !isComputers(team));
  const approval = league.trades.some(({ status }) => status === "accepted");
  const all: [string, LeagueTurn[]][] = [
    ...teams.map((team): [string, LeagueTurn[]] => [team.teamId, turnsOf(league, team)]),
    [OFFICE, approval ? ["approval"] : []],
  ];
  return Object.fromEntries(all.filter(([, owed]) => owed.length > 0));
}

export function leagueListing(league: League): Listing {
  const { competitionId: leagueId, name, status, season, createdAt, teams, ended } = league;
  const champion = teams.find(({ teamId }) => teamId === ended?.winner);
  const summary: z.infer<typeof storedSummary> = {
    ...{ leagueId, name, status, season },
    createdAt: new Date(createdAt).toISOString(),
    teamCount: teams.length,
    onTheClock: onTheClock(league),
    champion: champion ? { teamId: champion.teamId, name: champion.name } : null,
    teams: teams
      .filter((team) => !isComputers(team))
      .map(({ teamId, name, standing: { wins, losses } }) => ({ teamId, name, wins, losses })),
    leaders: inOrderOfStanding(teams.map(({ name, standing }) => ({ name, ...standing })))
      .slice(0, LEADERS)
      .map(({ name, wins, losses }) => ({ name, wins, losses })),
    turns: turnsIn(league),
  };
  const unfinished = status === "forming" ? "open" : "live";
  const winner = champion?.teamId ?? null;
  return { status: status === "over" ? "over" : unfinished, listed: false, winner, countsAs: null, summary };
}

export function leagueSummaryIn({ stream_id, summary }: ListedRow): z.infer<typeof storedSummary> {
  const what = `the summary of league ${stream_id}`;
  return readStored(storedSummary, parseJson(summary, what), what);
}

/** One manager's rows, of which a league has one for each seat that he holds in it. */
export function leaguesIn(rows: readonly SeatedRow[]): MyLeague[] {
  const held = rows.filter(({ kind }) => kind === "league");
  return readable([...new Map(held.map((row) => [row.stream_id, row])).values()], (listed) => {
    const { leaders: _, ...league } = leagueSummaryIn(listed);
    const seats = held.flatMap((row) => (row.stream_id === listed.stream_id ? row.seat : []));
    const turns = [...new Set(seats.flatMap((seat) => league.turns[seat] ?? []))];
    const teams = league.teams.filter(({ teamId }) => seats.includes(teamId));
    return { ...league, commissioner: seats.includes(OFFICE), teams, myTurn: turns.length > 0, turns };
  });
}
