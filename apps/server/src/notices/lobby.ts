import type { GameSummary, LobbyReply } from "@hotcorner/protocol";
import { readable } from "../errors/read-stored";
import type { Games } from "../games/games";
import { summaryIn } from "../games/summary";
import type { Status } from "../store/tables";

export async function lobby(games: Games): Promise<LobbyReply> {
  const { store, cluster } = games.services;
  const list = async (status: Status, limit: number, among?: string[]): Promise<GameSummary[]> =>
    readable(await store.listings.lobby(status, limit, among), summaryIn);
  // A game that everyone has left may go on for weeks, and is not live now.
  const attended = [
    ...games.loaded().flatMap((game) => (game.attended ? game.id : [])),
    ...cluster.attendedElsewhere(),
  ];
  const [challenges, live, finished] = await Promise.all([
    list("open", 50),
    list("live", 50, attended),
    list("over", 20),
  ]);
  const observers = (gameId: string): number =>
    (games.peek(gameId)?.presence.here("observers") ?? 0) + cluster.elsewhere(gameId).observers;
  return { challenges, live: live.map((game) => ({ ...game, observers: observers(game.gameId) })), finished };
}
