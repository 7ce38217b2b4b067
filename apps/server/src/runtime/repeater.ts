import type { Logger } from "pino";

/** Runs chores again and again, each run starting a while after the last has ended. */
export class Repeater {
  private readonly timers = new Set<NodeJS.Timeout>();
  private readonly running = new Set<Promise<unknown>>();
  private stopped = false;

  constructor(private readonly log: Logger) {}

  every(intervalMs: number, chore: () => unknown, firstMs: number = 0): void {
    if (this.stopped) return;
    const timer = setTimeout(() => {
      this.timers.delete(timer);
      const run = Promise.resolve()
        .then(chore)
        .catch((error: unknown) => this.log.warn({ err: error }, "upkeep failed, and will be tried again"))
        .finally(() => {
          this.running.delete(run);
          this.every(intervalMs, chore, intervalMs);
        });
      this.running.add(run);
    }, firstMs);
    this.timers.add(timer.unref());
  }

  /** Resolves once the runs that are under way have ended. */
  async stop(): Promise<void> {
    this.stopped = true;
    for (const timer of this.timers) clearTimeout(timer);
    await Promise.all(this.running);
  }
}
