import { type Attendance, NOBODY } from "./cluster";

export type AttendanceReport = readonly (readonly [gameId: string, attendance: Attendance])[];

export function isEmpty({ visitor, home, observers }: Attendance): boolean {
  return visitor + home + observers === 0;
}

function same(one: Attendance, other: Attendance): boolean {
  return one.visitor === other.visitor && one.home === other.home && one.observers === other.observers;
}

/** Who is on the other servers, by their own reports. */
export class RemoteAttendance {
  private readonly servers = new Map<string, Map<string, Attendance>>();

  constructor(private readonly changed: (gameId: string) => void) {}

  /** A `whole` report replaces all that the server said before; any other amends it. */
  update(server: string, report: AttendanceReport, whole: boolean): void {
    const games = this.servers.get(server) ?? new Map<string, Attendance>();
    this.servers.set(server, games);
    const left: AttendanceReport = whole ? [...games.keys()].map((gameId) => [gameId, NOBODY]) : [];
    for (const [gameId, attendance] of new Map([...left, ...report])) {
      if (same(games.get(gameId) ?? NOBODY, attendance)) continue;
      if (isEmpty(attendance)) games.delete(gameId);
      else games.set(gameId, attendance);
      this.changed(gameId);
    }
  }

  forget(server: string): void {
    this.update(server, [], true);
    this.servers.delete(server);
  }

  gameIds(): string[] {
    return [...this.servers.values()].flatMap((games) => [...games.keys()]);
  }

  total(gameId: string): Attendance {
    const sum = { ...NOBODY };
    for (const games of this.servers.values()) {
      const { visitor, home, observers } = games.get(gameId) ?? NOBODY;
      sum.visitor += visitor;
      sum.home += home;
      sum.observers += observers;
    }
    return sum;
  }
}
