import { dealGame } from "@hotcorner/cards";
import type { RematchReply, RematchRequest, SeatCredential } from "@hotcorner/protocol";
import { bySide, opponent, SWITCHES, type Side } from "@hotcorner/rules";
import { accepted, Refusal } from "../errors/refusal";
import { carriedSeats, type Seats } from "../managers/seats";
import { idFrom } from "../runtime/tokens";
import type { NewStream, StoredSeat } from "../store/stream-records";
import { abandon } from "./endings";
import type { GameEdit } from "./game-edit";
import { noteRematch, type Games } from "./games";
import { newGame, type Opening } from "./opening";
import { sitDown } from "./seating";
import { bothSeated } from "./secrets";

/** A manager takes his name and his standing orders with him to his next game. */
function keptManager({ state, secrets }: GameEdit, side: Side): Opening["managers"][Side] {
  const { name, orders } = secrets.seats[side];
  return state.seats[side]?.computer ? "computer" : { name, orders };
}

/** Each keeps his club, and the other club is at home. */
function nextGame(edit: GameEdit, seats: readonly StoredSeat[], sitting: Opening["sitting"]): NewStream {
  const { created, services } = edit.game;
  const { options, chosen } = edit.secrets;
  const switches = Object.fromEntries(SWITCHES.map((name) => [name, created.switches[name] === true]));
  const { deal } = accepted(
    dealGame(
      bySide((side) => created.clubs[opponent(side)]),
      { ...chosen, switches },
    ),
  );
  return newGame(services, {
    gameId: idFrom(services.random(32)),
    matchup: deal,
    options: { ...options, opponent: options.opponent === "computer" ? "computer" : "friend" },
    managers: bySide((side) => keptManager(edit, opponent(side))),
    seats: carriedSeats(seats, opponent),
    sitting,
    chosen,
    rematchOf: created.gameId,
  }).stream;
}

/** Runs `change` on a rematch, and says whether it still stands. */
async function stands(games: Games, rematchId: string, change: (edit: GameEdit) => void): Promise<boolean> {
  try {
    return await games.run(rematchId, async (game) => {
      await game.write(change);
      return game.state.result?.reason !== "abandoned";
    });
  } catch (error) {
    if (error instanceof Refusal && error.code === "unknown_game") return false;
    throw error;
  }
}

/** The first manager to ask makes the game, and the second sits down in it. */
export async function rematch(
  games: Games,
  seats: Seats,
  gameId: string,
  request: RematchRequest,
): Promise<RematchReply> {
  await games.read(gameId);
  const { seat: side, byKey } = await seats.open(gameId, request);
  const sitting = { side: opponent(side), nonce: request.nonce };
  const holders = await seats.of(gameId);
  for (;;) {
    const nextId = await games.run(gameId, (game) =>
      game.write((edit) => {
        if (!edit.state.result) throw new Refusal("not_finished", "A rematch can be offered once the game is over.");
        if (!bothSeated(edit.state)) throw new Refusal("illegal", "Nobody took the other seat, so start a new game.");
        if (game.created.series) throw new Refusal("illegal", "A game of a series or league has no rematch.");
        if (edit.secrets.rematch) return edit.secrets.rematch.gameId;
        const next = nextGame(edit, holders, sitting);
        edit.creates = [next];
        const offer = { gameId: next.streamId, offeredBy: side, accepted: false };
        edit.keep({ rematch: offer, rematchLapsesAt: next.expiresAt ?? undefined });
        return next.streamId;
      }),
    );
    if (await stands(games, nextId, (edit) => sitDown(edit, sitting.side, sitting.nonce))) {
      return { gameId: nextId, seat: sitting.side, token: byKey ? null : (request.token ?? null) };
    }
    await noteRematch(games, gameId, nextId, false);
  }
}

/** Withdraws the offer, or declines it. */
export async function cancelRematch(
  games: Games,
  seats: Seats,
  gameId: string,
  credential: SeatCredential,
): Promise<void> {
  const offer = (await games.read(gameId)).secrets.rematch;
  await seats.open(gameId, credential);
  if (offer === null) return;
  const taken = await stands(games, offer.gameId, (edit) => bothSeated(edit.state) || abandon(edit));
  if (taken) throw new Refusal("under_way", "The rematch has already been accepted.");
  await noteRematch(games, gameId, offer.gameId, false);
}
