import type { IncomingMessage } from "node:http";
import type { Express, Request, RequestHandler } from "express";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import type { Server, ServerOptions, Socket } from "socket.io";
import type { Logger } from "pino";
import { Refusal } from "../errors/refusal";
import type { Limits, Rates } from "../runtime/limits";
import type { Monitor } from "../monitoring/monitor";
import { Allowance, type Rate } from "./allowance";
import { clientAddress } from "./client-address";
import { dropLongBatches, YieldingWebSocketServer } from "./floods";
import { sizeLimit } from "./message-size";
import { originAllowed, type OriginPolicy } from "./origin";
import { securityHeaders } from "./security-headers";
import { dropSlowReaders } from "./slow-readers";

export interface GuardSettings extends OriginPolicy {
  readonly rateLimit: boolean;
  readonly limits: Limits;
  readonly rates: Rates;
  readonly log: Logger;
  readonly monitor: Pick<Monitor, "denied">;
}

/** Why a guard said no. The shape is the protocol's `error`. */
export interface Denial {
  readonly code: "too_large" | "rate_limited" | "room_full" | "forbidden_origin";
  readonly message: string;
}

type Meter = (request: Request, points: number) => Promise<void>;

interface Quota {
  readonly points: number;
  readonly seconds: number;
}

const FOREIGN_PAGE: Denial = {
  code: "forbidden_origin",
  message: "A page on another site may not use this server. Its operator can allow one with --origin.",
};
const TOO_FAST: Denial = { code: "rate_limited", message: "Too many messages. Wait a moment and try again." };
const TOO_TALKATIVE: Denial = { code: "rate_limited", message: "Too much chat. Wait a few seconds and try again." };

const QUIET_MS = 60_000;

/** Everything that says no before a game is asked. Each server counts for itself. */
export class Guards {
  readonly socketOptions: Partial<ServerOptions>;
  readonly newGame: RequestHandler;
  readonly newManager: RequestHandler;
  readonly upload: RequestHandler;
  readonly newLeague: RequestHandler;
  readonly leagueChat: RequestHandler;
  readonly webhook: RequestHandler;
  /** Throws if the address cannot have that many more games simulated. */
  readonly simulation: Meter;
  readonly download: Meter;
  private readonly messages = new WeakMap<Socket, Allowance>();
  private readonly lines = new WeakMap<Socket, Allowance>();
  private readonly connections = new Map<string, number>();
  private readonly loggedAt = new Map<string, number>();

  constructor(private readonly settings: GuardSettings) {
    this.newGame = this.perAddress("new games", settings.rates.newGames);
    this.newManager = this.perAddress("new managers", settings.rates.newManagers);
    this.upload = this.perAddress("uploads", settings.rates.uploads);
    this.newLeague = this.perAddress("new leagues", settings.rates.newLeagues);
    this.download = this.meter("downloaded games", settings.rates.downloadedGames);
    this.leagueChat = this.perAddress("lines of chat", settings.rates.leagueChat);
    this.webhook = this.perAddress("changes of a webhook", settings.rates.webhooks);
    this.simulation = this.meter("simulated games", settings.rates.simulatedGames);
    this.socketOptions = {
      serveClient: false,
      maxHttpBufferSize: settings.limits.hangUpBytes,
      wsEngine: YieldingWebSocketServer,
      connectTimeout: 20_000,
      allowRequest: (request, reply) => {
        const denial = this.handshake(request);
        reply(denial?.message, denial === null);
      },
    };
  }

  protect(app: Express): void {
    app.set("trust proxy", this.settings.trustProxy);
    app.use(securityHeaders(), (request, response, next) => {
      if (["GET", "HEAD"].includes(request.method) || originAllowed(request.headers, this.settings)) next();
      else response.status(403).json({ error: this.deny("origin", FOREIGN_PAGE) });
    });
    app.use("/api", this.perAddress("requests", this.settings.rates.requests));
  }

  watch(io: Server): void {
    dropSlowReaders(io, this.settings.limits, () => this.note("slow reader"));
    dropLongBatches(io, this.settings.limits.batchMessages, () => this.note("long batch"));
    if (!this.settings.rateLimit) return;
    const addresses = new WeakMap<object, string>();
    io.engine.on("connection", (connection: Socket["conn"]) => {
      const address = clientAddress(connection.request, this.settings.trustProxy);
      addresses.set(connection, address);
      this.count(address, 1);
      connection.once("close", () => this.count(address, -1));
    });
    // Refused here, and not at the handshake, because only here does a client get to read the reason.
    io.use((socket, next) => {
      const open = this.connections.get(addresses.get(socket.conn) ?? "") ?? 0;
      if (open <= this.settings.rates.connections) return next();
      const denial = this.tooManyConnections();
      next(Object.assign(new Error(denial.message), { data: denial }));
      setTimeout(() => socket.conn.close(), 1000).unref();
    });
  }

  message(socket: Socket, oversize: boolean): Denial | null {
    if (!this.take(this.messages, socket, this.settings.rates.messages)) return this.deny("messages", TOO_FAST);
    return oversize ? this.deny("message size", { code: "too_large", message: sizeLimit(this.settings.limits) }) : null;
  }

  /** A command that moves a game on is honest use, however fast it comes. */
  stored(socket: Socket): void {
    this.messages.get(socket)?.giveBack(1 - this.settings.rates.storedCommandCost);
  }

  chat(socket: Socket): Denial | null {
    return this.take(this.lines, socket, this.settings.rates.chat) ? null : this.deny("chat", TOO_TALKATIVE);
  }

  admitObserver(watching: number): void {
    const { observersPerRoom } = this.settings.limits;
    if (watching < observersPerRoom) return;
    this.note("observers");
    throw new Refusal("room_full", `This game already has ${observersPerRoom} observers. Try again later.`);
  }

  private tooManyConnections(): Denial {
    const message = `This address already has ${this.settings.rates.connections} connections open. Close some and try again.`;
    return this.deny("connections", { code: "rate_limited", message });
  }

  private handshake(request: IncomingMessage): Denial | null {
    if (!originAllowed(request.headers, this.settings)) return this.deny("origin", FOREIGN_PAGE);
    // The margin is for connections that are being told why they cannot stay.
    const open = this.connections.get(clientAddress(request, this.settings.trustProxy)) ?? 0;
    return open < this.settings.rates.connections * 1.2 ? null : this.tooManyConnections();
  }

  private count(address: string, change: number): void {
    const open = (this.connections.get(address) ?? 0) + change;
    if (open > 0) this.connections.set(address, open);
    else this.connections.delete(address);
  }

  private take(allowances: WeakMap<Socket, Allowance>, socket: Socket, rate: Rate): boolean {
    if (!this.settings.rateLimit) return true;
    let allowance = allowances.get(socket);
    if (!allowance) allowances.set(socket, (allowance = new Allowance(rate)));
    return allowance.take();
  }

  private perAddress(what: string, quota: Quota): RequestHandler {
    if (!this.settings.rateLimit) return (_request, _response, next) => next();
    const meter = this.meter(what, quota);
    return (request, _response, next) => void meter(request, 1).then(() => next(), next);
  }

  /** What is refused uses none of the quota. */
  private meter(what: string, { points: most, seconds }: Quota): Meter {
    if (!this.settings.rateLimit) return () => Promise.resolve();
    const limiter = new RateLimiterMemory({ points: most, duration: seconds });
    return async (request, points) => {
      const address = clientAddress(request, this.settings.trustProxy);
      await limiter.consume(address, points).catch(async ({ msBeforeNext }: RateLimiterRes) => {
        await limiter.reward(address, points);
        const wait = Math.ceil(msBeforeNext / 1000);
        request.res?.set("Retry-After", String(wait));
        this.note(what);
        throw new Refusal("rate_limited", `Too many ${what} from this address. Try again in ${wait} seconds.`);
      });
    };
  }

  private deny(limit: string, denial: Denial): Denial {
    this.note(limit);
    return denial;
  }

  /** Counted every time but logged once a minute, so that a flood does not become a flood of log lines. */
  private note(limit: string): void {
    this.settings.monitor.denied(limit);
    const now = Date.now();
    if (now - (this.loggedAt.get(limit) ?? 0) < QUIET_MS) return;
    this.loggedAt.set(limit, now);
    this.settings.log.warn({ limit }, "a client was refused");
  }
}
