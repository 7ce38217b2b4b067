import { gameReport, reportOf } from "@hotcorner/competition";
import { orders } from "@hotcorner/protocol/schemas";
import { bySide } from "@hotcorner/rules";
import { z } from "zod";
import type { OutboxMessage } from "../store/stream-records";
import type { GameEdit } from "./game-edit";
import { bothSeated } from "./secrets";
import { pairOf } from "./summary";

/** For a finished game. */
export const ARCHIVE = { name: "archive", body: z.null() };

/** For the game of a competition that has been called off. */
export const ABANDON = { name: "abandon", body: z.null() };

/** For a game whose rematch has been accepted, or called off. */
export const REMATCH_ANSWERED = {
  name: "rematchAnswered",
  body: z.object({ gameId: z.string(), accepted: z.boolean() }),
};

/** For a competition. The managers take their standing orders on to its next game. */
export const GAME_FINISHED = {
  name: "gameFinished",
  body: z.object({ report: gameReport, orders: pairOf(orders.nullable()) }),
};

export const LEAGUE_GAME_FINISHED = { name: "leagueGameFinished", body: gameReport };

/** What must follow from a write, if it starts the game or ends it. */
export function messagesAfter({ game, state, secrets, events }: GameEdit): OutboxMessage[] {
  const { gameId, series } = game.created;
  const { outbox } = game.services;
  const ended = state.result !== null && game.state.result === null;
  const calledOff = ended && state.result?.reason === "abandoned";
  const messages = ended ? [outbox.message(ARCHIVE, gameId, null)] : [];
  if (ended && series) {
    const report = reportOf([...game.events, ...events]);
    messages.push(
      series.league === undefined
        ? outbox.message(GAME_FINISHED, series.id, { report, orders: bySide((side) => secrets.seats[side].orders) })
        : outbox.message(LEAGUE_GAME_FINISHED, series.id, report),
    );
  }
  if (secrets.rematchOf && (calledOff || bothSeated(state) !== bothSeated(game.state))) {
    messages.push(outbox.message(REMATCH_ANSWERED, secrets.rematchOf, { gameId, accepted: !calledOff }));
  }
  return messages;
}
