import { setImmediate } from "node:timers/promises";
import { Refusal } from "../errors/refusal";
import { isFault } from "../errors/store-error";
import type { Append, Head, Receipt, StoredStream } from "../store/stream-records";
import { announce } from "./announce";
import type { Services } from "./services";

/** Conflicts in a row before a write gives up. Each means that another server got its own write in. */
const ATTEMPTS = 20;

/** An append as its stream decides it. Where it goes, and when, is added here. */
export type Decided = Omit<Append, "streamId" | "expected" | "activeAt">;

/**
 * One log in memory, holding only what is in the store. Its methods are for the task at the head of its queue.
 * An `Edit` is a write in the making, which is thrown away unless it is stored.
 */
export abstract class Stream<Edit = unknown> {
  head: Head;
  /** When the latest event was logged. */
  activeAt: number;
  readonly receipts = new Map<string, Receipt>();
  /** Set by its host, and called after every change. */
  onChange: () => void = () => undefined;
  protected storedDeadline: number | null;
  /** How many writes are read in one turn of the event loop. */
  protected readonly writesAtOnce: number = Infinity;

  constructor(
    readonly id: string,
    stored: StoredStream,
    readonly services: Services,
  ) {
    ({ head: this.head, activeAt: this.activeAt, deadline: this.storedDeadline } = stored);
    for (const receipt of stored.receipts) this.keep(receipt);
  }

  /** When it must next be looked at, though nobody asks. */
  abstract get deadline(): number | null;
  /** Whether someone on this server is following it, so that it must stay in memory. */
  abstract get attended(): boolean;

  /** Undefined unless the command has been stored. */
  receiptOf(sender: string, commandId: string): Receipt | undefined {
    return this.receipts.get(`${sender} ${commandId}`);
  }

  /** Decides, stores, acknowledges and broadcasts, in that order. After a conflict, `change` runs again. */
  async write<T>(change: (edit: Edit) => T | Promise<T>, acknowledge?: () => void): Promise<T> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const edit = await this.begin();
      let result: T;
      try {
        result = await change(edit);
      } catch (error) {
        // The sender may have seen a write that this server has not.
        if (error instanceof Refusal && (await this.refresh())) continue;
        throw error;
      }
      const decided = this.finish(edit);
      if (decided === null) {
        if (await this.refresh()) continue;
        acknowledge?.();
        return result;
      }
      const activeAt = decided.events.length > 0 ? this.services.now() : this.activeAt;
      const append: Append = { streamId: this.id, expected: this.head, activeAt, ...decided };
      try {
        this.stored(edit, append, await this.services.store.streams.append(append), acknowledge);
        return result;
      } catch (error) {
        if (!isFault(error, "conflict")) throw error;
        await this.catchUp();
      }
    }
    throw new Refusal("unavailable", "The server is too busy to take that. Try again.");
  }

  /** Takes in what other servers have written, and says whether there was any. */
  async refresh(): Promise<boolean> {
    return this.services.store.shared && this.catchUp();
  }

  /** Takes in every write that it lacks, and says whether there was any. */
  async catchUp(): Promise<boolean> {
    for (;;) {
      const stored = await this.services.store.streams.load(this.id, this.head, this.writesAtOnce);
      if (stored === null) throw this.deleted();
      if (stored.head.version === this.head.version) return false;
      this.applyStored(stored);
      ({ head: this.head, activeAt: this.activeAt, deadline: this.storedDeadline } = stored);
      for (const receipt of stored.receipts) this.keep(receipt);
      if (!stored.partial) break;
      await setImmediate();
    }
    this.broadcast();
    this.onChange();
    return true;
  }

  /** Does what is due with nobody asking. */
  async tend(): Promise<void> {
    await this.write(() => undefined);
  }

  /** Disconnects them, so that they come back to it as it is stored. */
  dismissViewers(): void {
    // A stream that is followed only through feeds has none.
  }

  /** It is leaving memory. */
  close(): void {
    // Most streams hold nothing that needs letting go of.
  }

  protected abstract begin(): Edit | Promise<Edit>;
  /** Ends every write: adds what needs nobody, and says what to store. Null if nothing has changed. */
  protected abstract finish(edit: Edit): Decided | null;
  protected abstract applyEdit(edit: Edit, append: Append): void;
  /** Takes in later writes, or throws and changes nothing. */
  protected abstract applyStored(stored: StoredStream): void;
  /** Tells its viewers on this server of what was last applied. */
  protected broadcast(): void {
    // A stream that is followed only through feeds has none.
  }
  protected abstract deleted(): Refusal;

  protected keep(receipt: Receipt): void {
    this.receipts.set(`${receipt.seat} ${receipt.id}`, receipt);
  }

  private stored(edit: Edit, append: Append, head: Head, acknowledge?: () => void): void {
    const { command, expected, deadline } = append;
    if (command) this.keep({ ...command, after: expected.seq, seq: head.seq });
    if (deadline !== undefined) this.storedDeadline = deadline;
    this.applyEdit(edit, append);
    this.head = head;
    this.activeAt = append.activeAt;
    acknowledge?.();
    this.broadcast();
    this.onChange();
    this.services.cluster.tellOthers({ type: "moved", streamId: this.id, version: head.version });
    announce(this.services, append);
  }
}
