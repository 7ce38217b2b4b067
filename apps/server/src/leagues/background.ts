import { hasGamesToSimulate, overdueGames, type League } from "@hotcorner/competition";
import { Refusal } from "../errors/refusal";
import { isFault } from "../errors/store-error";
import type { Games } from "../games/games";
import { finishIfLeft } from "../games/left-games";
import { Lane } from "../runtime/lane";
import { Throttle } from "../runtime/throttle";
import type { StreamHost } from "../streams/stream-host";
import { clockEnd } from "./clock";
import type { HostedLeague } from "./hosted-league";
import type { LeagueWorkers } from "./league-workers";
import { hasMovesDue } from "./work/moves";
import { LEAGUES_KEPT } from "./work/replica";

/** More long simulations than a thread can keep would each be read again at every turn, so the rest wait. */
const LONG = { games: 200, atOnce: LEAGUES_KEPT / 2 };

function isLong({ simulation, games }: League): boolean {
  const through = simulation ? (simulation.throughDay ?? Infinity) : 0;
  return games.filter(({ result, day }) => result === null && day <= through).length > LONG.games;
}

/** The computer's work in every league: picks and answers to trades at once, and games by turns. Each step is one write. */
export class Background {
  private readonly throttle: Throttle;
  private readonly simulating = new Lane();
  /** The long simulations that have a place. The others' stored deadlines keep bringing them back. */
  private readonly admitted = new Set<string>();
  /** When each league whose work failed for a fault of its own may try again. */
  private readonly retryAt = new WeakMap<HostedLeague, number>();

  constructor(
    private readonly leagues: StreamHost<HostedLeague>,
    private readonly games: Games,
    private readonly workers: LeagueWorkers,
  ) {
    this.throttle = new Throttle(0, leagues.services.log);
  }

  /** Every write calls this, so the work goes on for as long as it gets anywhere. */
  wake(league: HostedLeague): void {
    if ((this.retryAt.get(league) ?? 0) > league.services.now()) return;
    this.throttle.request(league.id, () => this.step(league).catch((error: unknown) => this.failed(league, error)));
  }

  /** Resolves once the computer has made every move that it owes. It does not reject. */
  async makeMoves(league: HostedLeague): Promise<void> {
    try {
      while (this.owesMove(league) && (await this.move(league.id)));
    } catch (error) {
      this.failed(league, error);
    }
  }

  private async step(league: HostedLeague): Promise<void> {
    const hadPlace = this.admitted.has(league.id);
    const overdue = overdueGames(league.state).flatMap(({ gameId }) => gameId ?? []);
    await Promise.allSettled(overdue.map((gameId) => this.games.run(gameId, finishIfLeft)));
    if (this.owesMove(league)) await this.move(league.id);
    else if (hasGamesToSimulate(league.state) && (hadPlace || this.admit(league))) {
      if (await this.simulating.run(() => this.simulate(league.id))) return;
    }
    this.admitted.delete(league.id);
  }

  private admit({ id, state }: HostedLeague): boolean {
    if (!isLong(state)) return true;
    return this.admitted.size < LONG.atOnce && this.admitted.add(id).has(id);
  }

  private owesMove(league: HostedLeague): boolean {
    const { uptime, now } = league.services;
    return hasMovesDue(league, (clockEnd(league.secrets.clock, uptime) ?? Infinity) <= now());
  }

  /** Says whether the league has moved on, by this write or by another server's. */
  private move(id: string): Promise<boolean> {
    return this.leagues.run(id, async (league) => {
      const { version } = league.head;
      await league.write(async (edit) => {
        if (hasMovesDue(edit, edit.clockHasRunOut)) await this.workers.runJob(league, edit, "moves");
      });
      return league.head.version > version;
    });
  }

  /** Says whether this server stored any games. */
  private simulate(id: string): Promise<boolean> {
    return this.leagues.run(id, async (league) => {
      const { version } = league.head;
      await league.refresh();
      return league.write(async (edit) => {
        // Another server that has written will carry on itself.
        if (league.head.version === version) await this.workers.runJob(league, edit, "games");
        return edit.creates.length > 0;
      });
    });
  }

  private failed(league: HostedLeague, error: unknown): void {
    const { log, now, limits } = league.services;
    this.admitted.delete(league.id);
    if (error instanceof Refusal || isFault(error, "unavailable")) return;
    this.retryAt.set(league, now() + limits.sweepMs);
    log.error({ err: error, id: league.id }, "the computer's work in a league failed, and will be tried again");
  }
}
