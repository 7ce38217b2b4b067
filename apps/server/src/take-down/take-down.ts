import { setTimeout as delay } from "node:timers/promises";
import { StoreError } from "../errors/store-error";
import type { Environment } from "../runtime/environment";
import { openBesideServer, type StorePlace } from "../storage/open-store";
import type { Store } from "../store/store";
import { RELOAD } from "../streams/upkeep";
import { SEARCHES, type Finding, type Search } from "./findings";

export interface Offence {
  readonly kind: keyof typeof SEARCHES;
  /** A whole name, part of a chat line, or an id. */
  readonly text: string;
}

/** How many of each thing hold it. */
export type Tally = Partial<Record<Finding["what"], number>>;

const PASSES = 5;
/** A server looks at the outbox every second. */
const SERVER_WAIT_MS = 3000;

/** Running servers hold the old text in memory. With none, there is nobody to tell. */
async function tellServers({ outbox }: Store, streamIds: string[], { random, now }: Environment): Promise<void> {
  const id = random(12);
  await outbox.add([{ id, topic: RELOAD.name, subject: id, body: { streamIds }, dueAt: now() }]);
  for (let waited = 0; waited < SERVER_WAIT_MS && (await outbox.pendingFor(id)).length > 0; waited += 100)
    await delay(100);
}

async function pass(store: Store, search: Search, remove: boolean): Promise<{ tally: Tally; streamIds: string[] }> {
  const [tally, streamIds] = [{} as Tally, new Set<string>()];
  for await (const { what, streamId, steps } of search()) {
    // One game can hold both an upload's name and a manager's.
    const counted = what !== "chat line" && streamId !== undefined && streamIds.has(streamId);
    if (!counted) tally[what] = (tally[what] ?? 0) + 1;
    if (streamId !== undefined) streamIds.add(streamId);
    if (remove) await store.database.commit(steps);
  }
  return { tally, streamIds: [...streamIds] };
}

/** Counts the places that hold an offence, and with `remove`, clears them. Servers may be running. */
export async function takeDown(
  place: StorePlace,
  { kind, text }: Offence,
  remove: boolean,
  environment: Environment,
): Promise<Tally> {
  const store = await openBesideServer(place, environment);
  try {
    const search = await SEARCHES[kind](store, text);
    const first = await pass(store, search, remove);
    // Until it was told, a server may have written the old text again.
    for (let last = first, passes = 1; remove && Object.keys(last.tally).length > 0; passes++) {
      if (passes === PASSES)
        throw new StoreError("setup", "It keeps coming back. Stop the server, and run this again.");
      await tellServers(store, last.streamIds, environment);
      last = await pass(store, search, remove);
    }
    return first.tally;
  } finally {
    await store.database.close();
  }
}
