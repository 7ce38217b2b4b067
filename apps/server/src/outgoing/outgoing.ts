import type { Games } from "../games/games";
import { TURN_REMINDER, turnPush } from "../games/reminders";
import type { Leagues } from "../leagues/leagues";
import { LEAGUE_REMINDER, leaguePushes } from "../leagues/reminders";
import type { Repeater } from "../runtime/repeater";
import { Deliveries } from "./deliveries";
import { Discord } from "./discord";
import { WebPush } from "./web-push";

/** All that the server sends to outside services. `origins` are those that its operator has added to the known ones. */
export class Outgoing {
  readonly push: WebPush;
  readonly discord: Discord;
  private readonly deliveries: Deliveries;

  constructor(
    private readonly games: Games,
    leagues: Leagues,
    origins: readonly string[],
  ) {
    const { services } = games;
    this.deliveries = new Deliveries(services);
    this.push = new WebPush(services, this.deliveries, origins);
    this.discord = new Discord(leagues, this.deliveries, origins);
    services.outbox.consume(LEAGUE_REMINDER, async (_subject, reminder) => {
      for (const push of leaguePushes(await leagues.read(reminder.leagueId), reminder, services))
        await this.push.queue(push);
    });
    services.outbox.consume(TURN_REMINDER, async (_subject, turn) => {
      // Most managers have asked for no notices, and their games need not be loaded.
      if ((await services.store.push.ofSeat(turn.gameId, turn.side)).length === 0) return;
      const push = turnPush(await games.read(turn.gameId), turn);
      if (push) await this.push.queue(push);
    });
  }

  start(repeater: Repeater): void {
    repeater.every(this.games.services.limits.pollMs, () => this.deliveries.startDue());
  }

  close(): Promise<void> {
    return this.deliveries.close();
  }
}
