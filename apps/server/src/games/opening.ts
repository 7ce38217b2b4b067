import { defaultPace, type GameCreatedReply, type SeatRequest, type TableOptions } from "@hotcorner/protocol";
import {
  bySide,
  commitmentOf,
  createGame,
  SIDES,
  type BySide,
  type EventOf,
  type GameSetup,
  type Side,
} from "@hotcorner/rules";
import type { Manager } from "../managers/managers";
import { seedOf } from "../managers/request-seed";
import { COMPUTER_NAME, nameFor, newSeats } from "../managers/seats";
import { idFrom } from "../runtime/tokens";
import type { NewStream, StoredSeat } from "../store/stream-records";
import type { Services } from "../streams/services";
import { deadlineOf } from "./clock";
import { deckOf } from "./deck";
import { Game } from "./game";
import { GameEdit } from "./game-edit";
import type { Games } from "./games";
import { playOn } from "./play-on";
import type { ReadLog } from "./read-game";
import { sitDown } from "./seating";
import { bothSeated, firstSecrets, FREE_SEAT, type SeatSecrets, type Secrets, type Snapshot } from "./secrets";
import { waitingOn } from "./standing-orders";
import { gameListing } from "./summary";
import { messagesAfter } from "./topics";

export type Matchup = Omit<GameSetup, "gameId" | "commitment" | "createdAt">;

export interface Opening extends Partial<Pick<Secrets, "advertised" | "chosen" | "rematchOf">> {
  readonly gameId: string;
  readonly matchup: Matchup;
  readonly options: TableOptions;
  readonly managers: BySide<Partial<SeatSecrets> | "computer">;
  /** In a league, for whoever manages each side. */
  readonly plans?: BySide<SeatSecrets["plan"]>;
  readonly seats: readonly StoredSeat[];
  /** Who sits down at once. A manager whose seat is only kept sits down when he joins, and adds his nonce then. */
  readonly sitting?: { readonly side: Side; readonly nonce: string | undefined };
}

export function optionsOf(request: SeatRequest): TableOptions {
  const { opponent = "friend", listed = true, odds = true, clockSeconds = null } = request;
  return { opponent, listed, odds, clockSeconds, pace: request.pace ?? defaultPace({ opponent, clockSeconds }) };
}

/** A game's first write, with whoever is already seated and whatever the computer does first. */
export function newGame(services: Services, opening: Opening): { stream: NewStream; read: ReadLog & Snapshot } {
  const {
    gameId,
    matchup,
    options,
    managers,
    seats,
    sitting,
    advertised = false,
    chosen = {},
    rematchOf = null,
  } = opening;
  const drawSecret = services.random(32);
  const createdAt = new Date(services.now()).toISOString();
  const first = createGame({ gameId, ...matchup, commitment: commitmentOf(drawSecret), createdAt });
  // A what-if game is played to change its first play, so standing orders must not play it again unasked.
  const seat: SeatSecrets = { ...FREE_SEAT, hold: matchup.origin ? "active" : null };
  const secrets: Secrets = {
    ...firstSecrets(drawSecret, services.random(32), options),
    ...{ chosen, advertised, rematchOf },
    seats: bySide((side) => ({
      ...(managers[side] === "computer" ? FREE_SEAT : { ...seat, ...managers[side] }),
      ...(opening.plans && { plan: opening.plans[side] }),
    })),
  };
  const created = first.events[0] as EventOf<"GameCreated">;
  const edit = new GameEdit({ ...first, secrets, created, services, drawsFor: deckOf(gameId, drawSecret) });
  if (sitting) sitDown(edit, sitting.side, sitting.nonce);
  for (const side of SIDES.filter((each) => managers[each] === "computer")) {
    edit.issue({ type: "sit", side, name: COMPUTER_NAME, nonce: services.random(16), computer: true });
  }
  playOn(edit);
  const events = [...first.events, ...edit.events];
  const stream: NewStream = {
    streamId: gameId,
    kind: "game",
    events,
    secrets: edit.secrets,
    seats,
    listing: gameListing(created, edit),
    activeAt: edit.now,
    waiting: waitingOn(edit),
    deadline: deadlineOf(edit.secrets, services.uptime),
    expiresAt: bothSeated(edit.state) || matchup.series ? null : edit.now + services.limits.openInviteMs,
    outbox: messagesAfter(edit),
  };
  return { stream, read: { state: edit.state, secrets: edit.secrets, events } };
}

/** A new game for the one who asks, against the computer or with an invite for the other seat. */
export async function offerGame(
  games: Games,
  { matchup, chosen, mayAdvertise = true }: Pick<Opening, "matchup" | "chosen"> & { readonly mayAdvertise?: boolean },
  request: SeatRequest,
  manager: Manager | null,
): Promise<GameCreatedReply> {
  const { services } = games;
  const options = optionsOf(request);
  const seed = seedOf(services, manager, `game ${matchup.origin?.gameId ?? ""}`, request);
  const gameId = idFrom(seed);
  const { seats, token, invite } = newSeats(seed, request.seat, manager, options.opponent !== "computer");
  const own = { name: nameFor(request, manager) };
  const other = invite === null ? "computer" : {};
  const { stream, read } = newGame(services, {
    gameId,
    matchup,
    options,
    chosen,
    seats,
    managers: bySide((side) => (side === request.seat ? own : other)),
    advertised: mayAdvertise && options.opponent === "anyone",
    sitting: { side: request.seat, nonce: request.nonce },
  });
  // Kept in memory as it is, where it shares its clubs' cards with every other game that has them.
  const stored = { ...stream, head: { version: 1, seq: read.state.seq }, receipts: [] };
  await games.create(stream, () => new Game(gameId, stored, services, read));
  return { gameId, token, invite };
}
