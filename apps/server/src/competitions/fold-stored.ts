import { evolve, readEvent, type Competition } from "@hotcorner/competition";
import { damaged, fromNewerRelease } from "../errors/read-stored";
import type { LoggedEvent } from "../store/stream-records";

/** Folds a series' or a league's stored events onto `from`, or onto nothing. */
export function foldStored(what: string, events: readonly LoggedEvent[], from: Competition | null): Competition {
  let state = from;
  for (const json of events) {
    const reading = readEvent(json);
    if (!reading.ok)
      throw reading.fault === "newer_format" ? fromNewerRelease(what) : damaged(what, new Error(reading.message));
    state = evolve(state, reading.event);
  }
  if (state === null) throw damaged(what);
  return state;
}
