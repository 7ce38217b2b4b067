import type { Batch, ReplaySetup, Tally } from "@hotcorner/competition/replay";
import type { Exhibition } from "@hotcorner/manager/exhibition";
import type { VariantName } from "@hotcorner/manager/variants";

/** What a thread can be asked to do, by the names that replay.worker.ts exports. `shared` is sent to it only once. */
interface Jobs {
  games: { shared: { exhibition: Exhibition; out: string | undefined }; job: Batch; result: Tally };
  league: { shared: readonly ReplaySetup[]; job: { name: string; seed: string }; result: Tally };
  trial: { shared: Exhibition; job: Batch & { variant: VariantName }; result: { variant: VariantName; wins: number } };
}

export type JobKind = keyof Jobs;
export type Job<Kind extends JobKind> = Jobs[Kind]["job"];
export type Result<Kind extends JobKind> = Jobs[Kind]["result"];

export interface WorkerData<Kind extends JobKind> {
  readonly shared: Jobs[Kind]["shared"];
  /** One counter in shared memory: the games played so far, on all threads. */
  readonly played: Int32Array;
}

/** The `cause` of a job's error when a log could not be written. */
export const UNWRITABLE = "unwritable";
