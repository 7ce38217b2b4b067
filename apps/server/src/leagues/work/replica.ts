import type { League } from "@hotcorner/competition";
import type { LoggedEvent, RawCommit } from "../../store/stream-records";
import { foldLeague } from "../stored/read-league";

/** A league after so many writes, with those that the thread is thought to lack. */
export interface LeagueAt {
  /** More than its id, which a league that has expired can have again. */
  readonly key: string;
  readonly version: number;
  readonly commits: readonly RawCommit[];
}

/** The thread has only the writes up to this version, and must be asked again with later ones. */
export interface Behind {
  readonly behindAt: number;
}

export const LEAGUES_KEPT = 12;

/** The least recently used first. While a league is kept, so are its clubs' dealt cards and odds. */
const replicas = new Map<string, { state: League | null; version: number }>();

export function withLeague<Result>(at: LeagueAt, task: (league: League) => Result): Result | Behind {
  let { state, version } = replicas.get(at.key) ?? { state: null, version: 0 };
  for (const commit of at.commits) {
    if (commit.version !== version + 1) continue;
    state = foldLeague(`league ${at.key}`, JSON.parse(commit.events) as LoggedEvent[], state);
    version++;
  }
  replicas.delete(at.key);
  replicas.set(at.key, { state, version });
  for (const oldest of [...replicas.keys()].slice(0, -LEAGUES_KEPT)) replicas.delete(oldest);
  return state === null || version < at.version ? { behindAt: version } : task(state);
}
