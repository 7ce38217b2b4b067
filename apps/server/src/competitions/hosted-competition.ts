import { allSeated, isLeague, type Series } from "@hotcorner/competition";
import { damaged, readVersioned } from "../errors/read-stored";
import { Refusal } from "../errors/refusal";
import type { StoredStream } from "../store/stream-records";
import type { Services } from "../streams/services";
import { Stream, type Decided } from "../streams/stream";
import { CompetitionEdit } from "./competition-edit";
import { foldStored } from "./fold-stored";
import { competitionSecrets, SECRETS_VERSION, type CompetitionSecrets } from "./secrets";
import { seriesListing } from "./series-summary";

export function unknownSeries(): Refusal {
  return new Refusal("unknown_series", "There is no such series. One that nobody joined may have expired.");
}

export function readCompetition(
  id: string,
  stored: StoredStream,
  from: Series | null,
): { state: Series; secrets: CompetitionSecrets } {
  const what = `series ${id}`;
  const state = foldStored(what, stored.events, from);
  if (isLeague(state)) throw damaged(what);
  return { state, secrets: readVersioned(competitionSecrets, SECRETS_VERSION, stored.secrets, what) };
}

/** A competition in memory. Those who follow it are told through its feed. */
export class HostedCompetition extends Stream<CompetitionEdit> {
  state: Series;
  secrets: CompetitionSecrets;
  readonly deadline = null;
  readonly attended = false;

  constructor(id: string, stored: StoredStream, services: Services) {
    super(id, stored, services);
    ({ state: this.state, secrets: this.secrets } = readCompetition(id, stored, null));
  }

  /** A write that opens whatever games it makes due, with the seats as they are held now. */
  async advance<T>(change: (edit: CompetitionEdit) => T): Promise<T> {
    await this.refresh();
    const seats = await this.services.store.managers.seatsOf(this.id);
    return this.write((edit) => {
      const result = change(edit);
      edit.openDueGames(seats);
      return result;
    });
  }

  protected begin(): CompetitionEdit {
    return new CompetitionEdit(this.state, this.secrets, this.services);
  }

  protected finish(edit: CompetitionEdit): Decided | null {
    const { state, secrets, events, creates, outbox, seatTaken } = edit;
    if (events.length === 0 && secrets === this.secrets) return null;
    const expiresAt = allSeated(state) ? null : undefined;
    return { events, waiting: [], secrets, listing: seriesListing(edit), expiresAt, creates, outbox, seatTaken };
  }

  protected applyEdit({ state, secrets }: CompetitionEdit): void {
    this.state = state;
    this.secrets = secrets;
    const seats = state.teams.map(({ teamId }) => teamId);
    this.services.cluster.tellAll({ type: "changed", streamId: this.id, seats, listing: true, competitionId: this.id });
  }

  protected applyStored(stored: StoredStream): void {
    ({ state: this.state, secrets: this.secrets } = readCompetition(this.id, stored, this.state));
  }

  protected deleted(): Refusal {
    return unknownSeries();
  }
}
