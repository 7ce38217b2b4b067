import type { GameSummary } from "@hotcorner/protocol";
import { SIDES, type Draws, type EventOf, type GameEvent, type GameState, type Side } from "@hotcorner/rules";
import { Refusal } from "../errors/refusal";
import type { Append, StoredStream } from "../store/stream-records";
import type { Services } from "../streams/services";
import { Stream, type Decided } from "../streams/stream";
import { Audience, type Before } from "./audience";
import { openObserversChat } from "./chat";
import { deadlineOf, offerEnd } from "./clock";
import { deckOf } from "./deck";
import { GameEdit } from "./game-edit";
import { playOn } from "./play-on";
import { Presence } from "./presence";
import { readGame, type ReadLog } from "./read-game";
import { remind } from "./reminders";
import { bothSeated, type Secrets, type Snapshot } from "./secrets";
import { waitingOn } from "./standing-orders";
import { gameListing, listingChanged, summaryOf } from "./summary";
import { messagesAfter } from "./topics";

export function unknownGame(): Refusal {
  return new Refusal("unknown_game", "There is no such game. One that nobody joined may have expired.");
}

/** A game in memory, with those who are at it. */
export class Game extends Stream<GameEdit<Game>> {
  state: GameState;
  secrets: Secrets;
  waiting: readonly Side[];
  readonly events: GameEvent[];
  readonly drawsFor: (seats: GameState["seats"]) => Draws;
  readonly presence: Presence;
  readonly audience: Audience;
  /** What its viewers were last told. */
  private told: Before;

  constructor(id: string, stored: StoredStream, services: Services, read: ReadLog & Snapshot) {
    super(id, stored, services);
    ({ state: this.state, secrets: this.secrets } = read);
    this.events = [...read.events];
    this.waiting = waitingOn(this);
    this.drawsFor = deckOf(id, this.secrets.drawSecret);
    this.told = { state: this.state, secrets: this.secrets, waiting: this.waiting };
    this.presence = new Presence(this);
    this.audience = new Audience(this, this.presence);
    this.presence.review();
  }

  get created(): EventOf<"GameCreated"> {
    return this.events[0] as EventOf<"GameCreated">;
  }

  get summary(): GameSummary {
    return summaryOf(this.created, this);
  }

  /** At once, if another server gave a manager's seat to the computer just as he joined this one. */
  get deadline(): number | null {
    return SIDES.some((side) => this.isBack(this, side)) ? 0 : deadlineOf(this.secrets, this.services.uptime);
  }

  get attended(): boolean {
    return !this.presence.empty;
  }

  override async tend(): Promise<void> {
    await this.write((edit) => {
      for (const side of SIDES) if (this.isBack(edit, side)) edit.keepFor(side, { standIn: null });
      if ((offerEnd(edit.secrets) ?? Infinity) <= edit.now) edit.keep({ rematch: null });
    });
  }

  override dismissViewers(): void {
    for (const room of Object.values(this.presence.rooms)) this.services.transport.disconnect(room);
  }

  override close(): void {
    this.presence.close();
    this.audience.close();
  }

  protected begin(): GameEdit<Game> {
    return new GameEdit<Game>(this);
  }

  /** Only what changed goes to the store, so that an ordinary play is one row. */
  protected finish(edit: GameEdit<Game>): Decided | null {
    playOn(edit);
    const waiting = waitingOn(edit);
    const reminders = remind(edit, waiting);
    const { state, secrets, events, command, seatTaken, creates } = edit;
    const deadline = deadlineOf(secrets, this.services.uptime);
    const postponed = deadline !== this.storedDeadline && (this.storedDeadline ?? Infinity) <= edit.now;
    if (events.length === 0 && secrets === this.secrets && !postponed) return null;
    return {
      events,
      waiting,
      command,
      seatTaken,
      creates,
      secrets: secrets === this.secrets ? undefined : secrets,
      deadline: deadline === this.storedDeadline ? undefined : deadline,
      listing: listingChanged(this.state, state) ? gameListing(this.created, edit) : undefined,
      expiresAt: bothSeated(state) && !bothSeated(this.state) ? null : undefined,
      outbox: [...messagesAfter(edit), ...reminders],
    };
  }

  protected applyEdit(edit: GameEdit<Game>, append: Append): void {
    const waiting = append.waiting as readonly Side[];
    const listing = append.listing !== undefined;
    const seats = SIDES.filter((side) => listing || waiting.includes(side) !== this.waiting.includes(side));
    this.take(edit, waiting);
    if (seats.length === 0) return;
    this.services.cluster.tellAll({
      type: "changed",
      streamId: this.id,
      seats,
      listing,
      competitionId: this.created.series?.id,
    });
  }

  protected applyStored(stored: StoredStream): void {
    const read = readGame(this.id, stored, this.state);
    this.take(read, waitingOn(read));
  }

  protected override broadcast(): void {
    const { told, state, secrets, waiting } = this;
    this.told = { state, secrets, waiting };
    for (const side of SIDES)
      if (told.secrets.seats[side].holder !== secrets.seats[side].holder) this.presence.expel(side);
    this.audience.tellWrite(told, this.events.slice(told.state.seq));
    if (told.state.result === null && state.result !== null && this.attended)
      void openObserversChat(this, this.audience);
  }

  protected deleted(): Refusal {
    return unknownGame();
  }

  private take({ state, secrets, events }: ReadLog & Snapshot, waiting: readonly Side[]): void {
    this.state = state;
    this.secrets = secrets;
    this.waiting = waiting;
    for (const event of events) this.events.push(event);
  }

  private isBack({ state, secrets }: Snapshot, side: Side): boolean {
    return state.result === null && secrets.seats[side].standIn === "absence" && this.presence.here(side) > 0;
  }
}
