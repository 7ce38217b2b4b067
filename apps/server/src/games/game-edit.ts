import {
  battingSide,
  closeLog,
  decide,
  isDeclaration,
  opponent,
  SIDES,
  submit,
  withSide,
  type Answer,
  type Draws,
  type EventOf,
  type GameEvent,
  type GameState,
  type HostCommand,
  type Side,
} from "@hotcorner/rules";
import { accepted } from "../errors/refusal";
import type { SeatTaken } from "../managers/seats";
import type { NewStream } from "../store/stream-records";
import type { Services } from "../streams/services";
import type { SeatSecrets, Secrets, Snapshot } from "./secrets";

/** What is stored of a game, as an edit needs it. */
export interface GameSoFar extends Snapshot {
  readonly events: readonly GameEvent[];
  readonly created: EventOf<"GameCreated">;
  readonly services: Services;
  drawsFor(seats: GameState["seats"]): Draws;
}

/** One write in the making. The game is untouched until it is stored, so a refusal part-way changes nothing. */
export class GameEdit<Game extends GameSoFar = GameSoFar> implements Snapshot {
  state: GameState;
  secrets: Secrets;
  readonly now: number;
  readonly events: GameEvent[] = [];
  command?: { readonly seat: Side; readonly id: string };
  seatTaken?: SeatTaken;
  creates?: NewStream[];
  /** True once the pause before this play is over, or a manager has declared for it himself. */
  pauseOver = false;

  constructor(readonly game: Game) {
    this.state = game.state;
    this.secrets = game.secrets;
    this.now = game.services.now();
  }

  get logIsFull(): boolean {
    const { created, services } = this.game;
    return this.state.seq + (created.origin?.history.length ?? 0) >= services.limits.eventsPerGame;
  }

  keep(change: Partial<Secrets>): void {
    this.secrets = { ...this.secrets, ...change };
  }

  keepFor(side: Side, change: Partial<SeatSecrets>): void {
    const { seats } = this.secrets;
    this.keep({ seats: withSide(seats, side, { ...seats[side], ...change }) });
  }

  issue(command: HostCommand): void {
    const { seats } = this.state;
    // In a real game that is taken over, the dice that were due are rolled as the second manager sits down.
    const seated = command.type === "sit" ? withSide(seats, command.side, { computer: false, ...command }) : seats;
    this.record(accepted(decide(this.state, command, this.game.drawsFor(seated))));
  }

  answer(side: Side, answer: Answer): void {
    const { held, seats } = this.secrets;
    const salt = this.state.fixture.switches.sealed ? this.game.services.random(16) : "";
    const decision = accepted(submit(this.state, side, answer, { held, salt }, this.game.drawsFor(this.state.seats)));
    if (decision.held !== held) this.keep({ held: decision.held });
    if (isDeclaration(answer)) {
      // These orders ask about every batter anyway, so a hold at bat is for the first man after the third out.
      const waits = seats[side].orders?.stop === "matters" && side === battingSide(this.state);
      if (seats[side].hold === "requested" && !waits) this.keepFor(side, { hold: "active" });
      if (seats[side].voided) this.keepFor(side, { voided: null });
    } else if (held !== null) {
      this.keepFor(opponent(side), { voided: held });
    }
    this.record(decision);
  }

  private record({ events, state }: { readonly events: readonly GameEvent[]; readonly state: GameState }): void {
    this.state = state;
    for (const event of events) {
      this.events.push(event);
      if (event.type === "PlayMade") this.endPlay();
    }
    if (state.result !== null && state.secret === null) {
      for (const side of SIDES) if (this.secrets.seats[side].plan) this.keepFor(side, { plan: null });
      this.record(accepted(closeLog(state, [...this.game.events, ...this.events], this.secrets.drawSecret)));
    }
  }

  private endPlay(): void {
    this.pauseOver = false;
    for (const side of SIDES) if (this.secrets.seats[side].hold === "active") this.keepFor(side, { hold: null });
  }
}
