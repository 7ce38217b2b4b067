export type Without<Event, Name extends string> = Event extends unknown ? Omit<Event, Name> : never;

export interface Accepted<State, Event> {
  readonly ok: true;
  readonly events: readonly Event[];
  readonly state: State;
}

/** The events of one command, with the state after those so far. A refusal simply drops it. */
export class Appender<State extends { readonly seq: number }, Event, Stamp extends object = object> {
  private readonly events: Event[] = [];

  /** `stamp` is added to every event. */
  constructor(
    public state: State,
    private readonly evolve: (state: State, event: Event) => State,
    readonly stamp: Stamp,
  ) {}

  add(fact: Without<Event, "seq" | (keyof Stamp & string)>): Accepted<State, Event> {
    const event = { ...fact, ...this.stamp, seq: this.state.seq + 1 } as Event;
    this.events.push(event);
    this.state = this.evolve(this.state, event);
    return this.accepted();
  }

  accepted(): Accepted<State, Event> {
    return { ok: true, events: this.events, state: this.state };
  }
}
