/** How long one turn of the event loop goes on starting tasks. */
const TURN_MS = 10;

interface Queue {
  readonly tasks: (() => void)[];
  /** The turn in which its last task was started. */
  turn: number;
}

/**
 * Starts each connection's tasks in order, one a turn of the event loop, and none in a turn that has run long. SQLite
 * answers without waiting, so a batch of requests would otherwise be worked through with nobody else heard.
 */
export class Pacer {
  private readonly queues = new WeakMap<object, Queue>();
  /** Those with tasks left, the longest waiting first. One call of `next` is scheduled for each. */
  private readonly waiting: Queue[] = [];
  private turn = 0;
  private turnStartedAt: number | null = null;

  /** Returns how many of that connection's tasks are now waiting. */
  run(connection: object, task: () => void): number {
    let queue = this.queues.get(connection);
    if (!queue) this.queues.set(connection, (queue = { tasks: [], turn: -1 }));
    if (queue.tasks.push(task) === 1 && !this.start(queue)) this.wait(queue);
    return queue.tasks.length;
  }

  /** Starts its first task, if this turn allows. */
  private start(queue: Queue): boolean {
    if (!this.hasTime() || queue.turn === this.turn) return false;
    queue.turn = this.turn;
    queue.tasks.shift()?.();
    return true;
  }

  private wait(queue: Queue): void {
    this.waiting.push(queue);
    setImmediate(() => this.next());
  }

  /** One that is served goes to the back, or a connection whose tasks each fill a turn would shut out the rest. */
  private next(): void {
    const queue = this.waiting[0] as Queue;
    if (!this.start(queue)) return void setImmediate(() => this.next());
    this.waiting.shift();
    if (queue.tasks.length > 0) this.wait(queue);
  }

  private hasTime(): boolean {
    const now = performance.now();
    if (this.turnStartedAt === null) {
      this.turnStartedAt = now;
      setImmediate(() => {
        this.turn++;
        this.turnStartedAt = null;
      });
    }
    return now - this.turnStartedAt < TURN_MS;
  }
}
