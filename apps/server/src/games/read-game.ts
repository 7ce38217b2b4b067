import { setImmediate } from "node:timers/promises";
import { evolve, playerOf, SIDES, type GameEvent, type GameState } from "@hotcorner/rules";
import { readGameEvent } from "@hotcorner/rules/schemas";
import { damaged, fromNewerRelease, readVersioned } from "../errors/read-stored";
import type { LoggedEvent, StoredStream } from "../store/stream-records";
import { gameSecrets, SECRETS_VERSION, type Snapshot } from "./secrets";

const EVENTS_AT_ONCE = 200;

export interface ReadLog {
  readonly state: GameState;
  readonly events: readonly GameEvent[];
}

/** Folds stored events onto `from`, or onto nothing. */
export function readLog(id: string, logged: readonly LoggedEvent[], from: GameState | null): ReadLog {
  const what = `game ${id}`;
  const events = logged.map((json) => {
    const reading = readGameEvent(json);
    if (reading.ok) return reading.event;
    throw reading.fault === "newer_format" ? fromNewerRelease(what) : damaged(what, new Error(reading.message));
  });
  try {
    const state = events.reduce<GameState | null>((before, event) => evolve(before, event), from);
    if (state === null) throw new Error("it has no events");
    // A log can be whole and still have lost its cards, which only playing from it would show.
    for (const side of from === null ? SIDES : []) {
      for (const { player } of state.teams[side].order) playerOf(state.fixture.clubs[side], player);
    }
    return { state, events };
  } catch (error) {
    throw damaged(what, error);
  }
}

export function readGame(id: string, stored: StoredStream, from: GameState | null): ReadLog & Snapshot {
  const secrets = readVersioned(gameSecrets, SECRETS_VERSION, stored.secrets, `game ${id}`);
  return { ...readLog(id, stored.events, from), secrets };
}

/** Reads a whole log, letting other work in as it goes. */
export async function loadGame(id: string, stored: StoredStream): Promise<ReadLog & Snapshot> {
  let read = readGame(id, { ...stored, events: stored.events.slice(0, EVENTS_AT_ONCE) }, null);
  for (let at = EVENTS_AT_ONCE; at < stored.events.length; at += EVENTS_AT_ONCE) {
    await setImmediate();
    const { state, events } = readLog(id, stored.events.slice(at, at + EVENTS_AT_ONCE), read.state);
    read = { ...read, state, events: read.events.concat(events) };
  }
  return read;
}
