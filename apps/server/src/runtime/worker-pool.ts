import { Piscina } from "piscina";

/** Simulation, downloads and new leagues take one thread each at the most, so that one is always left for the rest. */
const MOST_THREADS = 4;
const IDLE_MS = 10 * 60 * 1000;

type AnyTasks<Tasks> = Record<keyof Tasks, (input: never) => unknown>;

/** Runs the functions that a module exports, on another thread. */
export interface Workers<Tasks extends AnyTasks<Tasks>> {
  run<Name extends keyof Tasks & string>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
  ): Promise<Awaited<ReturnType<Tasks[Name]>>>;
}

/** Work that takes over a few milliseconds. A thread keeps what it has made, so another starts only while it is busy. */
export class WorkerPool {
  private readonly pool: Piscina;

  constructor(filename: string, data: string) {
    this.pool = new Piscina({
      filename,
      workerData: data,
      minThreads: 0,
      maxThreads: MOST_THREADS,
      idleTimeout: IDLE_MS,
    });
  }

  run<Result>(name: string, input: unknown): Promise<Result> {
    return this.pool.run(input, { name });
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
