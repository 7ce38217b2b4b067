import { SingleBar } from "cli-progress";
import { Piscina } from "piscina";
import type { Job, JobKind, Result, WorkerData } from "./jobs";

export interface Work<Kind extends JobKind> {
  readonly kind: Kind;
  readonly shared: WorkerData<Kind>["shared"];
  readonly jobs: readonly Job<Kind>[];
  /** In all the jobs together. */
  readonly games: number;
  readonly threads: number;
  /** Results come in no fixed order. */
  take(result: Result<Kind>): void;
}

/** Several times what a thread needs. Under Node's own far higher limit, garbage piles up for longer before it is collected. */
export const HEAP_MEGABYTES = 256;

const PROGRESS_INTERVAL = 200;

/** A bar on stderr, or a line every few seconds if that is not a terminal. */
function progressBar(): SingleBar {
  return new SingleBar({
    format: "{bar} {percentage}% {value} of {total} games, {duration_formatted}",
    barsize: 30,
    noTTYOutput: true,
    notTTYSchedule: 5000,
    hideCursor: false,
    linewrap: true,
  });
}

/** Shares jobs among worker threads, and shows their progress. The first error stops them all. */
export async function runOnThreads<Kind extends JobKind>(work: Work<Kind>): Promise<void> {
  const threads = Math.min(work.threads, work.jobs.length);
  const played = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const pool = new Piscina<Job<Kind>, Result<Kind>>({
    filename: new URL("replay.worker.js", import.meta.url).href,
    name: work.kind,
    minThreads: threads,
    maxThreads: threads,
    workerData: { shared: work.shared, played } satisfies WorkerData<Kind>,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
  });
  const bar = progressBar();
  const report = (): void => bar.update(Atomics.load(played, 0));
  bar.start(work.games, 0);
  const timer = setInterval(report, PROGRESS_INTERVAL);
  // One job for each thread is queued at a time, since a long run has hundreds of thousands.
  const waiting = work.jobs.values();
  const feed = async (): Promise<void> => {
    for (const job of waiting) work.take(await pool.run(job));
  };
  try {
    await Promise.all(Array.from({ length: threads }, feed));
    report();
  } finally {
    clearInterval(timer);
    bar.stop();
    await pool.destroy();
  }
}
