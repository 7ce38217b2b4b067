import { setImmediate } from "node:timers/promises";
import { z } from "zod";
import { Refusal } from "../errors/refusal";
import { isFault } from "../errors/store-error";
import type { Repeater } from "../runtime/repeater";
import type { StreamKind } from "../store/tables";
import type { Services } from "./services";
import type { Stream } from "./stream";
import type { StreamHost } from "./stream-host";

export type Hosts = Readonly<
  Record<StreamKind, Pick<StreamHost<Stream>, "run" | "forget" | "forgetIdle" | "followOtherServers">>
>;

/** For streams that an operator has changed or deleted in the database. */
export const RELOAD = { name: "reload", body: z.object({ streamIds: z.array(z.string()) }) };

const DUE_AT_ONCE = 200;

/** What a server does unasked: deadlines, the outbox, other servers' writes, idle streams and expired ones. */
export class Upkeep {
  /** Due streams that failed for a fault of their own. They wait for the next sweep, and crowd out no others. */
  private readonly failing = new Set<string>();

  constructor(
    private readonly hosts: Hosts,
    private readonly services: Services,
  ) {}

  start(repeater: Repeater): void {
    const { limits, uptime, outbox, store } = this.services;
    outbox.consume(RELOAD, (_subject, { streamIds }) => this.reload(streamIds));
    repeater.every(limits.pollMs, () => uptime.check(), limits.pollMs);
    // Apart, so that leagues with much to do keep no game's clock waiting.
    for (const kind of ["game", "league"] as const) repeater.every(limits.pollMs, () => this.tendDue(kind));
    repeater.every(limits.pollMs, () => outbox.deliverOverdue());
    repeater.every(limits.pollMs, () => store.streams.reclaimSpace());
    repeater.every(limits.sweepMs, () => this.sweep());
    if (!store.shared) return;
    for (const host of Object.values(this.hosts)) repeater.every(limits.pollMs, () => host.followOtherServers());
  }

  private async reload(streamIds: string[]): Promise<void> {
    const { cluster } = this.services;
    cluster.tellAll({ type: "rewritten", streamIds });
    // Once the streams have left memory, every feed is read again.
    await setImmediate();
    cluster.tellAll({ type: "missed" });
  }

  private async tendDue(kind: StreamKind): Promise<void> {
    const { store, log, now } = this.services;
    const due = await store.streams.due(now(), DUE_AT_ONCE + this.failing.size, kind);
    const tend = async ({ id }: (typeof due)[number]): Promise<void> => {
      try {
        await this.hosts[kind].run(id, (stream) => stream.tend());
      } catch (error) {
        if (isFault(error, "unavailable")) throw error;
        if (error instanceof Refusal) return;
        this.failing.add(id);
        log.error({ err: error, id }, "a stream that is due cannot go on");
      }
    };
    await Promise.all(due.filter(({ id }) => !this.failing.has(id)).map(tend));
  }

  private async sweep(): Promise<void> {
    const { store, cluster, now, limits } = this.services;
    this.failing.clear();
    for (const host of Object.values(this.hosts)) host.forgetIdle();
    for (const { id, kind } of await store.streams.expire(now())) {
      this.hosts[kind].forget(id);
      cluster.tellAll({ type: "expired", streamId: id });
    }
    await store.clubs.expire(now(), now() + limits.unusedUploadMs);
  }
}
