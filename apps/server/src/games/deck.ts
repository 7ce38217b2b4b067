import { committedDraws, type Draws, type GameState } from "@hotcorner/rules";

const NO_DRAWS: Draws = () => {
  throw new Error("Nothing is drawn until both managers have sat down.");
};

/** The draws depend on who has sat down, and an edit that seats someone may yet be thrown away. */
export function deckOf(gameId: string, drawSecret: string): (seats: GameState["seats"]) => Draws {
  let latest: { readonly seats: GameState["seats"]; readonly draws: Draws } | null = null;
  return (seats) => {
    if (latest?.seats === seats) return latest.draws;
    if (!seats.visitor || !seats.home) return NO_DRAWS;
    const nonces = { visitor: seats.visitor.nonce, home: seats.home.nonce };
    latest = { seats, draws: committedDraws(drawSecret, gameId, nonces) };
    return latest.draws;
  };
}
