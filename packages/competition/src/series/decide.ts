import { chooseSwitches, isOnClub, refuse, SIDES, type Refusal } from "@hotcorner/rules";
import { Appender, type Accepted } from "../games/appender";
import { COMPETITION_FORMAT } from "../games/events";
import { strangerIn, type GameReport } from "../games/report";
import { allSeated, findTeam, isNext, teamOf, type TeamId } from "../games/state";
import type { SeriesEvent, SeriesSetup } from "./events";
import { createdSeries, evolveSeries, type SeriesCreated } from "./evolve";
import { seriesOutcome, seriesSchedule, type Series } from "./series";

export type SeriesCommand =
  | ({ readonly type: "create" } & SeriesSetup)
  | { readonly type: "seat"; readonly teamId: TeamId; readonly name: string; readonly computer: boolean }
  | { readonly type: "openGame"; readonly number: number; readonly gameId: string }
  | { readonly type: "recordGame"; readonly report: GameReport }
  | { readonly type: "callOff" };

export type SeriesDecision = Accepted<Series, SeriesEvent> | Refusal;

type CommandOf<Type> = Extract<SeriesCommand, { type: Type }>;
type Log = Appender<Series, SeriesEvent>;

function create({ type, ...setup }: CommandOf<"create">): SeriesDecision {
  const [visitor, home, third] = setup.teams;
  if (!visitor || !home || third || visitor.teamId === home.teamId) {
    return refuse("illegal", "A series needs two teams, each with an id of its own.");
  }
  const switches = chooseSwitches(setup.rules, home.club);
  if (!switches.ok) return switches;
  const games = seriesSchedule(setup.plan.length, { visitor: visitor.teamId, home: home.teamId });
  const created: SeriesCreated = { type: "CompetitionCreated", format: COMPETITION_FORMAT, ...setup, seq: 1 };
  const scheduled: SeriesEvent = { type: "GamesScheduled", games, seq: 2 };
  return { ok: true, events: [created, scheduled], state: evolveSeries(createdSeries(created), scheduled) };
}

function seat(log: Log, { teamId, name, computer }: CommandOf<"seat">): SeriesDecision {
  const team = findTeam(log.state, teamId);
  if (!team) return refuse("illegal", `There is no team "${teamId}".`);
  if (team.manager) return refuse("illegal", `The ${team.club.name} already have a manager.`);
  return log.add({ type: "ManagerSeated", teamId, name, computer });
}

function openGame(log: Log, { number, gameId }: CommandOf<"openGame">): SeriesDecision {
  const { state } = log;
  const game = state.games[number - 1];
  if (!game) return refuse("illegal", `There is no game ${number} on the schedule.`);
  if (game.gameId === gameId) return log.accepted();
  if (game.gameId !== null) return refuse("illegal", `Game ${number} has already been opened.`);
  if (state.games.some((each) => each.gameId === gameId))
    return refuse("illegal", `Another game has the id ${gameId}.`);
  if (!allSeated(state) || !isNext(state, game)) {
    return refuse(
      "out_of_turn",
      `Game ${number} must wait until both teams have managers and have finished their last.`,
    );
  }
  return log.add({ type: "GameOpened", number, gameId });
}

/** A report may be delivered twice, or after a call-off. A game counts once, and cannot change how things ended. */
function recordGame(log: Log, report: GameReport): SeriesDecision {
  const { state } = log;
  const game = state.games.find(({ gameId }) => gameId === report.gameId);
  if (!game) return refuse("illegal", `Game ${report.gameId} is not one of this competition's.`);
  if (game.result) return log.accepted();
  for (const side of SIDES) {
    const { club } = teamOf(state, game[side]);
    const stranger = strangerIn(report[side], (id) => isOnClub(club, id));
    if (stranger !== undefined) return refuse("illegal", `The ${club.name} have no player "${stranger}".`);
  }
  log.add({ type: "GameRecorded", number: game.number, report });
  const outcome = state.ended ? null : seriesOutcome(log.state);
  return outcome ? log.add({ type: "CompetitionEnded", reason: "played", ...outcome }) : log.accepted();
}

export function decideSeries(state: Series | null, command: SeriesCommand): SeriesDecision {
  if (command.type === "create") return state ? refuse("illegal", "It has already been created.") : create(command);
  if (state === null) return refuse("illegal", "The competition has not been created.");
  const log: Log = new Appender(state, evolveSeries, {});
  if (command.type === "recordGame") return recordGame(log, command.report);
  if (command.type === "callOff" && state.ended?.reason === "calledOff") return log.accepted();
  if (state.ended) return refuse("game_over", "The series is over.");
  switch (command.type) {
    case "seat":
      return seat(log, command);
    case "openGame":
      return openGame(log, command);
    case "callOff":
      return log.add({ type: "CompetitionEnded", reason: "calledOff", winner: null });
  }
}
