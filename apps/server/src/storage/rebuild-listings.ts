import type { EventOf } from "@hotcorner/rules";
import { readCompetition } from "../competitions/hosted-competition";
import { seriesListing } from "../competitions/series-summary";
import { isFault } from "../errors/store-error";
import { readGame } from "../games/read-game";
import { gameListing } from "../games/summary";
import { readLeague } from "../leagues/stored/read-league";
import { leagueListing } from "../leagues/stored/listing";
import { viewsOf, withClock } from "../leagues/stored/views";
import type { Environment } from "../runtime/environment";
import { existingDatabaseFile } from "../store/database-file";
import type { Store } from "../store/store";
import type { Listing, StoredStream } from "../store/stream-records";
import { openStore, type StorePlace } from "./open-store";

type StreamRow = Parameters<Store["listings"]["put"]>[0];

function listingOf(id: string, stored: StoredStream): Listing {
  if (stored.kind === "competition") return seriesListing(readCompetition(id, stored, null));
  const game = readGame(id, stored, null);
  return gameListing(game.events[0] as EventOf<"GameCreated">, game);
}

async function rebuildOne({ listings, views }: Store, row: StreamRow, stored: StoredStream): Promise<void> {
  if (stored.kind !== "league") return listings.put(row, listingOf(row.id, stored));
  const league = readLeague(row.id, stored, null);
  await listings.put(row, leagueListing(league.state));
  await views.replaceAll(row.id, withClock(viewsOf(league, 1), league));
}

export interface Rebuilt {
  readonly rebuilt: number;
  readonly damaged: readonly string[];
}

async function rebuild(store: Store): Promise<Rebuilt> {
  const { streams } = store;
  const outcome = { rebuilt: 0, damaged: [] as string[] };
  for await (const row of streams.all()) {
    try {
      const stored = await streams.load(row.id);
      if (stored) await rebuildOne(store, row, stored);
      outcome.rebuilt++;
    } catch (error) {
      if (!isFault(error, "unreadable")) throw error;
      outcome.damaged.push(row.id);
    }
  }
  return outcome;
}

/** Makes the query tables again from the logs. No server may be writing meanwhile. */
export async function rebuildListings(place: StorePlace, environment: Environment): Promise<Rebuilt> {
  if (!place.databaseUrl) existingDatabaseFile(place.data);
  const store = await openStore(place, environment);
  return rebuild(store).finally(() => store.database.close());
}
