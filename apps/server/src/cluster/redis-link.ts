import { setTimeout as delay } from "node:timers/promises";
import { Redis } from "ioredis";
import type { Logger } from "pino";

/** Carries JSON to every server, this one included, at most once. Its user must send something every second. */
export interface Link {
  readonly connected: boolean;
  send(message: unknown): void;
  receive(listener: (message: unknown) => void): void;
  close(): Promise<void>;
}

const ECHO_MS = 4000;
const RETRY_MS = 250;

/** Nothing is queued for later: each server sends plays from the log, so a notice may be lost with Redis. */
export function linkThroughRedis(url: string, channel: string, log: Logger): Link {
  const settings = {
    retryStrategy: () => RETRY_MS,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    autoResubscribe: false,
    maxRetriesPerRequest: 0,
    disconnectTimeout: 100,
  };
  const clients = [new Redis(url, settings), new Redis(url, settings)] as const;
  const [publisher, subscriber] = clients;
  let complained = false;
  let heardAt = -Infinity;
  let publishedAt = -Infinity;

  function complain(error: unknown): void {
    if (!complained) log.warn({ err: error }, "Redis cannot be reached; games follow the database until it returns");
    complained = true;
  }

  for (const client of clients) client.on("error", complain);
  subscriber.on("message", () => (heardAt = performance.now()));
  subscriber.on("ready", () => {
    subscriber.subscribe(channel).then(() => {
      log.info("connected to Redis");
      complained = false;
    }, complain);
  });

  // A server reads its own messages back. When they stop, Redis is gone even if the connections look open.
  const isEchoing = (): boolean => performance.now() - Math.min(heardAt, publishedAt) < ECHO_MS;
  const reconnect = (): void => clients.forEach((client) => client.disconnect(true));
  // After a failover the old primary still echoes, but passes nothing on. Its name now leads to the new one.
  function leaveIfReplica(replication: string): void {
    if (!/^role:slave/m.test(replication)) return;
    complain(new Error("--redis-url leads to a replica"));
    heardAt = -Infinity;
    reconnect();
  }
  const watchdog = setInterval(() => {
    if (isEchoing()) publisher.info("replication").then(leaveIfReplica, () => undefined);
    else reconnect();
  }, ECHO_MS).unref();

  return {
    get connected() {
      return publisher.status === "ready" && isEchoing();
    },
    send(message) {
      if (publisher.status !== "ready") return;
      publisher.publish(channel, JSON.stringify(message)).then(() => (publishedAt = performance.now()), complain);
    },
    receive(listener) {
      subscriber.on("message", (_channel: string, text: string) => {
        try {
          listener(JSON.parse(text));
        } catch (error) {
          log.error({ err: error }, "a message from another server was not understood");
        }
      });
    },
    async close() {
      clearInterval(watchdog);
      // QUIT comes behind the last bulletin, which says that this server's viewers have gone.
      await Promise.race([publisher.quit().catch(() => null), delay(500, null, { ref: false })]);
      for (const client of clients) client.disconnect();
    },
  };
}
