import { SIDES } from "@hotcorner/rules";
import { addToTotals, NO_TOTALS } from "@hotcorner/scorebook";
import { isKnown, type CompetitionEvent, type StoredEvent } from "./events";
import { namedLines, type GameReport } from "./report";
import { NO_GAMES, standingAfter } from "./standings";
import type { Competition, CompetitionGame, Team } from "./state";
import { NO_WORKLOAD, workloadAfter } from "./workload";

type Created = Extract<CompetitionEvent, { type: "CompetitionCreated" }>;

function created({ type, format, teams, ...setup }: Created): Competition {
  const unplayed = { manager: null, standing: NO_GAMES, workload: NO_WORKLOAD, totals: NO_TOTALS };
  return { ...setup, teams: teams.map((team) => ({ ...team, ...unplayed })), games: [], ended: null };
}

function teamAfter(team: Team, game: CompetitionGame, report: GameReport): Team {
  const side = SIDES.find((each) => game[each] === team.teamId);
  if (!side) return team;
  return {
    ...team,
    standing: standingAfter(team.standing, report, side),
    workload: workloadAfter(team.workload, game.day, report[side]),
    totals: addToTotals(team.totals, namedLines(team.club, report[side])),
  };
}

function recorded(state: Competition, number: number, report: GameReport): Partial<Competition> {
  const game = state.games.find((each) => each.number === number);
  if (!game) throw new RangeError(`Game ${number} was recorded, but never scheduled.`);
  const result = {
    winner: report.winner && game[report.winner],
    score: { visitor: report.visitor.R, home: report.home.R },
  };
  return {
    games: state.games.map((each) => (each === game ? { ...game, result } : each)),
    teams: state.teams.map((team) => teamAfter(team, game, report)),
  };
}

function changeBy(state: Competition, event: Exclude<CompetitionEvent, Created>): Partial<Competition> {
  switch (event.type) {
    case "GamesScheduled":
      return { games: [...state.games, ...event.games.map((game) => ({ ...game, gameId: null, result: null }))] };
    case "ManagerSeated": {
      const manager = { name: event.name, computer: event.computer };
      return { teams: state.teams.map((team) => (team.teamId === event.teamId ? { ...team, manager } : team)) };
    }
    case "GameOpened":
      return {
        games: state.games.map((game) => (game.number === event.number ? { ...game, gameId: event.gameId } : game)),
      };
    case "GameRecorded":
      return recorded(state, event.number, event.report);
    case "CompetitionEnded":
      return { ended: { reason: event.reason, winner: event.winner } };
  }
}

/** The state after an event. One of an unknown type changes nothing but `seq`. */
export function evolve(state: Competition | null, event: StoredEvent): Competition {
  if (state === null) {
    if (isKnown(event) && event.type === "CompetitionCreated") return created(event);
    throw new RangeError(`A competition's log begins with CompetitionCreated, not ${event.type}.`);
  }
  const change = isKnown(event) && event.type !== "CompetitionCreated" ? changeBy(state, event) : {};
  return { ...state, ...change, seq: event.seq };
}

export function fold(events: readonly StoredEvent[]): Competition {
  const state = events.reduce<Competition | null>(evolve, null);
  if (state === null) throw new RangeError("A competition's log cannot be empty.");
  return state;
}
