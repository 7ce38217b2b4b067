import type { Cluster } from "../cluster/cluster";
import type { Environment } from "../runtime/environment";
import type { Site } from "../runtime/site";
import type { Transport } from "../runtime/transport";
import type { Store } from "../store/store";
import type { Uptime } from "../uptime/uptime";
import type { Outbox } from "./outbox";

/** What every stream is handed. */
export interface Services extends Environment {
  readonly store: Store;
  readonly cluster: Cluster;
  readonly transport: Transport;
  readonly uptime: Uptime;
  readonly outbox: Outbox;
  readonly site: Site;
}
