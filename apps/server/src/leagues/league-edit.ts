import { decide, evolve, type League, type LeagueEvent, type TeamId } from "@hotcorner/competition";
import { accepted } from "../errors/refusal";
import type { CommandId, NewStream, OutboxMessage, SeatChange, StoredSeat, StoredView } from "../store/stream-records";
import type { Services } from "../streams/services";
import { clockEnd, clockOf } from "./clock";
import { secretsOf, type LeagueSecrets, type LeagueSnapshot, type TeamSecrets } from "./stored/secrets";
import type { UntimedCommand } from "./work/command-batch";
import type { Done } from "./work/tasks";

/** One write in the making. The league is untouched until it is stored, so a refusal part-way changes nothing. */
export class LeagueEdit implements LeagueSnapshot {
  state: League;
  secrets: LeagueSecrets;
  readonly now: number;
  readonly events: LeagueEvent[] = [];
  readonly creates: NewStream[] = [];
  readonly outbox: OutboxMessage[] = [];
  readonly seatChanges: SeatChange[] = [];
  /** The managers who lose a seat by it. */
  readonly unseated: string[] = [];
  command?: CommandId;
  /** After its events so far, if they have been made. */
  views?: readonly StoredView[];

  constructor(
    league: LeagueSnapshot,
    public seats: readonly StoredSeat[],
    readonly services: Services,
  ) {
    ({ state: this.state, secrets: this.secrets } = league);
    this.now = services.now();
  }

  get id(): string {
    return this.state.competitionId;
  }

  get clockHasRunOut(): boolean {
    return (clockEnd(clockOf(this, this.now), this.services.uptime) ?? Infinity) <= this.now;
  }

  keep(change: Partial<LeagueSecrets>): void {
    this.secrets = { ...this.secrets, ...change };
  }

  /** Null erases all that the team's holder had told the server. */
  keepFor(teamId: TeamId, change: Partial<TeamSecrets> | null): void {
    const { [teamId]: _, ...others } = this.secrets.teams;
    this.keep({ teams: change ? { ...others, [teamId]: { ...secretsOf(this, teamId), ...change } } : others });
  }

  issue(command: UntimedCommand): readonly LeagueEvent[] {
    const { events, state } = accepted(decide(this.state, { ...command, at: this.now }));
    this.events.push(...events);
    this.state = state;
    this.views = undefined;
    return events;
  }

  /** For what a worker did, from this same state. */
  take({ events, games, views }: Done): void {
    for (const event of events) this.state = evolve(this.state, event);
    this.events.push(...events);
    this.creates.push(...games);
    this.views = views;
  }

  seat(name: string): StoredSeat {
    const seat = this.seats.find((each) => each.seat === name);
    if (!seat) throw new RangeError(`League ${this.id} has no seat ${name}.`);
    return seat;
  }

  changeSeat(name: string, change: Partial<StoredSeat>): void {
    const before = this.seat(name);
    const after = { ...before, ...change };
    if (before.holder?.managerId && before.holder !== after.holder) this.unseated.push(before.holder.managerId);
    this.seats = this.seats.map((each) => (each === before ? after : each));
    this.seatChanges.push({ ...after, streamId: this.id });
  }
}
