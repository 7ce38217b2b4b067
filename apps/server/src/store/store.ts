import { ChatStore } from "./chat-store";
import { ClubStore } from "./club-store";
import type { Database } from "./database";
import { ListingStore } from "./listing-store";
import { ManagerStore } from "./manager-store";
import { OutboxStore } from "./outbox-store";
import { PushStore } from "./push-store";
import { StreamStore } from "./stream-store";
import { UptimeStore } from "./uptime-store";
import { ViewStore } from "./view-store";

/** Everything that is kept. Every method of every part rejects with a `StoreError`. */
export interface Store {
  readonly database: Database;
  /** Whether other servers may be writing too. */
  readonly shared: boolean;
  /** Made once for the installation, and never shown. */
  readonly secret: string;
  readonly streams: StreamStore;
  readonly listings: ListingStore;
  readonly views: ViewStore;
  readonly managers: ManagerStore;
  readonly outbox: OutboxStore;
  readonly push: PushStore;
  readonly chat: ChatStore;
  readonly clubs: ClubStore;
  readonly uptime: UptimeStore;
}

export async function storeOn(database: Database): Promise<Store> {
  const { secret } = await database.sql.selectFrom("installation").select("secret").executeTakeFirstOrThrow();
  return {
    database,
    shared: database.dialect === "postgres",
    secret,
    streams: new StreamStore(database),
    listings: new ListingStore(database),
    views: new ViewStore(database),
    managers: new ManagerStore(database),
    outbox: new OutboxStore(database),
    push: new PushStore(database),
    chat: new ChatStore(database),
    clubs: new ClubStore(database),
    uptime: new UptimeStore(database),
  };
}
