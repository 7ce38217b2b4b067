import { Wire } from "./wire";

/** Two managers and two observers on one server. */
export abstract class Room {
  private static count = 0;
  protected gameId = `room-${Room.count++}`;
  commands = 0;
  /** The last event, or state, that each manager has been sent. */
  private readonly seen = [0, 0];
  private wake: (() => void) | null = null;
  wires: Wire[] = [];

  /** With two servers, each has a manager and an observer. */
  constructor(
    protected readonly url: string,
    private readonly otherUrl: string = url,
  ) {}

  async open(namespace?: string) {
    this.wires = await Promise.all(
      [0, 1, 2, 3].map((seat) => Wire.open(seat % 2 ? this.otherUrl : this.url, namespace)),
    );
    for (const seat of [0, 1]) this.wires[seat].onEvent = (...message) => this.hear(seat, ...message);
    await this.start();
    return this;
  }

  /** Plays one command and waits until both managers have it. Resolves to the milliseconds until it was acknowledged. */
  async play() {
    const sentAt = performance.now();
    const seq = await this.command();
    const took = performance.now() - sentAt;
    this.commands++;
    await this.until(() => this.seen[0] >= seq && this.seen[1] >= seq);
    await this.afterPlay();
    return took;
  }

  async addObserver() {
    const wire = await Wire.open(this.url);
    await wire.ask("join", { gameId: this.gameId });
    return wire;
  }

  protected abstract start(): Promise<void>;
  protected abstract command(): Promise<number>;
  protected abstract hear(seat: number, name: string, ...args): void;
  protected afterPlay(): Promise<void> | void {}

  protected saw(seat: number, seq: number) {
    this.seen[seat] = seq;
    this.wake?.();
  }

  protected hasSeen(seat: number, seq: number) {
    return this.seen[seat] >= seq;
  }

  protected async until(condition: () => boolean) {
    while (!condition()) await new Promise<void>((wake) => (this.wake = wake));
  }
}

/** Real games between real clubs. When one ends the room starts another, and that work is counted too. */
export class HotCornerRoom extends Room {
  private readonly prompts = [null, null];

  protected async start() {
    const created = await this.post("/api/games", {
      visitor: "1927-NYA",
      home: "1975-CIN",
      seat: "home",
      name: "Home",
    });
    this.gameId = created.gameId;
    const claimed = await this.post(`/api/games/${this.gameId}/seats`, { invite: created.invite, name: "Visitor" });
    const tokens = [created.token, claimed.token];
    const joins = this.wires.map((wire, seat) => wire.ask("join", { gameId: this.gameId, token: tokens[seat] }));
    (await Promise.all(joins)).slice(0, 2).forEach((joined, seat) => this.hear(seat, "update", joined));
  }

  protected async command() {
    const seat = this.prompts[0] ? 0 : 1;
    const { id, default: command } = this.prompts[seat];
    const message = { gameId: this.gameId, commandId: `command-${this.commands}`, promptId: id, command };
    return (await this.wires[seat].ask("command", message)).seq;
  }

  protected hear(seat: number, name: string, update) {
    if (name !== "update" || update.gameId !== this.gameId) return;
    this.prompts[seat] = update.prompt;
    if (update.events.length > 0) this.saw(seat, update.events.at(-1).seq);
  }

  protected override afterPlay() {
    if (!this.prompts[0] && !this.prompts[1]) return this.nextGame();
  }

  private async nextGame() {
    await Promise.all(this.wires.map((wire) => wire.ask("leave", { gameId: this.gameId })));
    await this.start();
  }

  private async post(path: string, body: object) {
    const headers = { "content-type": "application/json" };
    const response = await fetch(this.url + path, { method: "POST", headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }
}

export class FloorRoom extends Room {
  protected async start() {
    await Promise.all(this.wires.map((wire) => wire.ask("join", { gameId: this.gameId })));
  }

  protected async command() {
    return (await this.wires[this.commands % 2].ask("command", { gameId: this.gameId, number: 11 })).seq;
  }

  protected hear(seat: number, _name: string, update) {
    this.saw(seat, update.events[0].seq);
  }
}

/** It has no acknowledgement, so a move counts as acknowledged when its maker is sent the new state. */
export class BoardgameRoom extends Room {
  override open() {
    return super.open("/trivial");
  }

  protected async start() {
    for (const [seat, wire] of this.wires.entries()) {
      const synced = new Promise((resolve) => (wire.onFrame = resolve));
      wire.emit("sync", this.gameId, seat < 2 ? String(seat) : null, null, 2);
      await synced;
      wire.onFrame = null;
    }
  }

  protected async command() {
    const seat = this.commands % 2;
    const action = { type: "MAKE_MOVE", payload: { type: "play", args: [11], playerID: String(seat) } };
    this.wires[seat].emit("update", action, this.commands, this.gameId, String(seat));
    await this.until(() => this.hasSeen(seat, this.commands + 1));
    return this.commands + 1;
  }

  protected hear(seat: number, name: string, _matchId, state) {
    if (name === "update") this.saw(seat, state.G.plays);
  }
}
