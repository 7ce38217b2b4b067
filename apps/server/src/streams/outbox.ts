import { setTimeout as delay } from "node:timers/promises";
import type { ZodType } from "zod";
import { parseJson, readStored } from "../errors/read-stored";
import { Refusal } from "../errors/refusal";
import { isFault } from "../errors/store-error";
import type { Environment } from "../runtime/environment";
import type { OutboxRow } from "../store/outbox-store";
import type { Store } from "../store/store";
import type { OutboxMessage } from "../store/stream-records";

export interface Topic<Body> {
  readonly name: string;
  readonly body: ZodType<Body>;
}

/** It may be called again for a message that it has already handled. */
export type Consumer<Body> = (subject: string, body: Body) => Promise<unknown>;

/** How long the server that wrote a message has it to itself, and the wait after its first failure. */
const LEASE_MS = 2000;
const LONGEST_WAIT_MS = 60 * 60 * 1000;
const REMINDER = "(reminder)";
const AT_ONCE = 20;
const READ_WAIT_MS = 8000;
const READ_POLL_MS = 50;

/** Work that is stored with a write, and done after it: by its own server at once, or else by whichever finds it. */
export class Outbox {
  private readonly consumers = new Map<string, Consumer<unknown>>();
  private readonly running = new Map<string, Promise<void>>();
  private closing = false;

  constructor(
    private readonly store: Store,
    private readonly environment: Environment,
  ) {}

  consume<Body>({ name, body }: Topic<Body>, consumer: Consumer<Body>): void {
    this.consumers.set(name, (subject, json) => consumer(subject, readStored(body, json, `a ${name} message`)));
  }

  /** A message to store with a write. */
  message<Body>(topic: Topic<Body>, subject: string, body: Body): OutboxMessage {
    const dueAt = this.environment.now() + (this.store.shared ? LEASE_MS : 0);
    return { id: this.environment.random(12), topic: topic.name, subject, body, dueAt };
  }

  /** A message that is left until then. It is about no stream, so that no read waits for it. */
  reminder<Body>(topic: Topic<Body>, body: Body, dueAt: number): OutboxMessage {
    return { ...this.message(topic, REMINDER, body), dueAt };
  }

  /** For a message that has just been stored. */
  deliver({ id, topic, subject, body }: OutboxMessage): void {
    if (subject === REMINDER) return;
    void this.run(id, () => this.handle(id, topic, subject, body));
  }

  /** Takes up what a crash, an outage or a failure has left. */
  async deliverOverdue(): Promise<void> {
    for (let more = true; more && !this.closing;) {
      const rows = await this.store.outbox.due(this.environment.now(), AT_ONCE, [...this.consumers.keys()]);
      const outcomes = await Promise.all(rows.map((row) => this.retry(row)));
      more = rows.length === AT_ONCE && outcomes.every(Boolean);
    }
  }

  /** Resolves once everything that was already stored for this stream has been done. */
  async settled(subject: string): Promise<void> {
    const awaited = await this.store.outbox.pendingFor(subject);
    const giveUpAt = performance.now() + READ_WAIT_MS;
    for (let pending = awaited; pending.length > 0;) {
      if (performance.now() > giveUpAt) throw new Refusal("unavailable", "The server is still catching up. Try again.");
      const here = pending.flatMap((id) => this.running.get(id) ?? []);
      await (here.length > 0 ? Promise.all(here) : delay(READ_POLL_MS));
      pending = (await this.store.outbox.pendingFor(subject)).filter((id) => awaited.includes(id));
    }
  }

  /** What is not yet begun stays in the store. */
  async close(): Promise<void> {
    this.closing = true;
    await Promise.all(this.running.values());
  }

  /** Resolves to whether this server took the message. */
  private async retry(row: OutboxRow): Promise<boolean> {
    const { id, topic, subject, body, attempts } = row;
    const until = this.environment.now() + Math.min(LEASE_MS * 2 ** attempts, LONGEST_WAIT_MS);
    if (this.running.has(id) || !(await this.store.outbox.lease(row, until))) return false;
    await this.run(id, () => this.handle(id, topic, subject, parseJson(body, `a ${topic} message`)));
    return true;
  }

  private async handle(id: string, topic: string, subject: string, body: unknown): Promise<void> {
    const consumer = this.consumers.get(topic);
    // It is for an outside service, or for a newer release in the cluster.
    if (!consumer) return;
    await consumer(subject, body).catch((error: unknown) => {
      const deleted =
        error instanceof Refusal && ["unknown_game", "unknown_series", "unknown_league"].includes(error.code);
      if (!deleted) throw error;
    });
    await this.store.outbox.remove(id);
  }

  private run(id: string, task: () => Promise<void>): Promise<void> {
    if (this.closing) return Promise.resolve();
    const run = Promise.resolve()
      .then(task)
      .catch((error: unknown) => {
        const passing = isFault(error, "unavailable") || (error instanceof Refusal && error.code === "unavailable");
        this.environment.log[passing ? "warn" : "error"]({ err: error }, "an outbox message will be tried again");
      })
      .finally(() => this.running.delete(id));
    this.running.set(id, run);
    return run;
  }
}
