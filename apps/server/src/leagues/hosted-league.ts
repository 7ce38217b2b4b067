import { setTimeout as delay } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { hasGamesToSimulate, overdueGames, type League } from "@hotcorner/competition";
import type { Refusal } from "../errors/refusal";
import type { Append, StoredStream, StoredView } from "../store/stream-records";
import type { Services } from "../streams/services";
import { Stream, type Decided } from "../streams/stream";
import { bulletinsAfter } from "./bulletins";
import { clockEnd, clockOf } from "./clock";
import { LeagueEdit } from "./league-edit";
import type { LeagueWorkers } from "./league-workers";
import { forgetQueues } from "./private-commands";
import { remindersAfter } from "./reminders";
import { leagueListing } from "./stored/listing";
import { readLeague, unknownLeague } from "./stored/read-league";
import type { LeagueSecrets, LeagueSnapshot } from "./stored/secrets";
import { withClock } from "./stored/views";
import { hasMovesDue } from "./work/moves";

/** How long the server that last wrote has the computer's work to itself. */
const LEASE_MS = 3000;

function keyOf({ name, season, part }: StoredView): string {
  return `${name} ${season} ${part}`;
}

/** A league in memory. Those who follow it are told through its feed. */
export class HostedLeague extends Stream<LeagueEdit> implements LeagueSnapshot {
  state: League;
  secrets: LeagueSecrets;
  readonly attended = false;
  protected override readonly writesAtOnce = 1;
  /** The views that this server knows to be stored, so that it writes only those that change. */
  private readonly views = new Map<string, string>();

  constructor(
    id: string,
    stored: StoredStream,
    services: Services,
    private readonly workers: LeagueWorkers,
    /** Has the computer do whatever work is due, in the background. */
    private readonly wake: (league: HostedLeague) => void,
  ) {
    super(id, stored, services);
    ({ state: this.state, secrets: this.secrets } = readLeague(id, stored, null));
  }

  /** A pick clock that has run out is the computer's work, which the stored deadline covers. */
  get deadline(): number | null {
    const end = clockEnd(this.secrets.clock, this.services.uptime);
    return this.state.status === "drafting" && end !== null && end <= this.services.now() ? null : end;
  }

  /** The views are made in a worker, so that a write costs the main thread as little in a large league as in a small. */
  override write<T>(change: (edit: LeagueEdit) => T | Promise<T>): Promise<T> {
    return super.write(async (edit) => {
      const result = await change(edit);
      if (edit.events.length === 0) return result;
      edit.views ??= await this.workers.views(this, edit);
      // Taking in a whole schedule is enough for one turn of the event loop, and storing it is another.
      await delay(0);
      return result;
    });
  }

  override async tend(): Promise<void> {
    await this.write((edit) => {
      if (edit.state.status !== "drafting" && edit.clockHasRunOut) edit.issue({ type: "expireRound" });
    });
    this.wake(this);
  }

  /** The seats are read for each attempt, since a write that came first may have changed them. */
  protected async begin(): Promise<LeagueEdit> {
    return new LeagueEdit(this, await this.services.store.managers.seatsOf(this.id), this.services);
  }

  protected finish(edit: LeagueEdit): Decided | null {
    const { store, uptime, limits } = this.services;
    if (edit.events.some(({ type }) => type === "SeasonBegan")) forgetQueues(edit);
    const clock = clockOf(edit, edit.now);
    if (clock !== edit.secrets.clock) edit.keep({ clock });
    const { state, secrets, events, command, creates, outbox, seatChanges } = edit;
    const end = clockEnd(clock, uptime);
    const busy = hasMovesDue(edit, edit.clockHasRunOut) || hasGamesToSimulate(state) || overdueGames(state).length > 0;
    const postponed = !busy && (this.storedDeadline ?? Infinity) <= edit.now;
    if (events.length === 0 && secrets === this.secrets && !command && !postponed) return null;
    const now = this.services.now();
    return {
      ...{ events, command, creates, seatChanges },
      outbox: [...outbox, ...remindersAfter(this, edit), ...bulletinsAfter(edit)],
      waiting: [],
      secrets: secrets === this.secrets ? undefined : secrets,
      deadline: busy ? Math.min(end ?? Infinity, now + (store.shared ? LEASE_MS : 0)) : end,
      expiresAt: state.status === "forming" && state.season === 1 ? now + limits.formingLeagueMs : null,
      ...(events.length > 0 && { listing: leagueListing(state), views: this.changedViews(edit) }),
    };
  }

  protected applyEdit(edit: LeagueEdit, { views = [], listing }: Append): void {
    const { cluster } = this.services;
    const listed = listing !== undefined && !isDeepStrictEqual(listing, leagueListing(this.state));
    ({ state: this.state, secrets: this.secrets } = edit);
    for (const view of views) this.views.set(keyOf(view), view.body);
    for (const managerId of edit.unseated) cluster.tellAll({ type: "manager", managerId });
    if (listing) {
      const seats = listed ? edit.seats.flatMap(({ seat, holder }) => (holder ? seat : [])) : [];
      cluster.tellAll({ type: "changed", streamId: this.id, seats, listing: true, competitionId: this.id });
    }
    this.wake(this);
  }

  protected applyStored(stored: StoredStream): void {
    ({ state: this.state, secrets: this.secrets } = readLeague(this.id, stored, this.state));
    this.views.clear();
  }

  protected deleted(): Refusal {
    return unknownLeague();
  }

  private changedViews(edit: LeagueEdit): StoredView[] {
    return withClock(edit.views ?? [], edit).filter((view) => this.views.get(keyOf(view)) !== view.body);
  }
}
