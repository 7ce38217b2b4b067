import { parseJson, readable, readStored } from "../errors/read-stored";
import type { OutboxRow } from "../store/outbox-store";
import type { Topic } from "../streams/outbox";
import type { Services } from "../streams/services";
import type { Posted } from "./post";

interface Expiring {
  readonly expiresAt: number;
}

export interface Sent extends Posted {
  /** How many of the messages that post held. */
  readonly count: number;
}

/** Makes one post from the first of the messages that wait for a subject, or from as many as fit. */
type Sender<Body> = (subject: string, bodies: readonly [Body, ...Body[]], signal: AbortSignal) => Promise<Sent>;

type Queued = (subject: string, rows: readonly OutboxRow[]) => Promise<void>;

const TIMEOUT_MS = 10_000;
const LEASE_MS = 3 * TIMEOUT_MS;
const FIRST_RETRY_MS = 10_000;
const LONGEST_RETRY_MS = 60 * 60 * 1000;
const LONGEST_ASKED_MS = 24 * LONGEST_RETRY_MS;
const POSTS_AT_ONCE = 20;
const ROWS_AT_ONCE = 200;

/**
 * The outbox's messages for outside services, kept apart from the rest so that a slow service delays no play. A subject
 * is one address: its messages go in order, and wait together.
 */
export class Deliveries {
  private readonly topics = new Map<string, Queued>();
  private readonly running = new Map<string, Promise<void>>();
  private readonly requests = new Set<AbortController>();
  private closing = false;

  constructor(private readonly services: Services) {}

  send<Body extends Expiring>(topic: Topic<Body>, sender: Sender<Body>): void {
    this.topics.set(topic.name, (subject, rows) => this.deliver(topic, sender, subject, rows));
  }

  /** Starts what is due, and does not wait for it. */
  async startDue(): Promise<void> {
    const { store, now, log } = this.services;
    for (const { subject, topic } of await store.outbox.due(now(), ROWS_AT_ONCE, [...this.topics.keys()])) {
      if (this.running.has(subject) || this.running.size >= POSTS_AT_ONCE) continue;
      const run = this.lease(subject)
        .then((rows) => (rows ? this.topics.get(topic)?.(subject, rows) : undefined))
        .catch((error: unknown) => log.warn({ err: error, topic }, "a notice will be tried again"))
        .finally(() => this.running.delete(subject));
      this.running.set(subject, run);
    }
  }

  /** What is cut short stays in the store. */
  async close(): Promise<void> {
    this.closing = true;
    for (const request of this.requests) request.abort();
    await Promise.all(this.running.values());
  }

  /**
   * Takes a subject's messages for this server. Null if another server has them, or if any is not yet due: then all
   * are put off with it, so that a new message does not cut short the wait before a retry.
   */
  private async lease(subject: string): Promise<OutboxRow[] | null> {
    const { store, now } = this.services;
    const rows = await store.outbox.queuedFor(subject, ROWS_AT_ONCE);
    const [first] = rows;
    const dueAt = Math.max(...rows.map((row) => row.due_at));
    const waiting = dueAt > now();
    if (!first || !(waiting || (await store.outbox.lease(first, now() + LEASE_MS)))) return null;
    await store.outbox.postpone(subject, waiting ? dueAt : now() + LEASE_MS);
    return waiting ? null : rows;
  }

  private async deliver<Body extends Expiring>(
    { name, body }: Topic<Body>,
    sender: Sender<Body>,
    subject: string,
    rows: readonly OutboxRow[],
  ): Promise<void> {
    const { store, now, log } = this.services;
    const what = `a ${name} message`;
    const fresh = readable(rows, (row) => ({ ...row, body: readStored(body, parseJson(row.body, what), what) })).filter(
      (row) => row.body.expiresAt > now(),
    );
    const done = rows.flatMap(({ id }) => (fresh.some((row) => row.id === id) ? [] : id));
    const [first, ...rest] = fresh;
    if (!first) return store.outbox.postpone(subject, now(), done);
    const bodies = [first.body, ...rest.map((row) => row.body)] as const;
    const { outcome, status, count, waitMs = 0 } = await this.timed((signal) => sender(subject, bodies, signal));
    if (outcome !== "sent") log.info({ topic: name, outcome, status }, "a notice was not delivered");
    if (outcome !== "retry") done.push(...fresh.slice(0, count).map(({ id }) => id));
    const backoffMs = outcome === "retry" ? Math.min(FIRST_RETRY_MS * 2 ** first.attempts, LONGEST_RETRY_MS) : 0;
    await store.outbox.postpone(subject, now() + Math.max(backoffMs, Math.min(waitMs, LONGEST_ASKED_MS)), done);
  }

  private async timed(send: (signal: AbortSignal) => Promise<Sent>): Promise<Sent> {
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(), this.closing ? 0 : TIMEOUT_MS);
    this.requests.add(request);
    try {
      return await send(request.signal);
    } finally {
      clearTimeout(timer);
      this.requests.delete(request);
    }
  }
}
