import type { CardFilesResult } from "@hotcorner/cards";
import { Piscina } from "piscina";
import { accepted, Refusal } from "../errors/refusal";
import { Lane } from "../runtime/lane";
import type { Limits } from "../runtime/limits";
import type { readUpload } from "./upload-tasks";

const IDLE_MS = 60_000;

/** Reads uploads in turn, on a thread of their own with caps on memory and time, so that they hold up no other work. */
export class UploadReader {
  private readonly thread: Piscina;
  private readonly lane = new Lane();
  private waiting = 0;

  constructor(
    filename: string,
    data: string,
    private readonly limits: Limits,
  ) {
    const resourceLimits = { maxOldGenerationSizeMb: limits.uploadHeapMb };
    this.thread = new Piscina({
      filename,
      workerData: data,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      resourceLimits,
    });
  }

  async read(body: Uint8Array): Promise<CardFilesResult> {
    if (this.waiting >= this.limits.uploadsWaiting) {
      throw new Refusal("unavailable", "Too many uploads are waiting to be read. Try again in a minute.");
    }
    this.waiting++;
    return accepted(await this.lane.run(() => this.run(body)).finally(() => this.waiting--)).read;
  }

  close(): Promise<void> {
    return this.thread.destroy();
  }

  private async run(body: Uint8Array): ReturnType<typeof readUpload> {
    const signal = AbortSignal.timeout(this.limits.uploadReadMs);
    try {
      return await this.thread.run(body, { name: "readUpload", signal });
    } catch (error) {
      if (!signal.aborted && (error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      throw new Refusal("too_large", "These files take too much time or memory to read. Save only the cards, as CSV.");
    }
  }
}
