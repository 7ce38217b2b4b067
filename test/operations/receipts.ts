import { verifyLog } from "@hotcorner/scorebook/verify/verify";
import { expect } from "vitest";
import type { Game } from "./viewer";

/** The stored log is what everyone saw, it follows from the deck, and it holds each acknowledged command once. */
export async function expectEachCommandOnce(store, game: Game) {
  const { events, receipts } = await store.streams.load(game.gameId);
  for (const viewer of game.viewers) expect(JSON.stringify(viewer.log)).toBe(JSON.stringify(events));
  expect(verifyLog(events)).toMatchObject({ status: "verified" });
  for (const [index, seat] of ["home", "visitor"].entries()) {
    const stored = receipts.filter((receipt) => receipt.seat === seat).map(({ id, seq }) => [id, seq]);
    expect(stored).toEqual(game.managers[index].acknowledged.map(({ message, seq }) => [message.commandId, seq]));
  }
}
