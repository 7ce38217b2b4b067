import { chooseSwitches, isOnClub, refuse, SIDES, type Refusal } from "@hotcorner/rules";
import { COMPETITION_FORMAT, type CompetitionEvent, type CompetitionSetup, type TeamId } from "./events";
import { evolve } from "./evolve";
import { isDue } from "./next-games";
import type { GameReport } from "./report";
import { seriesOutcome, seriesSchedule } from "./series";
import { teamOf, type Competition } from "./state";

export type CompetitionCommand =
  | ({ readonly type: "create" } & CompetitionSetup)
  | { readonly type: "seat"; readonly teamId: TeamId; readonly name: string; readonly computer: boolean }
  | { readonly type: "openGame"; readonly number: number; readonly gameId: string }
  | { readonly type: "recordGame"; readonly report: GameReport }
  | { readonly type: "callOff" };

export type CompetitionDecision =
  { readonly ok: true; readonly events: readonly CompetitionEvent[]; readonly state: Competition } | Refusal;

type Accepted = Exclude<CompetitionDecision, Refusal>;
type CommandOf<Type> = Extract<CompetitionCommand, { type: Type }>;
type WithoutSeq<Event> = Event extends unknown ? Omit<Event, "seq"> : never;

function unchanged(state: Competition): Accepted {
  return { ok: true, events: [], state };
}

function append(earlier: Accepted | null, fact: WithoutSeq<CompetitionEvent>): Accepted {
  const event = { ...fact, seq: (earlier?.state.seq ?? 0) + 1 };
  return { ok: true, events: [...(earlier?.events ?? []), event], state: evolve(earlier?.state ?? null, event) };
}

function create({ type, ...setup }: CommandOf<"create">): CompetitionDecision {
  const [visitor, home, third] = setup.teams;
  if (!visitor || !home || third || visitor.teamId === home.teamId) {
    return refuse("illegal", "A series needs two teams, each with an id of its own.");
  }
  const switches = chooseSwitches(setup.rules, home.club);
  if (!switches.ok) return switches;
  const games = seriesSchedule(setup.plan.length, { visitor: visitor.teamId, home: home.teamId });
  const created = append(null, { type: "CompetitionCreated", format: COMPETITION_FORMAT, ...setup });
  return append(created, { type: "GamesScheduled", games });
}

function seat(state: Competition, { teamId, name, computer }: CommandOf<"seat">): CompetitionDecision {
  const team = state.teams.find((each) => each.teamId === teamId);
  if (!team) return refuse("illegal", `There is no team "${teamId}".`);
  if (team.manager) return refuse("illegal", `The ${team.club.name} already have a manager.`);
  return append(unchanged(state), { type: "ManagerSeated", teamId, name, computer });
}

function openGame(state: Competition, { number, gameId }: CommandOf<"openGame">): CompetitionDecision {
  const game = state.games.find((each) => each.number === number);
  if (!game) return refuse("illegal", `There is no game ${number} on the schedule.`);
  if (game.gameId === gameId) return unchanged(state);
  if (game.gameId !== null) return refuse("illegal", `Game ${number} has already been opened.`);
  if (state.games.some((each) => each.gameId === gameId))
    return refuse("illegal", `Another game has the id ${gameId}.`);
  if (!isDue(state, game)) {
    return refuse(
      "out_of_turn",
      `Game ${number} must wait until both teams have managers and have finished their last.`,
    );
  }
  return append(unchanged(state), { type: "GameOpened", number, gameId });
}

/** A report may be delivered twice, or after a call-off. A game counts once, and cannot change how things ended. */
function recordGame(state: Competition, report: GameReport): CompetitionDecision {
  const game = state.games.find(({ gameId }) => gameId === report.gameId);
  if (!game) return refuse("illegal", `Game ${report.gameId} is not one of this competition's.`);
  if (game.result) return unchanged(state);
  for (const side of SIDES) {
    const { club } = teamOf(state, game[side]);
    const stranger = [...report[side].batting, ...report[side].pitching].find(({ id }) => !isOnClub(club, id));
    if (stranger) return refuse("illegal", `The ${club.name} have no player "${stranger.id}".`);
  }
  const recorded = append(unchanged(state), { type: "GameRecorded", number: game.number, report });
  const outcome = state.ended ? null : seriesOutcome(recorded.state);
  return outcome ? append(recorded, { type: "CompetitionEnded", reason: "played", ...outcome }) : recorded;
}

/** The events that a command gives, with the state after them, or a refusal. `state` is null only for `create`. */
export function decide(state: Competition | null, command: CompetitionCommand): CompetitionDecision {
  if (command.type === "create") return state ? refuse("illegal", "It has already been created.") : create(command);
  if (state === null) return refuse("illegal", "The competition has not been created.");
  if (command.type === "recordGame") return recordGame(state, command.report);
  if (command.type === "callOff" && state.ended?.reason === "calledOff") return unchanged(state);
  if (state.ended) return refuse("game_over", `The ${state.plan.kind} is over.`);
  switch (command.type) {
    case "seat":
      return seat(state, command);
    case "openGame":
      return openGame(state, command);
    case "callOff":
      return append(unchanged(state), { type: "CompetitionEnded", reason: "calledOff", winner: null });
  }
}
