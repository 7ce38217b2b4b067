import type { Logger } from "pino";

/** Runs a task soon after it is asked for, but for any one key only once at a time, and with a gap between runs. */
export class Throttle {
  /** For each key that is running or resting, the task to run next. */
  private readonly busy = new Map<string, (() => Promise<void>) | null>();

  constructor(
    private readonly gapMs: number,
    private readonly log: Logger,
  ) {}

  request(key: string, task: () => Promise<void>): void {
    const idle = !this.busy.has(key);
    this.busy.set(key, task);
    if (idle) setImmediate(() => void this.run(key));
  }

  private async run(key: string): Promise<void> {
    const task = this.busy.get(key);
    if (!task) return void this.busy.delete(key);
    this.busy.set(key, null);
    await task().catch((error: unknown) => this.log.warn({ err: error }, "a task that nobody waits for failed"));
    setTimeout(() => void this.run(key), this.gapMs).unref();
  }
}
