import { bySide, opponent, SIDES, type Side } from "@hotcorner/rules";
import type { Viewer } from "../runtime/transport";
import { Absence } from "./absence";
import type { GameSoFar } from "./game-edit";

export type Role = Side | "observers";

const ROLES: readonly Role[] = [...SIDES, "observers"];

/** A game as those who are at it need it. */
export interface HostedGame extends GameSoFar {
  readonly id: string;
  readonly activeAt: number;
  readonly waiting: readonly Side[];
}

/** Who is at one game, and how long a manager who is not has kept it waiting. */
export class Presence {
  readonly rooms: Readonly<Record<Role, string>>;
  private readonly viewers: Record<Role, Set<Viewer>> = { visitor: new Set(), home: new Set(), observers: new Set() };
  /** Kept only in memory, so that a restart is never held against a manager. */
  private readonly absences = bySide(() => new Absence());
  private readonly announced: Record<Side, { opponentWaiting: boolean; counting: boolean } | null> = {
    visitor: null,
    home: null,
  };

  private managed = false;
  /** When a manager was last known to be at it. */
  managedAt: number;

  constructor(private readonly game: HostedGame) {
    // One may have been at it until just now: on another server, or before a restart.
    this.managedAt = game.services.now();
    this.rooms = { ...bySide((side) => `game:${game.id}:${side}`), observers: `game:${game.id}` };
  }

  get empty(): boolean {
    return ROLES.every((role) => this.viewers[role].size === 0);
  }

  /** On this server. */
  here(role: Role): number {
    return this.viewers[role].size;
  }

  anywhere(role: Role): number {
    return this.here(role) + this.game.services.cluster.elsewhere(this.game.id)[role];
  }

  roleOf(viewer: Viewer): Role | undefined {
    return ROLES.find((role) => this.viewers[role].has(viewer));
  }

  add(viewer: Viewer, role: Role): void {
    if (this.roleOf(viewer) === role) return;
    this.remove(viewer);
    viewer.games.add(this.game.id);
    viewer.join(this.rooms[role]);
    this.viewers[role].add(viewer);
    this.report();
  }

  remove(viewer: Viewer): void {
    const role = this.roleOf(viewer);
    if (role === undefined) return;
    viewer.games.delete(this.game.id);
    viewer.leave(this.rooms[role]);
    this.viewers[role].delete(viewer);
    this.report();
  }

  /** For a seat that has changed hands. A client comes back by itself, and is then told why it cannot join. */
  expel(side: Side): void {
    this.game.services.transport.disconnect(this.rooms[side]);
    for (const viewer of [...this.viewers[side]]) this.remove(viewer);
  }

  close(): void {
    for (const role of ROLES) for (const viewer of [...this.viewers[role]]) this.remove(viewer);
    for (const side of SIDES) {
      this.absences[side].clear();
      this.announce(side, false);
    }
  }

  /** How long until his opponent may act on a manager's absence: 0 once he may, and null while nothing is counted. */
  graceMs(side: Side): number | null {
    const { now, limits } = this.game.services;
    const absence = this.absences[side];
    return absence.counting ? Math.max(0, limits.absenceMs - absence.elapsedMs(now())) : null;
  }

  /** For time in which he may have been unable to return. */
  forgiveAbsences(): void {
    for (const side of SIDES) this.absences[side].clear();
    this.managedAt = this.game.services.now();
    this.review();
    this.announceAgain();
  }

  /** To be called after any change to the game or to who is at it. Says whether a count has started or stopped. */
  review(): boolean {
    const { waiting, services } = this.game;
    let changed = false;
    const managed = SIDES.some((side) => this.anywhere(side) > 0);
    if (managed || this.managed || services.uptime.presenceInDoubt) this.managedAt = services.now();
    this.managed = managed;
    for (const side of SIDES) {
      const absence = this.absences[side];
      const was = absence.counting;
      const away = this.anywhere(side) === 0;
      const owes = away && waiting.includes(side);
      if (!away || services.uptime.presenceInDoubt) absence.clear();
      else absence.count(owes && this.counts(side), services.now());
      changed ||= was !== absence.counting;
      this.announce(side, owes && this.here(opponent(side)) > 0);
    }
    return changed;
  }

  announceAgain(): void {
    for (const side of SIDES) if (this.announced[side]) this.sendWaiting(side);
  }

  private counts(side: Side): boolean {
    const { state, secrets, created, services } = this.game;
    // He has agreed to each game of a series before he sits down, but not to a rematch, or to a league's game just now.
    const agreed = state.seats[side] !== null || (created.series !== undefined && created.series.league === undefined);
    // Among several servers, the one that his opponent is on keeps the count.
    const keepsCount = !services.store.shared || this.here(opponent(side)) > 0;
    return secrets.options.pace === "live" && agreed && state.seats[opponent(side)] !== null && keepsCount;
  }

  /** Tells him, wherever he is on the site, when any of this changes. */
  private announce(side: Side, opponentWaiting: boolean): void {
    const { counting } = this.absences[side];
    const last = this.announced[side];
    if (opponentWaiting === (last?.opponentWaiting ?? false) && counting === (last?.counting ?? false)) return;
    this.announced[side] = opponentWaiting || counting ? { opponentWaiting, counting } : null;
    this.sendWaiting(side);
  }

  private sendWaiting(side: Side): void {
    const { id: gameId, services } = this.game;
    const opponentWaiting = this.announced[side]?.opponentWaiting ?? false;
    services.cluster.tellAll({ type: "waiting", gameId, side, opponentWaiting, graceMs: this.graceMs(side) });
  }

  private report(): void {
    const { id, services } = this.game;
    services.cluster.attend(id, { ...bySide((side) => this.here(side)), observers: this.here("observers") });
  }
}
