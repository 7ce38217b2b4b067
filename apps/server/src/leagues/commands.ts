import { dueGame, gameOf, type LeagueRequest, type Person } from "@hotcorner/competition";
import type { LeagueCommandReply, LeagueCommandRequest, LeagueOrder, PrivateCommand } from "@hotcorner/protocol";
import { Refusal } from "../errors/refusal";
import { inviteTo } from "../managers/seats";
import { idFrom } from "../runtime/tokens";
import type { HostedLeague } from "./hosted-league";
import type { LeagueEdit } from "./league-edit";
import { openGame, updateOpenGames } from "./league-games";
import type { Leagues } from "./leagues";
import { meterSimulation, type Meter } from "./metering";
import { givePrivately } from "./private-commands";
import { followSeats, personOf } from "./seating";

type Answer = Omit<LeagueCommandReply, "seq">;

function isPrivate(command: LeagueOrder): command is PrivateCommand {
  return command.type === "setQueue" || command.type === "setInstructions";
}

function play(edit: LeagueEdit, command: Extract<LeagueRequest, { type: "play" }>, by: Person): Answer {
  const before = edit.state;
  const events = edit.issue({ ...command, by, gameId: idFrom(edit.services.random(32)) });
  const began = events.find((event) => event.type === "GameBegan");
  const game = gameOf(edit.state, command.number);
  if (began) {
    openGame(edit, dueGame(before, began.number), began.gameId, began.computer);
  } else if (command.alone) {
    const other = [game.visitor, game.home].find((id) => !by.teams.includes(id) && !game.computer.includes(id));
    if (other) updateOpenGames(edit, other, true);
  }
  return { gameId: game.gameId ?? undefined };
}

function answerTo(edit: LeagueEdit): Answer {
  for (const event of edit.events) {
    if (event.type === "TradeProposed") return { tradeId: event.tradeId };
    if (event.type === "InvitedAgain" || event.type === "ManagerRemoved") {
      return { invite: inviteTo(edit.seat(event.teamId)) };
    }
  }
  return {};
}

async function give(
  { workers }: Leagues,
  league: HostedLeague,
  edit: LeagueEdit,
  command: LeagueOrder,
  by: Person,
): Promise<Answer> {
  if (command.type === "play") return play(edit, command, by);
  if (isPrivate(command)) {
    givePrivately(edit, command, by);
    return {};
  }
  await workers.decide(league, edit, { ...command, by });
  followSeats(edit);
  return answerTo(edit);
}

function checkRoom({ receipts, services }: HostedLeague, managerId: string): void {
  const most = services.limits.leagueCommands;
  if (receipts.size < most || [...receipts.values()].filter(({ seat }) => seat === managerId).length < most) return;
  throw new Refusal("too_large", `One manager can give a league ${most} commands. Another must take your place.`);
}

/** It is answered once it is stored, and the computer has made the picks or given the answer that it calls for. */
export async function giveCommand(
  leagues: Leagues,
  leagueId: string,
  { commandId, command }: LeagueCommandRequest,
  { managerId, meter }: { readonly managerId: string; readonly meter: Meter },
): Promise<LeagueCommandReply> {
  const { league, outbox } = await leagues.write(leagueId, async (edit, league) => {
    if (league.receiptOf(managerId, commandId)) return { league, outbox: [] };
    const by = personOf(edit.seats, managerId);
    if (!by.commissioner && by.teams.length === 0) {
      throw new Refusal("forbidden", "You are neither this league's commissioner nor one of its managers.");
    }
    checkRoom(league, managerId);
    edit.command = { seat: managerId, id: commandId, answer: await give(leagues, league, edit, command, by) };
    await meterSimulation(edit, meter);
    return { league, outbox: edit.outbox };
  });
  for (const { subject } of outbox) await leagues.services.outbox.settled(subject);
  await leagues.background.makeMoves(league);
  const receipt = league.receiptOf(managerId, commandId);
  return { seq: receipt?.seq ?? league.head.seq, ...receipt?.answer };
}
