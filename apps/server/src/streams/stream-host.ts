import { Refusal } from "../errors/refusal";
import { isFault } from "../errors/store-error";
import { isId } from "../runtime/tokens";
import type { NewStream, StoredStream } from "../store/stream-records";
import type { StreamKind } from "../store/tables";
import { announceNew } from "./announce";
import type { Services } from "./services";
import type { Stream } from "./stream";

export interface Hosted<S> {
  readonly kind: StreamKind;
  /** Throws if what was stored cannot be read. */
  open(id: string, stored: StoredStream): S | Promise<S>;
  unknown(): Refusal;
  /** Its log may be too long to read in one turn of the event loop, so it is opened on its first write and catches up. */
  readonly long?: boolean;
}

/** One queue per stream takes every read and write, its loading included, so messages are handled as they came. */
interface Queue<S> {
  stream: S | null;
  last: Promise<unknown>;
  waiting: number;
  usedAt: number;
  alarm: { readonly at: number; readonly timer: NodeJS.Timeout } | null;
}

/** Later deadlines are left to the store's list of due streams. A timer overflows at 25 days. */
const LONGEST_ALARM_MS = 60_000;

function restarting(): Refusal {
  return new Refusal("unavailable", "The server is restarting. Nothing is lost: try again in a moment.");
}

/** The streams of one kind that are in memory. Any is loaded on demand, and leaves when idle. */
export class StreamHost<S extends Stream> {
  private readonly queues = new Map<string, Queue<S>>();
  /** Those that nobody is at, the least recently used first. */
  private readonly idle = new Set<string>();
  private closing = false;

  constructor(
    private readonly hosted: Hosted<S>,
    readonly services: Services,
  ) {
    services.cluster.listen((notice) => {
      if (notice.type === "moved") this.follow(notice.streamId, notice.version);
      if (notice.type === "rewritten") for (const id of notice.streamIds) this.discard(id);
    });
  }

  get kind(): StreamKind {
    return this.hosted.kind;
  }

  get size(): number {
    return this.queues.size;
  }

  /** For what needs no turn in the queue, and no loading. */
  peek(id: string): S | null {
    return this.queues.get(id)?.stream ?? null;
  }

  loaded(): S[] {
    return [...this.queues.values()].flatMap(({ stream }) => stream ?? []);
  }

  run<T>(id: string, task: (stream: S) => T | Promise<T>): Promise<T> {
    if (this.closing) return Promise.reject(restarting());
    if (!isId(id)) return Promise.reject(this.hosted.unknown());
    const queue = this.queueOf(id);
    queue.waiting++;
    this.idle.delete(id);
    const result = queue.last.then(() => (queue.stream ? task(queue.stream) : this.load(id, queue).then(task)));
    const done = (): void => {
      queue.waiting--;
      this.release(id);
    };
    queue.last = result.then(done, done);
    return result;
  }

  /** The stream as the store now has it. */
  read(id: string): Promise<S> {
    return this.run(id, async (stream) => {
      await stream.refresh();
      return stream;
    });
  }

  /** Queues a task that nobody waits for. */
  later(id: string, task: (stream: S) => unknown): void {
    this.run(id, task).catch((error: unknown) => {
      if (!(error instanceof Refusal)) this.services.log.error({ err: error, id }, "a stream could not be tended");
    });
  }

  /** Does nothing if the id is taken, as it is when a request is sent again. `opened` spares loading it. */
  async create(stream: NewStream, opened?: () => S): Promise<void> {
    if (this.closing) throw restarting();
    try {
      await this.services.store.streams.create(stream);
    } catch (error) {
      if (isFault(error, "conflict") && (await this.services.store.streams.versions([stream.streamId])).size) return;
      throw error;
    }
    if (opened && !this.queues.has(stream.streamId)) {
      this.keep(this.queueOf(stream.streamId), opened());
      this.release(stream.streamId);
    }
    announceNew(this.services, stream);
  }

  /** For one that a viewer has left, or a task has finished with. */
  release(id: string): void {
    const queue = this.queues.get(id);
    if (!queue || queue.waiting > 0 || queue.stream?.attended) return;
    if (!queue.stream) return void this.queues.delete(id);
    queue.usedAt = this.services.now();
    this.idle.add(id);
    for (const oldest of this.idle) {
      if (this.idle.size <= this.services.limits[this.kind === "league" ? "idleLeagues" : "idleStreams"]) break;
      this.forget(oldest);
    }
  }

  /** For one that has been deleted, or is not wanted in memory. */
  forget(id: string): void {
    const queue = this.queues.get(id);
    if (!queue || queue.waiting > 0) return;
    this.queues.delete(id);
    this.idle.delete(id);
    clearTimeout(queue.alarm?.timer);
    queue.stream?.close();
  }

  forgetIdle(): void {
    const before = this.services.now() - this.services.limits.idleStreamMs;
    for (const id of this.idle) if ((this.queues.get(id)?.usedAt ?? 0) <= before) this.forget(id);
  }

  /** A notice can be lost, or its server can die between its commit and its notice. */
  async followOtherServers(): Promise<void> {
    const ids = this.loaded().flatMap((stream) => (stream.attended ? stream.id : []));
    if (ids.length === 0) return;
    const versions = await this.services.store.streams.versions(ids);
    for (const id of ids) {
      const version = versions.get(id);
      if (version === undefined) this.forget(id);
      else this.follow(id, version);
    }
  }

  /** Takes no more tasks, and finishes those that are waiting. */
  async close(): Promise<void> {
    this.closing = true;
    await Promise.all([...this.queues.values()].map((queue) => queue.last));
    for (const id of this.queues.keys()) this.forget(id);
  }

  /** Drops one from memory, in its turn, although someone is at it. */
  private discard(id: string): void {
    const queue = this.queues.get(id);
    if (!queue) return;
    this.later(id, (stream) => {
      clearTimeout(queue.alarm?.timer);
      queue.alarm = queue.stream = null;
      stream.dismissViewers();
      stream.close();
    });
  }

  private follow(id: string, version: number): void {
    const stream = this.peek(id);
    if (!stream?.attended || stream.head.version >= version) return;
    this.later(id, (current) => current.head.version < version && current.refresh());
  }

  private queueOf(id: string): Queue<S> {
    let queue = this.queues.get(id);
    if (!queue)
      this.queues.set(id, (queue = { stream: null, last: Promise.resolve(), waiting: 0, usedAt: 0, alarm: null }));
    return queue;
  }

  private async load(id: string, queue: Queue<S>): Promise<S> {
    const stored = await this.services.store.streams.load(id, undefined, this.hosted.long ? 1 : Infinity);
    if (stored?.kind !== this.hosted.kind) throw this.hosted.unknown();
    const stream = await this.hosted.open(id, stored);
    if (stored.partial) await stream.catchUp();
    return this.keep(queue, stream);
  }

  private keep(queue: Queue<S>, stream: S): S {
    stream.onChange = () => this.setAlarm(queue, stream);
    this.setAlarm(queue, stream);
    return (queue.stream = stream);
  }

  /** Only for promptness: if the alarm fails or this server dies, the store's list of due streams has it too. */
  private setAlarm(queue: Queue<S>, stream: S): void {
    const at = stream.deadline;
    if (at === (queue.alarm?.at ?? null)) return;
    clearTimeout(queue.alarm?.timer);
    queue.alarm = null;
    const waitMs = at === null ? Infinity : at - this.services.now();
    if (at === null || waitMs > LONGEST_ALARM_MS) return;
    const ring = (): void => {
      queue.alarm = null;
      this.later(stream.id, (due) => due.tend().then(due.onChange));
    };
    queue.alarm = { at, timer: setTimeout(ring, Math.max(1, waitMs)).unref() };
  }
}
