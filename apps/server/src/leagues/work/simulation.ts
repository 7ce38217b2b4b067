import { gamesToSimulate, reportOf, type DueGame } from "@hotcorner/competition";
import { answerByPlan } from "@hotcorner/manager";
import { playGame, type Manager } from "@hotcorner/manager/play-game";
import { revealed } from "@hotcorner/rules";
import { simulatedGame } from "../../games/simulated";
import { hashOf, idFrom, tokenFrom } from "../../runtime/tokens";
import type { NewStream } from "../../store/stream-records";
import type { TaskContext, CommandBatch } from "./command-batch";
import { matchupOf } from "./matchup";

/** Few enough that storing them is a short turn of the event loop, and that every other league soon has its turn. */
const GAMES_AT_ONCE = 24;

function simulateGame(batch: CommandBatch, due: DueGame, { now, seed, secrets }: TaskContext): Promise<NewStream> {
  const { number } = due;
  const { matchup, plans } = matchupOf({ state: batch.state, secrets }, due);
  const manager: Manager = (state, side) => answerByPlan(state, side, plans);
  const secret = hashOf(tokenFrom(seed, "deck", number));
  const played = playGame({
    ...{ gameId: idFrom(seed, number), secret, createdAt: new Date(now).toISOString(), ...matchup },
    managers: { visitor: manager, home: manager },
  });
  batch.issue({ type: "recordSimulated", number, seq: batch.state.seq, report: reportOf(played.log) });
  return simulatedGame(revealed(played, secret), secret, now);
}

/** Plays the next games that are due, and packs them. */
export function simulateGames(batch: CommandBatch, context: TaskContext): Promise<NewStream[]> {
  const games: Promise<NewStream>[] = [];
  while (games.length < GAMES_AT_ONCE) {
    const due = gamesToSimulate(batch.state).slice(0, GAMES_AT_ONCE - games.length);
    if (due.length === 0) break;
    for (const game of due) games.push(simulateGame(batch, game, context));
  }
  return Promise.all(games);
}
