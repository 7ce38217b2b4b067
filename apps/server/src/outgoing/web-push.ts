import { createECDH, createHmac, ECDH } from "node:crypto";
import type { PushNotice, PushSubscriptionRequest } from "@hotcorner/protocol";
import { generateRequestDetails, getVapidHeaders } from "web-push";
import { z } from "zod";
import { Refusal } from "../errors/refusal";
import type { Manager } from "../managers/managers";
import { PUSH_TO_SEAT, pushNotice, type SeatPush } from "../managers/push-topic";
import { hashOf } from "../runtime/tokens";
import type { Subscription } from "../store/push-store";
import type { Services } from "../streams/services";
import type { Deliveries, Sent } from "./deliveries";
import { destination } from "./destinations";
import { post } from "./post";

/** Its subject is a subscription's id. */
const PUSH = { name: "push", body: z.object({ notice: pushNotice, expiresAt: z.number() }) };

type PushBody = z.infer<typeof PUSH.body>;

const CURVE = "prime256v1";
/** Push services want a way to reach the sender, and Apple refuses an address on localhost. */
const NO_SITE = "mailto:hotcorner@example.org";
/** Apple asks that a token be renewed no more than once an hour. Each is good for twelve. */
const TOKEN_REUSE_MS = 2 * 60 * 60 * 1000;
const TOKENS_KEPT = 200;

function isPublicKey(p256dh: string): boolean {
  try {
    return ECDH.convertKey(p256dh, CURVE, "base64url", "base64url") === p256dh;
  } catch {
    return false;
  }
}

/** Notices to browsers that are closed: RFC 8030, encrypted by RFC 8291 and signed by RFC 8292. */
export class WebPush {
  /** Made from the installation's secret, so that every server has the same, and a backup keeps it. */
  readonly publicKey: string;
  private readonly privateKey: string;
  /** Authorization headers, by push service and contact address, the oldest first. */
  private readonly tokens = new Map<string, { readonly header: string; readonly renewAt: number }>();

  constructor(
    private readonly services: Services,
    deliveries: Deliveries,
    private readonly origins: readonly string[],
  ) {
    const pair = createECDH(CURVE);
    this.privateKey = createHmac("sha256", services.store.secret).update("web push").digest("base64url");
    pair.setPrivateKey(this.privateKey, "base64url");
    this.publicKey = pair.getPublicKey("base64url");
    services.outbox.consume(PUSH_TO_SEAT, (_subject, push) => this.queue(push));
    deliveries.send(PUSH, (id, [first], signal) => this.send(id, first, signal));
  }

  async subscribe({ keyHash }: Manager, { endpoint, keys }: PushSubscriptionRequest, site?: string): Promise<void> {
    if (!destination("push", endpoint, this.origins)) {
      throw new Refusal("illegal", "This server does not know your browser's push service. Its operator can add it.");
    }
    if (!isPublicKey(keys.p256dh)) throw new Refusal("malformed", "keys.p256dh: must be a P-256 public key.");
    const { store, now } = this.services;
    await store.push.add({
      id: hashOf(endpoint),
      key_hash: keyHash,
      endpoint,
      ...keys,
      site: site ?? null,
      created_at: now(),
    });
  }

  async isSubscribed({ keyHash }: Manager, endpoint: string): Promise<boolean> {
    return (await this.services.store.push.get(hashOf(endpoint)))?.key_hash === keyHash;
  }

  async unsubscribe(manager: Manager, endpoint: string): Promise<void> {
    if (await this.isSubscribed(manager, endpoint)) await this.services.store.push.remove(hashOf(endpoint));
  }

  /** Queues the notice for each browser of whoever holds the seat. The same notice is queued only once. */
  async queue({ streamId, seat, unless, notice, expiresAt }: SeatPush): Promise<void> {
    const { store, now } = this.services;
    const subscriptions = (await store.push.ofSeat(streamId, seat)).filter(({ manager_id }) => manager_id !== unless);
    const body: PushBody = { notice, expiresAt };
    const idFor = (subject: string): string => `${expiresAt}-${hashOf(subject + JSON.stringify(notice))}`;
    await store.outbox.add(
      subscriptions.map(({ id }) => ({ id: idFor(id), topic: PUSH.name, subject: id, body, dueAt: now() })),
    );
  }

  private async send(id: string, { notice, expiresAt }: PushBody, signal: AbortSignal): Promise<Sent> {
    const { store, now } = this.services;
    const subscription = await store.push.get(id);
    const url = subscription && destination("push", subscription.endpoint, this.origins);
    if (!subscription || !url) return { outcome: "refused", count: Infinity };
    const posted = await post(url, { ...this.request(subscription, notice, expiresAt), signal }, now);
    if (posted.outcome === "gone") await store.push.remove(id);
    return { ...posted, count: 1 };
  }

  private request({ endpoint, p256dh, auth, site }: Subscription, notice: PushNotice, expiresAt: number): RequestInit {
    const { services } = this;
    const contact =
      [services.site.publicUrl, site].find((url) => /^https:\/\/(?!localhost)/.test(url ?? "")) ?? NO_SITE;
    const { headers, body } = generateRequestDetails({ endpoint, keys: { p256dh, auth } }, JSON.stringify(notice), {
      headers: { Authorization: this.authorization(new URL(endpoint).origin, contact) },
      TTL: Math.max(0, Math.floor((expiresAt - services.now()) / 1000)),
      // A later notice about the same thing replaces one that the service is still holding.
      topic: hashOf(notice.path).slice(0, 32),
    });
    return { headers, body };
  }

  private authorization(service: string, contact: string): string {
    const { tokens, publicKey, privateKey } = this;
    const [key, now] = [`${service} ${contact}`, this.services.now()];
    const kept = tokens.get(key);
    if (kept && now < kept.renewAt) return kept.header;
    const header = getVapidHeaders(service, contact, publicKey, privateKey, "aes128gcm").Authorization;
    tokens.delete(key);
    tokens.set(key, { header, renewAt: now + TOKEN_REUSE_MS });
    for (const oldest of [...tokens.keys()].slice(0, -TOKENS_KEPT)) tokens.delete(oldest);
    return header;
  }
}
