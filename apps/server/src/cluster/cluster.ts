import type { Notice } from "./notices";

/** Sockets open on one game. */
export interface Attendance {
  readonly visitor: number;
  readonly home: number;
  readonly observers: number;
}

export const NOBODY: Attendance = { visitor: 0, home: 0, observers: 0 };

/** This server's place among the others. Nothing here throws or waits. As it stands, it is a cluster of one. */
export class Cluster {
  private readonly listeners: ((notice: Notice) => void)[] = [];

  constructor(readonly serverId: string) {}

  /** False while Redis is out of reach, when `elsewhere` is only the last that was heard. */
  get connected(): boolean {
    return true;
  }

  listen(listener: (notice: Notice) => void): void {
    this.listeners.push(listener);
  }

  tellThisServer(notice: Notice): void {
    for (const listener of this.listeners) listener(notice);
  }

  tellOthers(_notice: Notice): void {
    // There are none.
  }

  tellAll(notice: Notice): void {
    this.tellThisServer(notice);
    this.tellOthers(notice);
  }

  /** Reports this server's own sockets on a game, whenever they change. */
  attend(gameId: string, _here: Attendance): void {
    this.tellThisServer({ type: "attendance", gameId });
  }

  /** The sum over the other servers. */
  elsewhere(_gameId: string): Attendance {
    return NOBODY;
  }

  attendedElsewhere(): string[] {
    return [];
  }

  /** Whether that server has been heard from in the last few seconds. */
  hears(_serverId: string): boolean {
    return false;
  }

  close(): Promise<void> {
    return Promise.resolve();
  }
}
