import { refuse } from "@hotcorner/rules";
import { Appender } from "../games/appender";
import type { LeagueCommand } from "./commands";
import { createLeague } from "./create";
import { forbid, isCommissioner, type LeagueDecision, type Log } from "./decision";
import { finishDraft, keep, nextSeason, pick, start } from "./drafting";
import { evolveLeague } from "./evolve";
import { changeSeat, extendDeadline, nameTeam, passOffice, seat } from "./office";
import { allowPlayAlone, expireRound, play, recordGame, recordSimulated } from "./playing";
import { simulate, simulateGame, stopSimulating } from "./playing";
import type { League } from "./state";
import { answerTrade, proposeTrade, signOrRelease } from "./trading";

/** The commands that are the commissioner's alone, with what each does. */
const COMMISSIONERS: Partial<Record<LeagueCommand["type"], string>> = {
  start: "start the league",
  finishDraft: "have the draft finished",
  simulate: "have the schedule simulated",
  stopSimulating: "stop a simulation",
  inviteAgain: "make a new invite",
  replaceManager: "replace a manager",
  handToComputer: "hand a team to the computer",
  passOffice: "pass on the office",
  extendDeadline: "extend a deadline",
  approveTrade: "approve a trade",
  vetoTrade: "veto a trade",
  nextSeason: "open the next season",
};

function carryOut(log: Log, command: LeagueCommand): LeagueDecision {
  switch (command.type) {
    case "createLeague":
      return refuse("illegal", "The league has already been created.");
    case "seat":
      return seat(log, command);
    case "nameTeam":
      return nameTeam(log, command);
    case "inviteAgain":
    case "replaceManager":
    case "handToComputer":
      return changeSeat(log, command);
    case "passOffice":
      return passOffice(log, command);
    case "extendDeadline":
      return extendDeadline(log, command);
    case "start":
      return start(log, command);
    case "pick":
      return pick(log, command);
    case "finishDraft":
      return finishDraft(log);
    case "play":
      return play(log, command);
    case "allowPlayAlone":
      return allowPlayAlone(log, command);
    case "simulateGame":
      return simulateGame(log, command);
    case "simulate":
      return simulate(log, command);
    case "stopSimulating":
      return stopSimulating(log);
    case "expireRound":
      return expireRound(log);
    case "recordGame":
      return recordGame(log, command);
    case "recordSimulated":
      return recordSimulated(log, command);
    case "proposeTrade":
      return proposeTrade(log, command);
    case "acceptTrade":
    case "refuseTrade":
    case "withdrawTrade":
    case "approveTrade":
    case "vetoTrade":
      return answerTrade(log, command);
    case "sign":
    case "release":
      return signOrRelease(log, command);
    case "nextSeason":
      return nextSeason(log, command);
    case "keep":
      return keep(log, command);
  }
}

export function decideLeague(league: League | null, command: LeagueCommand): LeagueDecision {
  if (league === null) {
    return command.type === "createLeague" ? createLeague(command) : refuse("illegal", "There is no such league.");
  }
  const act = COMMISSIONERS[command.type];
  if (act && !("by" in command && isCommissioner(command.by))) return forbid(`Only the commissioner can ${act}.`);
  return carryOut(new Appender(league, evolveLeague, { at: command.at }), command);
}
