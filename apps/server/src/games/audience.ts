import type { ChatLine, Channel, Table, Update } from "@hotcorner/protocol";
import { bySide, promptFor, SIDES, type GameEvent, type Side } from "@hotcorner/rules";
import { clockEnd } from "./clock";
import { mayCallOff } from "./endings";
import type { HostedGame, Presence } from "./presence";
import type { Snapshot } from "./secrets";
import { usualAnswer } from "./standing-orders";

/** Comings and goings are told together, and less often the larger the crowd. */
const TELL_AFTER_MS = 100;

/** A game as it stood before a write. */
export interface Before extends Snapshot {
  readonly waiting: readonly Side[];
}

/** What each viewer of one game on this server is told. */
export class Audience {
  private telling: NodeJS.Timeout | undefined;
  private readonly toldMayCallOff: Record<Side, boolean> = { visitor: false, home: false };

  constructor(
    private readonly game: HostedGame,
    private readonly presence: Presence,
  ) {}

  /** Someone came or went, here or on another server. */
  attendanceChanged(): void {
    this.presence.review();
    if (this.presence.empty) return;
    this.telling ??= setTimeout(() => this.tellTable(), TELL_AFTER_MS + this.presence.here("observers")).unref();
  }

  /** An outage has begun or ended, which moves the clock and forgives any absence. */
  uptimeChanged(): void {
    this.presence.forgiveAbsences();
    if (this.presence.empty) return;
    if (this.game.secrets.clock !== null) this.tellUpdate([], SIDES, true);
    this.tellTable();
  }

  close(): void {
    clearTimeout(this.telling);
  }

  updateFor(seat: Side | null, events: readonly GameEvent[]): Update {
    return { ...this.publicUpdate(events), ...(seat && this.privatePart(seat)) };
  }

  tableFor(seat: Side | null): Table {
    const { game, presence } = this;
    const { state, secrets } = game;
    return {
      gameId: game.id,
      options: secrets.options,
      presence: bySide((side) => ({
        present: presence.anywhere(side) > 0 || state.seats[side]?.computer === true,
        graceMs: presence.graceMs(side),
        standIn: secrets.seats[side].standIn !== null,
        handedOver: secrets.seats[side].standIn === "choice",
      })),
      observers: presence.anywhere("observers"),
      rematch: secrets.rematch,
      rematchOf: secrets.rematchOf,
      orders: seat && secrets.seats[seat].orders,
      mayCallOff: seat !== null && (this.toldMayCallOff[seat] = mayCallOff(game, seat)),
    };
  }

  /** Tells of a stored change. A private one reaches its own seat alone: even an empty message would betray it. */
  tellWrite(before: Before, events: readonly GameEvent[]): void {
    const { game } = this;
    const ownChanged = (side: Side): boolean =>
      before.waiting.includes(side) !== game.waiting.includes(side) ||
      before.secrets.seats[side].hold !== game.secrets.seats[side].hold;
    this.tellUpdate(events, events.length > 0 ? SIDES : SIDES.filter(ownChanged), events.length > 0);
    const countChanged = this.presence.review();
    if (countChanged || this.publicTableChanged(before)) return this.tellTable();
    for (const side of SIDES) {
      const ordersChanged =
        JSON.stringify(before.secrets.seats[side].orders) !== JSON.stringify(game.secrets.seats[side].orders);
      if (ordersChanged || (this.toldMayCallOff[side] && !mayCallOff(game, side))) this.tellTableTo(side);
    }
  }

  tellChat(lines: readonly ChatLine[], to: Channel): void {
    const { rooms } = this.presence;
    const audience = to === "observers" ? rooms.observers : [rooms.visitor, rooms.home];
    this.game.services.transport.emit(audience, "chat", { gameId: this.game.id, lines });
  }

  private publicUpdate(events: readonly GameEvent[]): Update {
    const { id: gameId, secrets, services } = this.game;
    const end = clockEnd(secrets, services.uptime);
    const update = { gameId, events, prompt: null };
    return end === null ? update : { ...update, clockMs: Math.max(0, end - services.now()) };
  }

  /** Null if this seat is told no more than an observer. */
  private privatePart(seat: Side): Partial<Update> | null {
    const { state, secrets, waiting } = this.game;
    const { hold, voided } = secrets.seats[seat];
    const asked = waiting.includes(seat) ? promptFor(state, seat) : null;
    const prompt = asked?.kind === "lineup" ? { ...asked, default: usualAnswer(this.game, seat) } : asked;
    const sealed = state.seals[seat] === null || state.result ? null : secrets.held?.declaration;
    if (!prompt && hold !== "requested" && !sealed && !voided) return null;
    return {
      prompt,
      ...(hold === "requested" && { hold: true }),
      ...(sealed && { sealed }),
      ...(voided && { voided: voided.declaration }),
    };
  }

  /** Those who get the same message share one encoding of it. */
  private tellUpdate(events: readonly GameEvent[], sides: readonly Side[], observers: boolean): void {
    const { presence } = this;
    const { transport } = this.game.services;
    const update = this.publicUpdate(events);
    const alike = observers && presence.here("observers") > 0 ? [presence.rooms.observers] : [];
    for (const side of sides) {
      if (presence.here(side) === 0) continue;
      const own = this.privatePart(side);
      if (own) transport.emit(presence.rooms[side], "update", { ...update, ...own });
      else alike.push(presence.rooms[side]);
    }
    if (alike.length > 0) transport.emit(alike, "update", update);
  }

  private publicTableChanged(before: Before): boolean {
    const { state, secrets } = this.game;
    return (
      before.state.seats !== state.seats ||
      before.state.result !== state.result ||
      before.secrets.rematch?.gameId !== secrets.rematch?.gameId ||
      before.secrets.rematch?.accepted !== secrets.rematch?.accepted ||
      SIDES.some((side) => before.secrets.seats[side].standIn !== secrets.seats[side].standIn)
    );
  }

  private tellTable(): void {
    clearTimeout(this.telling);
    this.telling = undefined;
    for (const side of SIDES) this.tellTableTo(side);
    if (this.presence.here("observers") === 0) return;
    this.game.services.transport.emit(this.presence.rooms.observers, "table", this.tableFor(null));
  }

  private tellTableTo(side: Side): void {
    if (this.presence.here(side) === 0) return;
    this.game.services.transport.emit(this.presence.rooms[side], "table", this.tableFor(side));
  }
}
