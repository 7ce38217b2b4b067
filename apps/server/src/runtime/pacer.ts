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
  private turn = 0;
  private turnStartedAt: number | null = null;

  /** Returns how many of that connection's tasks are now waiting. */
  run(connection: object, task: () => void): number {
    let queue = this.queues.get(connection);
    if (!queue) this.queues.set(connection, (queue = { tasks: [], turn: -1 }));
    if (queue.tasks.push(task) === 1) this.next(queue);
    return queue.tasks.length;
  }

  private next(queue: Queue): void {
    if (this.hasTime() && queue.turn !== this.turn) {
      queue.turn = this.turn;
      queue.tasks.shift()?.();
    }
    if (queue.tasks.length > 0) setImmediate(() => this.next(queue));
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
