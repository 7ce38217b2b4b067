import type {
  ChatMessage,
  CommandMessage,
  GameMessage,
  HandOverMessage,
  HoldMessage,
  Joined,
  JoinMessage,
  OrdersMessage,
  Stored,
} from "@hotcorner/protocol";
import { opponent, type Side } from "@hotcorner/rules";
import { Refusal } from "../errors/refusal";
import { Seats } from "../managers/seats";
import type { Acknowledge, Viewer } from "../runtime/transport";
import { channelOf, chatSoFar, storeLine, tellLine } from "./chat";
import { callOff, resign } from "./endings";
import type { Game } from "./game";
import type { GameEdit } from "./game-edit";
import type { Games } from "./games";
import { answerPrompt, countChange, giveOrders, holdPlay } from "./moves";
import { needsReminding } from "./reminders";
import { requireUnfinished, setStandIn, sitDown } from "./seating";

function joinedAs(game: Game, viewer: Viewer): Side | null {
  const role = game.presence.roleOf(viewer);
  if (role === undefined) throw new Refusal("not_joined", "Join the game on this connection first.");
  return role === "observers" ? null : role;
}

function seatIn(game: Game, viewer: Viewer): Side {
  const seat = joinedAs(game, viewer);
  if (seat === null) throw new Refusal("not_seated", "An observer cannot manage. Join with a seat's token.");
  return seat;
}

function requireAbsent(edit: GameEdit<Game>, side: Side): void {
  const { presence, services } = edit.game;
  requireUnfinished(edit);
  if (edit.secrets.options.pace === "slow") {
    throw new Refusal("not_absent", "This is a slow game: it waits for your opponent, however long he is away.");
  }
  if (services.uptime.presenceInDoubt) {
    throw new Refusal("unavailable", "The server cannot tell just now whether your opponent is able to reach it.");
  }
  const grace = presence.graceMs(side);
  if (grace === null) throw new Refusal("not_absent", "Your opponent is at the table, or owes no decision.");
  if (grace > 0)
    throw new Refusal("not_absent", `Your opponent has ${Math.ceil(grace / 1000)} more seconds to return.`);
}

/** Most joins write nothing, and so work even while the disk is full. */
async function arrive(game: Game, side: Side, { nonce, orders }: JoinMessage): Promise<void> {
  const { state, secrets } = game;
  const seat = secrets.seats[side];
  if (state.result || (state.seats[side] && seat.standIn !== "absence" && (seat.orders || !orders))) return;
  await game.write((edit) => {
    const { standIn, orders: standing } = edit.secrets.seats[side];
    edit.keepFor(side, { standIn: standIn === "absence" ? null : standIn, orders: standing ?? orders ?? null });
    sitDown(edit, side, nonce);
  });
}

/** Answers the messages of managers and observers. It knows nothing of sockets. */
export class GameMessages {
  private readonly seats: Seats;

  constructor(
    private readonly games: Games,
    /** Throws if a game that has this many observers can take no more. */
    private readonly admitObserver: (observers: number) => void = () => undefined,
  ) {
    this.seats = new Seats(games.services);
  }

  join(viewer: Viewer, message: JoinMessage, acknowledge: Acknowledge<Joined>): Promise<void> {
    return this.games.run(message.gameId, async (game) => {
      const { presence, audience } = game;
      await game.refresh();
      const seat = message.token === undefined ? null : (await this.seats.open(game.id, message, viewer)).seat;
      if (seat !== null) await arrive(game, seat, message);
      const chat = await chatSoFar(game, channelOf(seat));
      if (presence.roleOf(viewer) === undefined) this.checkSpace(game, viewer, seat);
      // One who dropped while this waited has already been removed, and would otherwise stay for ever.
      if (!viewer.connected) return;
      presence.add(viewer, seat ?? "observers");
      const update = audience.updateFor(seat, game.events.slice(message.after ?? 0));
      acknowledge({ ...update, seat, seq: game.head.seq, table: audience.tableFor(seat), chat });
    });
  }

  async leave(viewer: Viewer, { gameId }: GameMessage, acknowledge: Acknowledge<object>): Promise<void> {
    await this.games.run(gameId, (game) => game.presence.remove(viewer));
    this.release(gameId);
    acknowledge({});
  }

  dropped(viewer: Viewer): void {
    for (const gameId of [...viewer.games]) {
      this.games.peek(gameId)?.presence.remove(viewer);
      this.release(gameId);
    }
  }

  /** Resolves to whether the command was new. */
  command(viewer: Viewer, message: CommandMessage, acknowledge: Acknowledge<Stored>): Promise<boolean> {
    return this.games.run(message.gameId, (game) => {
      const side = seatIn(game, viewer);
      const change = (edit: GameEdit<Game>): boolean => {
        // Catching up with another server may have cost him the seat.
        answerPrompt(edit, seatIn(game, viewer), message);
        return edit.command !== undefined;
      };
      return game.write(change, () => acknowledge({ seq: game.receiptOf(side, message.commandId)?.seq as number }));
    });
  }

  orders(viewer: Viewer, message: OrdersMessage, acknowledge: Acknowledge<Stored>): Promise<void> {
    return this.manage(viewer, message, acknowledge, (edit, side) => giveOrders(edit, side, message.orders));
  }

  hold(viewer: Viewer, message: HoldMessage, acknowledge: Acknowledge<Stored>): Promise<void> {
    return this.manage(viewer, message, acknowledge, (edit, side) => holdPlay(edit, side, message.hold ?? true));
  }

  resign(viewer: Viewer, message: GameMessage, acknowledge: Acknowledge<Stored>): Promise<void> {
    return this.manage(viewer, message, acknowledge, resign);
  }

  callOff(viewer: Viewer, message: GameMessage, acknowledge: Acknowledge<Stored>): Promise<void> {
    return this.manage(viewer, message, acknowledge, callOff);
  }

  handOver(viewer: Viewer, message: HandOverMessage, acknowledge: Acknowledge<Stored>): Promise<void> {
    const standIn = message.handOver === false ? null : "choice";
    return this.manage(viewer, message, acknowledge, (edit, side) => {
      if (standIn && edit.secrets.seats[side].standIn !== standIn) countChange(edit, side);
      setStandIn(edit, side, standIn);
    });
  }

  standIn(viewer: Viewer, message: GameMessage, acknowledge: Acknowledge<Stored>): Promise<void> {
    return this.manage(viewer, message, acknowledge, (edit, side) => {
      if (edit.secrets.seats[opponent(side)].standIn) return;
      requireAbsent(edit, opponent(side));
      setStandIn(edit, opponent(side), "absence");
    });
  }

  claim(viewer: Viewer, message: GameMessage, acknowledge: Acknowledge<Stored>): Promise<void> {
    return this.manage(viewer, message, acknowledge, (edit, side) => {
      if (edit.state.result?.reason === "claimed" && edit.state.result.winner === side) return;
      requireAbsent(edit, opponent(side));
      edit.issue({ type: "end", reason: "claimed", winner: side });
    });
  }

  chat(viewer: Viewer, message: ChatMessage, acknowledge: Acknowledge<object>): Promise<void> {
    return this.games.run(message.gameId, async (game) => {
      const line = await storeLine(game, joinedAs(game, viewer), message);
      acknowledge({});
      tellLine(game, game.audience, line);
      game.services.cluster.tellOthers({ type: "chat", gameId: game.id, line });
    });
  }

  private manage(
    viewer: Viewer,
    { gameId }: GameMessage,
    acknowledge: Acknowledge<Stored>,
    change: (edit: GameEdit<Game>, side: Side) => void,
  ): Promise<void> {
    return this.games.run(gameId, async (game) => {
      await game.write((edit) => change(edit, seatIn(game, viewer)));
      acknowledge({ seq: game.head.seq });
    });
  }

  /** For a game that a viewer has left. A finished one need not wait to go idle. */
  private release(gameId: string): void {
    const game = this.games.peek(gameId);
    // His turn may have begun while his phone was asleep, and its connection still counted.
    if (game?.waiting.some((side) => needsReminding(game, game.presence, side)))
      this.games.later(gameId, (left) => left.tend());
    if (game?.state.result && !game.attended) this.games.forget(gameId);
    else this.games.release(gameId);
  }

  private checkSpace(game: Game, viewer: Viewer, seat: Side | null): void {
    const { roomsPerSocket } = game.services.limits;
    if (viewer.games.size >= roomsPerSocket) {
      throw new Refusal("rate_limited", `One connection can be at ${roomsPerSocket} games. Leave one first.`);
    }
    if (seat === null) this.admitObserver(game.presence.here("observers"));
  }
}
