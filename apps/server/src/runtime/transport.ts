import type { Notices } from "@hotcorner/protocol";

/** One connection, which may be at several games and follow several feeds. */
export interface Viewer {
  readonly connected: boolean;
  /** The games that it has joined. */
  readonly games: Set<string>;
  readonly rooms: ReadonlySet<string>;
  join(room: string): void;
  leave(room: string): void;
}

/** This server's rooms of connections. */
export interface Transport {
  emit<Name extends keyof Notices>(rooms: string | string[], name: Name, payload: Notices[Name]): void;
  isOccupied(room: string): boolean;
  /** What follows the prefix, for each occupied room whose name starts with it. */
  roomsUnder(prefix: string): string[];
  /** Puts everyone who is in one room into the others too. */
  joinAll(room: string, others: string[]): void;
  disconnect(room: string): void;
}

/** Called at the moment that the answer is true, ahead of any broadcast that follows from it. */
export type Acknowledge<Body> = (body: Body) => void;
