/** The commands that open, simulate and count games. */
import { refuse, SIDES } from "@hotcorner/rules";
import { strangerIn, type GameReport } from "../games/report";
import { isNext, nextGameOf, nextGames, teamOf, type TeamId } from "../games/state";
import type { Actor, CommandOf } from "./commands";
import { actingTeam, actsFor, forbid, notNow, whyNotIn } from "./decision";
import type { LeagueDecision, LeagueRefusal, Log } from "./decision";
import { isForSimulation, isOrdered } from "./due-games";
import { eachTeamsNextGame, lastDayOfRound, moveOn } from "./progress";
import { isComputers, type League, type LeagueGame } from "./state";
import { dropTrades, mayTrade } from "./trading";

const DAYS = { least: 0, most: 1_000_000 };

type HisGame = { readonly ok: true; readonly game: LeagueGame; readonly his: TeamId[] } | LeagueRefusal;

function unfinishedGameOf(league: League, by: Actor, number: number): HisGame {
  if (league.games.length === 0) return notNow(league, "There are no games yet.");
  const game = league.games[number - 1];
  if (!game) return refuse("illegal", `There is no game ${number} on the schedule.`);
  const his = [game.visitor, game.home].filter((teamId) => by !== "computer" && actsFor(league, by, teamId));
  if (his.length === 0) return forbid(`Only the managers of its two teams can play game ${number}.`);
  return game.result ? refuse("game_over", `Game ${number} has already been played.`) : { ok: true, game, his };
}

function whyNotYet(league: League, game: LeagueGame): string | null {
  for (const side of SIDES) {
    const first = nextGameOf(league, game[side]);
    const { name } = teamOf(league, game[side]);
    if (first !== game) return `Game ${game.number} must wait until ${name} have finished game ${first?.number}.`;
  }
  return null;
}

/** Either manager may ask for a game that is already open, and nothing changes. */
export function play(log: Log, { by, number, gameId, alone }: CommandOf<"play">): LeagueDecision {
  const league = log.state;
  const found = unfinishedGameOf(league, by, number);
  if (!found.ok) return found;
  const { game, his } = found;
  const others = SIDES.map((side) => teamOf(league, game[side])).filter(({ teamId }) => !his.includes(teamId));
  const managed = others.filter((team) => !isComputers(team) && !game.computer.includes(team.teamId));
  const unwilling = alone && managed.find((team) => !team.allowsPlayAlone);
  if (unwilling) return refuse("illegal", `${unwilling.name} do not allow games against their instructions.`);
  if (game.gameId !== null) return log.accepted();
  const early = whyNotYet(league, game);
  if (early !== null) return refuse("out_of_turn", early);
  if (isOrdered(league, game)) return refuse("out_of_turn", `Game ${number} is being simulated.`);
  const computer = others.filter((team) => alone || isComputers(team)).map(({ teamId }) => teamId);
  return log.add({ type: "GameBegan", number, gameId, computer });
}

/** He may ask ahead of the day, so that a whole series can be left to the computer. */
export function simulateGame(log: Log, { by, number }: CommandOf<"simulateGame">): LeagueDecision {
  const found = unfinishedGameOf(log.state, by, number);
  if (!found.ok) return found;
  if (found.game.gameId !== null) return refuse("out_of_turn", `Game ${number} is already being played.`);
  for (const teamId of found.his) {
    if (!found.game.asked.includes(teamId)) log.add({ type: "SimulationAsked", number, teamId });
  }
  return log.accepted();
}

export function allowPlayAlone(log: Log, command: CommandOf<"allowPlayAlone">): LeagueDecision {
  const acting = actingTeam(log.state, command);
  if (!acting.ok) return acting;
  const { teamId, allowsPlayAlone } = acting.team;
  const { allow } = command;
  return allow === allowsPlayAlone ? log.accepted() : log.add({ type: "PlayAloneAllowed", teamId, allow });
}

export function simulate(log: Log, { throughDay }: CommandOf<"simulate">): LeagueDecision {
  const { status, draft, simulation } = log.state;
  const underWay = status === "season" || status === "playoffs" || (status === "drafting" && draft?.finishing);
  if (!underWay) return notNow(log.state, "There are no games to simulate.");
  const fault = whyNotIn("The day", throughDay, DAYS);
  if (fault !== null) return refuse("illegal", fault);
  const ordered = simulation ? (simulation.throughDay ?? Infinity) : 0;
  if ((throughDay ?? Infinity) <= ordered) return log.accepted();
  return log.add({ type: "SimulationOrdered", throughDay: throughDay ?? null, by: "commissioner" });
}

/** The order to simulate, unless all its games have been played. */
export function activeSimulation(league: League): League["simulation"] {
  const hasGames = league.status === "drafting" || eachTeamsNextGame(league).some((game) => isOrdered(league, game));
  return hasGames ? league.simulation : null;
}

export function stopSimulating(log: Log): LeagueDecision {
  if (!activeSimulation(log.state)) return refuse("out_of_turn", "There is no order to simulate.");
  const { round, plan } = log.state;
  log.add({ type: "SimulationStopped" });
  // A round whose deadline had passed gets a new one, or it could wait for ever.
  if (!round || round.deadline !== null || plan.roundSeconds === null) return log.accepted();
  return log.add({ type: "RoundBegan", round: round.number, deadline: log.stamp.at + 1000 * plan.roundSeconds });
}

export function expireRound(log: Log): LeagueDecision {
  const { round } = log.state;
  if (!round || round.deadline === null || round.deadline > log.stamp.at) {
    return refuse("out_of_turn", "No round's deadline has passed.");
  }
  return log.add({ type: "SimulationOrdered", throughDay: lastDayOfRound(log.state, round.number), by: "deadline" });
}

function count(log: Log, game: LeagueGame, report: GameReport, simulated: boolean): LeagueDecision {
  for (const side of SIDES) {
    const { name, roster } = teamOf(log.state, game[side]);
    const stranger = strangerIn(report[side], (id) => roster.includes(id));
    if (stranger !== undefined) return refuse("illegal", `${name} have no player "${stranger}".`);
  }
  log.add({ type: "GameCounted", number: game.number, simulated, report });
  dropTrades(log, "deadline", ({ from, to }) => !mayTrade(log.state, from) || !mayTrade(log.state, to));
  moveOn(log);
  return log.accepted();
}

function wasRecorded(league: League, gameId: string): boolean {
  return [league, ...league.past].some(
    ({ games, calledOff }) => calledOff.includes(gameId) || games.some((game) => game.gameId === gameId),
  );
}

/** A report may be delivered twice, and counts once. A game that ended with no winner is played again. */
export function recordGame(log: Log, { report }: CommandOf<"recordGame">): LeagueDecision {
  const { gameId } = report;
  const game = nextGames(log.state).find((each) => each.gameId === gameId);
  if (!game) {
    return wasRecorded(log.state, gameId) ? log.accepted() : refuse("illegal", `Game ${gameId} is not this league's.`);
  }
  if (report.winner === null) return log.add({ type: "GameCalledOff", number: game.number, gameId });
  return count(log, game, report, false);
}

/** The league may have moved on while the game was being played. */
export function recordSimulated(log: Log, { number, seq, report }: CommandOf<"recordSimulated">): LeagueDecision {
  const league = log.state;
  const game = league.games[number - 1];
  if (!game) return refuse("illegal", `There is no game ${number} on the schedule.`);
  if (game.result && game.gameId === report.gameId) return log.accepted();
  if (report.winner === null) return refuse("illegal", `A simulation of game ${number} needs a winner.`);
  if (game.gameId !== null || !isNext(league, game) || !isForSimulation(league, game)) {
    return refuse("out_of_turn", `Game ${number} is not waiting to be simulated.`);
  }
  if (SIDES.some((side) => teamOf(league, game[side]).rosterSeq > seq)) {
    return refuse("out_of_turn", `A roster has changed since game ${number} was simulated.`);
  }
  return count(log, game, report, true);
}
