import type { MyGame, MySeries } from "@hotcorner/protocol";
import { api } from "./server";
import { SEATS_PER_REQUEST, storedSeats } from "./stored-seats";

export interface BorrowedSeats {
  readonly games: readonly MyGame[];
  readonly series: readonly MySeries[];
}

/** The seats that this browser opens by token but that are another manager's, as when two devices shared a seat link. */
export async function borrowedSeats(): Promise<BorrowedSeats> {
  const stored = await storedSeats();
  const series: MySeries[] = [];
  const asked = stored.flatMap(({ kind, id, token }) => (kind === "game" ? [{ gameId: id, token }] : []));
  for (const { id, token } of stored.filter(({ kind }) => kind === "series")) {
    const [view, held] = await Promise.all([api.series(id), api.seriesSeat(id, token)]);
    if (!view.ok || !held.ok) continue;
    series.push({ ...view, seat: held.seat });
    if (view.currentGameId) asked.push({ gameId: view.currentGameId, token });
  }
  const games: MyGame[] = [];
  for (let start = 0; start < asked.length; start += SEATS_PER_REQUEST) {
    const reply = await api.myGames(asked.slice(start, start + SEATS_PER_REQUEST));
    if (reply.ok) games.push(...reply.games);
  }
  return { games, series };
}
