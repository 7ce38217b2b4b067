import { prepareOdds } from "@hotcorner/manager";
import compression from "compression";
import express from "express";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { Server } from "socket.io";
import { Clubs } from "./clubs/clubs";
import { UploadReader } from "./clubs/upload-reader";
import { Uploads } from "./clubs/uploads";
import { joinCluster } from "./cluster/join-cluster";
import { Competitions } from "./competitions/competitions";
import { Refusal } from "./errors/refusal";
import { GameMessages } from "./games/game-messages";
import { hostGames } from "./games/games";
import { RealGames } from "./history/real-games";
import { addressesOf, isAtThisMachine, type Addresses } from "./http/addresses";
import { apiRoutes } from "./http/api";
import { answerFailures } from "./http/failures";
import { addOperatorRoutes } from "./http/operator-routes";
import { pages } from "./http/pages";
import type { TrustedProxies } from "./limits/client-address";
import { Leagues } from "./leagues/leagues";
import { Guards } from "./limits/guards";
import { Managers } from "./managers/managers";
import { Seats } from "./managers/seats";
import { Monitor } from "./monitoring/monitor";
import { Feeds } from "./notices/feeds";
import { Outgoing } from "./outgoing/outgoing";
import type { Environment } from "./runtime/environment";
import { RATES, type Rates } from "./runtime/limits";
import { Pacer } from "./runtime/pacer";
import { Repeater } from "./runtime/repeater";
import type { Site } from "./runtime/site";
import { hashOf } from "./runtime/tokens";
import { WorkerPool } from "./runtime/worker-pool";
import { answerMessages } from "./sockets/messages";
import { textParser } from "./sockets/parser";
import { socketTransport } from "./sockets/transport";
import { openStore } from "./storage/open-store";
import { Outbox } from "./streams/outbox";
import type { Services } from "./streams/services";
import { Upkeep } from "./streams/upkeep";
import { Uptime } from "./uptime/uptime";

export interface ServerSettings {
  /** All interfaces if absent. */
  readonly host?: string;
  readonly port: number;
  readonly data: string;
  /** The folder of the built page. */
  readonly web: string;
  /** The built module that worker threads run, if it is not beside this one. */
  readonly worker?: string;
  readonly databaseUrl?: string;
  readonly redisUrl?: string;
  readonly rateLimit: boolean;
  readonly rates?: Rates;
  readonly trustProxy: TrustedProxies;
  readonly origins: string[];
  readonly publicUrl?: string;
  readonly metricsToken?: string;
  /** Push and webhook services that may be posted to, beside the known ones. */
  readonly notifyOrigins?: readonly string[];
}

export interface RunningServer {
  readonly port: number;
  readonly addresses: Addresses;
  readonly site: Site;
  /** Refuses new work, finishes and acknowledges what it has taken, and then closes. */
  drain(): Promise<void>;
}

/** For the last acknowledgements to leave, and then for clients to take their leave. */
const FLUSH_MS = 50;
const GOODBYE_MS = 1000;

/** Opens the database, and makes this server known to the others. */
async function connect(
  settings: ServerSettings,
  environment: Environment,
): Promise<Pick<Services, "store" | "cluster" | "uptime">> {
  const store = await openStore(settings, environment);
  if (settings.redisUrl && !store.shared)
    environment.log.warn("servers share games only if they have --database-url too");
  try {
    const cluster = await joinCluster(settings.redisUrl, hashOf(store.secret).slice(0, 12), environment);
    return { store, cluster, uptime: await Uptime.start(store, cluster, environment) };
  } catch (error) {
    await store.database.close();
    throw error;
  }
}

export async function startServer(settings: ServerSettings, environment: Environment): Promise<RunningServer> {
  const { data, rateLimit, rates = RATES, trustProxy, origins } = settings;
  const { log, limits } = environment;
  prepareOdds();
  const { store, cluster, uptime } = await connect(settings, environment);
  const monitor = new Monitor({ database: store.database, cluster, log });
  const site: Site = { publicUrl: settings.publicUrl ?? null };
  const guards = new Guards({ rateLimit, rates, limits, trustProxy, origins, site, log, monitor });
  const app = express();
  const pacer = new Pacer();
  const http = createServer((request, response) => {
    if (pacer.run(request.socket, () => app(request, response)) > limits.batchMessages) request.socket.destroy();
  });
  // Node's five seconds would close a connection just as a proxy, or a busy client, used it again.
  http.keepAliveTimeout = 65_000;
  const io = new Server(http, { ...guards.socketOptions, parser: textParser(limits) });
  const outbox = new Outbox(store, environment);
  const services: Services = { ...environment, store, cluster, uptime, outbox, site, transport: socketTransport(io) };
  const games = hostGames(services);
  const competitions = new Competitions(services);
  const worker = settings.worker ?? new URL("tasks.worker.js", import.meta.url).href;
  const workers = new WorkerPool(worker, data);
  const uploadReader = new UploadReader(worker, data, environment.limits);
  const clubs = new Clubs(data, new Uploads(store.clubs, uploadReader, environment), workers);
  const leagues = new Leagues(games, workers);
  const feeds = new Feeds(games, competitions);
  const realGames = new RealGames(games, workers);
  const outgoing = new Outgoing(games, leagues, settings.notifyOrigins ?? []);
  const repeater = new Repeater(log);
  const port = (): number => (http.address() as AddressInfo).port;
  const addresses = (): Addresses => addressesOf(settings.host, port(), networkInterfaces());

  addOperatorRoutes(app, monitor, { ...settings, site });
  monitor.countRequests(app);
  monitor.watch({ sockets: () => io.engine.clientsCount, games: () => games.size });
  guards.protect(app);
  app.use(
    "/api",
    compression(),
    apiRoutes(
      {
        games,
        competitions,
        leagues,
        clubs,
        realGames,
        outgoing,
        managers: new Managers(services),
        seats: new Seats(services),
      },
      guards,
    ),
  );
  // A link to localhost is of no use to an opponent, so the page asks what to put in its place.
  app.get("/api/address", ({ socket, headers }, response) => {
    if (site.publicUrl) return void response.json({ url: site.publicUrl, public: true });
    const told = [0, "loopback"].includes(trustProxy) && isAtThisMachine(socket.remoteAddress, headers);
    response.json({ url: told ? (addresses().shared[0] ?? null) : null });
  });
  app.use(pages(settings.web, services, site));
  app.use((request) => {
    throw new Refusal("not_found", `There is no ${request.method} route at that address.`);
  });
  app.use(answerFailures(log));
  guards.watch(io);
  const gameMessages = new GameMessages(games, (observers) => guards.admitObserver(observers));
  new Upkeep({ game: games, competition: competitions, league: leagues }, services).start(repeater);
  answerMessages(io, { games: gameMessages, feeds, guards, monitor, pacer, log });
  feeds.start(repeater);
  outgoing.start(repeater);
  // Its clients reconnect, and so find a server that can hear them.
  repeater.every(limits.pollMs, () => uptime.cutOff && io.disconnectSockets(true));

  async function drain(): Promise<void> {
    monitor.draining = true;
    await Promise.all([
      repeater.stop(),
      outgoing.close(),
      outbox.close(),
      games.close(),
      competitions.close(),
      leagues.close(),
    ]);
    await uptime.stop().catch((error: unknown) => log.warn({ err: error }, "the time of stopping could not be stored"));
    await sleep(FLUSH_MS);
    await Promise.race([io.close(), sleep(GOODBYE_MS, undefined, { ref: false })]);
    http.closeAllConnections();
    await Promise.all([cluster.close(), workers.close(), uploadReader.close()]);
    await store.database.close();
  }

  try {
    await once(http.listen(settings.port, settings.host), "listening");
  } catch (error) {
    await drain();
    throw error;
  }
  http.on("error", (error) => log.error({ err: error }, "a connection could not be accepted"));
  return { port: port(), addresses: addresses(), site, drain };
}
