import { z } from "zod";
import { Cluster, type Attendance } from "./cluster";
import { notice, type Notice } from "./notices";
import type { Link } from "./redis-link";
import { isEmpty, RemoteAttendance } from "./remote-attendance";

const attendance = z.object({ visitor: z.int(), home: z.int(), observers: z.int() });

/** What a server tells the others. Servers of two releases run side by side in an upgrade, so only add to it. */
const bulletin = z.object({
  server: z.string(),
  /** Rises by one, so that a gap shows. */
  number: z.int(),
  /** A kind that this release does not know is passed over. */
  notices: z.array(notice.nullable().catch(null)),
  attendance: z.array(z.tuple([z.string(), attendance])),
  whole: z.boolean(),
  /** Servers whose whole attendance this one wants. */
  asks: z.array(z.string()),
});

type Bulletin = z.infer<typeof bulletin>;

const HEARTBEAT_MS = 1000;
/** A server is no longer heard after the first of these, and its viewers are taken to be gone after the second. */
const QUIET_MS = 3000;
const SILENCE_MS = 6000;

/** Gathers what happens in one turn of the event loop into one bulletin, and sends one every second regardless. */
export class RedisCluster extends Cluster {
  private readonly others = new RemoteAttendance((gameId) => this.tellThisServer({ type: "attendance", gameId }));
  private readonly here = new Map<string, Attendance>();
  private readonly lastHeard = new Map<string, { number: number; at: number }>();
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS).unref();
  private notices: Notice[] = [];
  private readonly amended = new Map<string, Attendance>();
  private readonly asks = new Set<string>();
  private whole = true;
  private number = 0;
  private pending: NodeJS.Immediate | null = null;
  private listeningSince: number;
  private beatAt: number;

  constructor(
    serverId: string,
    private readonly link: Link,
    private readonly now: () => number,
  ) {
    super(serverId);
    this.listeningSince = this.beatAt = now();
    link.receive((message) => this.receive(bulletin.parse(message)));
    this.sendSoon();
  }

  override get connected(): boolean {
    return this.link.connected;
  }

  override tellOthers(notice: Notice): void {
    this.notices.push(notice);
    this.sendSoon();
  }

  override attend(gameId: string, attendance: Attendance): void {
    if (isEmpty(attendance)) this.here.delete(gameId);
    else this.here.set(gameId, attendance);
    this.amended.set(gameId, attendance);
    this.sendSoon();
    super.attend(gameId, attendance);
  }

  override elsewhere(gameId: string): Attendance {
    return this.others.total(gameId);
  }

  override attendedElsewhere(): string[] {
    return this.others.gameIds();
  }

  override hears(serverId: string): boolean {
    return this.now() - (this.lastHeard.get(serverId)?.at ?? -Infinity) <= QUIET_MS;
  }

  override async close(): Promise<void> {
    clearInterval(this.heartbeat);
    this.here.clear();
    this.whole = true;
    this.send();
    await this.link.close();
  }

  private receive({ server, number, notices, attendance, whole, asks }: Bulletin): void {
    if (server === this.serverId) return;
    const missedSome = (this.lastHeard.get(server)?.number ?? 0) !== number - 1;
    if (missedSome && !whole) this.asks.add(server);
    // A newcomer is told who is here before it has to ask.
    const owed = asks.includes(this.serverId) || !this.lastHeard.has(server);
    this.whole ||= owed;
    if (missedSome || owed) this.sendSoon();
    this.lastHeard.set(server, { number, at: this.now() });
    this.others.update(server, attendance, whole);
    if (missedSome) this.tellThisServer({ type: "missed" });
    for (const each of notices) if (each) this.tellThisServer(each);
  }

  private beat(): void {
    const now = this.now();
    // Silence proves that another server is lost only if this one was able to hear all the while.
    if (!this.link.connected || now - this.beatAt > QUIET_MS) this.listeningSince = now;
    this.beatAt = now;
    for (const [server, { at }] of this.lastHeard) {
      if (now - Math.max(at, this.listeningSince) <= SILENCE_MS) continue;
      this.lastHeard.delete(server);
      this.others.forget(server);
    }
    this.send();
  }

  private sendSoon(): void {
    this.pending ??= setImmediate(() => this.send());
  }

  private send(): void {
    if (this.pending) clearImmediate(this.pending);
    const { serverId: server, notices, whole } = this;
    const attendance = [...(whole ? this.here : this.amended)];
    const message: Bulletin = { server, number: ++this.number, notices, attendance, whole, asks: [...this.asks] };
    this.link.send(message);
    this.pending = null;
    this.notices = [];
    this.whole = false;
    this.amended.clear();
    this.asks.clear();
  }
}
