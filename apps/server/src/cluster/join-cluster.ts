import { StoreError } from "../errors/store-error";
import type { Environment } from "../runtime/environment";
import { Cluster } from "./cluster";
import { RedisCluster } from "./redis-cluster";

/**
 * Does not wait for Redis: a server that starts while it is down plays on from the database, and joins later.
 * `installation` keeps apart two databases whose servers share one Redis.
 */
export async function joinCluster(
  redisUrl: string | undefined,
  installation: string,
  environment: Environment,
): Promise<Cluster> {
  const serverId = environment.random(8);
  if (!redisUrl) return new Cluster(serverId);
  if (!/^rediss?:\/\//.test(redisUrl) || !URL.canParse(redisUrl)) {
    throw new StoreError("setup", "--redis-url must look like redis://host:6379.");
  }
  const { linkThroughRedis } = await import("./redis-link");
  const link = linkThroughRedis(redisUrl, `hotcorner:${installation}`, environment.log);
  return new RedisCluster(serverId, link, environment.now);
}
