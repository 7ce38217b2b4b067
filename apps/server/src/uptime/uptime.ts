import type { Cluster } from "../cluster/cluster";
import type { Environment } from "../runtime/environment";
import type { Store } from "../store/store";
import type { Outage, ServerRow } from "../store/uptime-store";
import { endAfter, merged } from "./outages";

/** After a crash, the outage runs from the last report. A clock that is far from its end can spare the difference. */
const NEAR_MS = 60 * 60 * 1000;
const FAR_REPORT_MS = 10_000;

/** Knows when a manager could not have been heard: a server was down or stalled, or could not use the database. */
export class Uptime {
  private outages: Outage[] = [];
  /** When this server last found all well with itself, and since when that has been so. */
  private checkedAt: number;
  private soundSince: number;
  private reportedAt: number;
  private failures = 0;
  /** Since when another server, which may still have managers on it, has not reached the database. */
  private peerDownSince: number | null = null;
  private peerUnheard = false;
  private wasInDoubt = false;
  private readonly listeners: (() => void)[] = [];

  private constructor(
    private readonly store: Store,
    private readonly cluster: Cluster,
    private readonly environment: Environment,
  ) {
    this.checkedAt = this.soundSince = this.reportedAt = environment.now();
    store.database.onUnavailable(() => {
      this.failures++;
      this.tellIfChanged();
    });
  }

  /** If no other server is running, the time since the last one was seen is an outage. */
  static async start(store: Store, cluster: Cluster, environment: Environment): Promise<Uptime> {
    const uptime = new Uptime(store, cluster, environment);
    const servers = await store.uptime.servers();
    const gone = servers.filter(({ stopped }) => stopped || !store.shared);
    const from = Math.max(0, ...gone.map(({ seen_at }) => seen_at));
    await uptime.report(gone.length === servers.length ? { from, to: environment.now() } : null, gone);
    uptime.outages = merged(await store.uptime.outagesEndedAfter(0));
    await uptime.check();
    return uptime;
  }

  /** Whether a manager who seems to be away may in truth be on a server that this one cannot hear. */
  get presenceInDoubt(): boolean {
    return this.downSince() !== null || this.peerUnheard || !this.cluster.connected;
  }

  /** Whether the other servers will have taken this one for dead, and be counting against the managers on it. */
  get cutOff(): boolean {
    const { now, limits } = this.environment;
    return this.store.shared && !this.cluster.connected && now() - this.checkedAt > 2 * limits.stallMs;
  }

  /** Called when doubt begins or ends, and when an outage becomes known. */
  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** When a clock really ends. During an outage, that keeps moving off. */
  endOfClock(startedAt: number, endsAt: number): number {
    const from = this.downSince();
    const outages = from === null ? this.outages : merged([...this.outages, { from, to: this.environment.now() }]);
    return endAfter(outages, startedAt, endsAt);
  }

  /** To be called every second. */
  async check(): Promise<void> {
    const { now, limits } = this.environment;
    const failures = this.failures;
    const latest = this.latestOutageEnd;
    const recovering = failures > 0 || now() - this.checkedAt > limits.stallMs;
    const outage = recovering ? { from: this.checkedAt, to: now() } : null;
    const startedAt = now();
    if (outage || (await this.needsReport())) await this.report(outage);
    if (outage) this.soundSince = startedAt;
    if (this.store.shared) await this.checkPeers();
    this.failures -= failures;
    // Not the time now: if this very check stalled, the next must see that.
    this.checkedAt = startedAt;
    this.tellIfChanged(this.latestOutageEnd !== latest);
  }

  async stop(): Promise<void> {
    const seen_at = this.downSince() ?? this.environment.now();
    await this.store.uptime.report({ id: this.cluster.serverId, seen_at, stopped: 1 });
  }

  private get latestOutageEnd(): number {
    return this.outages.at(-1)?.to ?? 0;
  }

  private downSince(): number | null {
    const { now, limits } = this.environment;
    const down = this.failures > 0 || now() - this.checkedAt > limits.stallMs;
    return down ? Math.min(this.checkedAt, this.peerDownSince ?? Infinity) : this.peerDownSince;
  }

  /** A lone server with no clock running leaves its disk at rest. */
  private async needsReport(): Promise<boolean> {
    if (this.store.shared) return true;
    const now = this.environment.now();
    const horizon = now - this.reportedAt < FAR_REPORT_MS ? now + NEAR_MS : Number.MAX_SAFE_INTEGER;
    return (await this.store.streams.due(horizon, 1)).length > 0;
  }

  private async report(outage: Outage | null, gone: readonly ServerRow[] = []): Promise<void> {
    const seen_at = this.environment.now();
    const goneIds = gone.map(({ id }) => id);
    await this.store.uptime.report({ id: this.cluster.serverId, seen_at, stopped: 0 }, outage, goneIds);
    this.reportedAt = seen_at;
    if (outage) this.outages = merged([...this.outages, outage]);
  }

  private async checkPeers(): Promise<void> {
    const { cluster, store } = this;
    const { stallMs } = this.environment.limits;
    const now = this.environment.now();
    const peers = (await store.uptime.servers()).filter(({ id, stopped }) => id !== cluster.serverId && !stopped);
    const late = peers.filter(({ seen_at }) => now - seen_at > stallMs);
    // One that is silent everywhere, and has had as long as this one to come back, is dead.
    const isDead = ({ id, seen_at }: ServerRow): boolean =>
      !cluster.hears(id) && now - seen_at > 2 * stallMs && now - this.soundSince > stallMs;
    const dead = late.filter(isDead);
    const since = (servers: ServerRow[]): number => Math.min(...servers.map(({ seen_at }) => seen_at));
    if (dead.length > 0) await this.report({ from: since(dead), to: now }, dead);
    const reported = await store.uptime.outagesEndedAfter(this.checkedAt - NEAR_MS);
    this.outages = merged([...this.outages, ...reported]);
    const down = late.filter((peer) => !dead.includes(peer));
    this.peerDownSince = down.length > 0 ? since(down) : null;
    this.peerUnheard = peers.some((peer) => !dead.includes(peer) && !cluster.hears(peer.id));
  }

  private tellIfChanged(newOutage: boolean = false): void {
    if (!newOutage && this.presenceInDoubt === this.wasInDoubt) return;
    this.wasInDoubt = this.presenceInDoubt;
    for (const listener of this.listeners) listener();
  }
}
