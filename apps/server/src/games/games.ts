import type { Notice } from "../cluster/notices";
import type { Services } from "../streams/services";
import { StreamHost } from "../streams/stream-host";
import { tellLine } from "./chat";
import { abandon } from "./endings";
import { Game, unknownGame } from "./game";
import { loadGame } from "./read-game";
import { ABANDON, ARCHIVE, REMATCH_ANSWERED } from "./topics";

export type Games = StreamHost<Game>;

function hear(games: Games, notice: Notice): void {
  if (notice.type === "attendance") games.peek(notice.gameId)?.audience.attendanceChanged();
  if (notice.type === "whoWaits") games.peek(notice.gameId)?.presence.announceAgain();
  if (notice.type === "chat" && games.peek(notice.gameId)?.attended) {
    games.later(notice.gameId, (game) => tellLine(game, game.audience, notice.line));
  }
}

/** Marks the offer as accepted, or takes it off the table. */
export function noteRematch(games: Games, gameId: string, rematchId: string, accepted: boolean): Promise<void> {
  return games.run(gameId, (game) =>
    game.write((edit) => {
      const { rematch } = edit.secrets;
      if (rematch?.gameId === rematchId) edit.keep({ rematch: accepted ? { ...rematch, accepted } : null });
    }),
  );
}

async function archive(games: Games, gameId: string): Promise<void> {
  await games.run(gameId, async (game) => {
    await game.refresh();
    const history = { events: game.events, receipts: [...game.receipts.values()] };
    await games.services.store.streams.archive(gameId, game.head, history);
  });
  if (!games.peek(gameId)?.attended) games.forget(gameId);
}

/** Hosts games, and does for them what other servers, the outbox and outages call for. */
export function hostGames(services: Services): Games {
  const { cluster, outbox, uptime } = services;
  const games = new StreamHost<Game>(
    {
      kind: "game",
      open: async (id, stored) => new Game(id, stored, services, await loadGame(id, stored)),
      unknown: unknownGame,
    },
    services,
  );
  cluster.listen((notice) => hear(games, notice));
  uptime.onChange(() => games.loaded().forEach((game) => game.audience.uptimeChanged()));
  outbox.consume(ARCHIVE, (gameId) => archive(games, gameId));
  outbox.consume(ABANDON, (gameId) => games.run(gameId, (game) => game.write(abandon)));
  outbox.consume(REMATCH_ANSWERED, (gameId, rematch) => noteRematch(games, gameId, rematch.gameId, rematch.accepted));
  return games;
}
