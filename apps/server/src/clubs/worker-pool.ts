import { Piscina } from "piscina";
import type * as tasks from "./cards.worker";

type Tasks = typeof tasks;

/** Each thread keeps the seasons that it has made, so a second is worth having only while the first is busy. */
const MOST_THREADS = 2;
const IDLE_MS = 10 * 60 * 1000;

/** Work that takes over a few milliseconds. Making a season's cards takes a second, and play must not wait. */
export class WorkerPool {
  private readonly pool: Piscina;

  constructor(data: string) {
    const filename = new URL("cards.worker.js", import.meta.url).href;
    this.pool = new Piscina({
      filename,
      workerData: data,
      minThreads: 0,
      maxThreads: MOST_THREADS,
      idleTimeout: IDLE_MS,
    });
  }

  run<Name extends keyof Tasks>(name: Name, input: Parameters<Tasks[Name]>[0]): Promise<ReturnType<Tasks[Name]>> {
    return this.pool.run(input, { name });
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
