import { dueGame } from "@hotcorner/competition";
import { SIDES } from "@hotcorner/rules";
import type { z } from "zod";
import type { Games } from "../games/games";
import { setStandIn, updateSeat } from "../games/seating";
import { LEAGUE_GAME_FINISHED } from "../games/topics";
import type { Workers } from "../runtime/worker-pool";
import type { StoredSeat } from "../store/stream-records";
import { StreamHost } from "../streams/stream-host";
import { Background } from "./background";
import { HostedLeague } from "./hosted-league";
import type { LeagueEdit } from "./league-edit";
import { seatTerms, UPDATE_SEATS } from "./league-games";
import { LeagueWorkers, type LeagueTasks } from "./league-workers";
import { unknownLeague } from "./stored/read-league";
import type { LeagueSnapshot } from "./stored/secrets";
import { matchupOf } from "./work/matchup";

/** Hosts leagues, moves each on as its games end, and keeps its open games' seats as the league has them. */
export class Leagues extends StreamHost<HostedLeague> {
  readonly workers: LeagueWorkers;
  readonly background: Background;

  constructor(
    private readonly games: Games,
    pool: Workers<LeagueTasks>,
  ) {
    const { services } = games;
    const workers = new LeagueWorkers(pool, services.store);
    const wake = (league: HostedLeague): void => this.background.wake(league);
    super(
      {
        kind: "league",
        open: (id, stored) => new HostedLeague(id, stored, services, workers, wake),
        unknown: unknownLeague,
        long: true,
      },
      services,
    );
    this.workers = workers;
    this.background = new Background(this, games, this.workers);
    services.outbox.consume(LEAGUE_GAME_FINISHED, (id, report) =>
      this.write(id, (edit) => edit.issue({ type: "recordGame", report })),
    );
    services.cluster.listen(({ type }) => type === "rewritten" && workers.forgetCopies());
    services.outbox.consume(UPDATE_SEATS, (gameId, message) => this.updateSeats(gameId, message));
  }

  write<T>(id: string, change: (edit: LeagueEdit, league: HostedLeague) => T | Promise<T>): Promise<T> {
    return this.run(id, (league) => league.write((edit) => change(edit, league)));
  }

  /** Both as they stood at one moment, so that nobody is shown what another holder of his seat has told the server. */
  readWithSeats(id: string): Promise<LeagueSnapshot & { readonly seats: readonly StoredSeat[] }> {
    return this.run(id, async (league) => {
      for (;;) {
        const seats = await this.services.store.managers.seatsOf(id);
        if (!(await league.refresh())) return { state: league.state, secrets: league.secrets, seats };
      }
    });
  }

  /** The league is read in the game's turn, so that two of these cannot pass each other. */
  private updateSeats(gameId: string, { leagueId, standIn }: z.infer<typeof UPDATE_SEATS.body>): Promise<void> {
    return this.games.run(gameId, (game) =>
      game.write(async (edit) => {
        const { seats, ...league } = await this.readWithSeats(leagueId);
        const scheduled = league.state.games.find((each) => each.gameId === gameId);
        if (!scheduled) return;
        const { plans } = scheduled.result ? {} : matchupOf(league, dueGame(league.state, scheduled.number));
        for (const side of SIDES) {
          updateSeat(edit, side, seatTerms(league, seats, scheduled[side]), plans?.[side]);
          const away = game.presence.anywhere(side) === 0 && edit.secrets.seats[side].standIn === null;
          if (scheduled[side] === standIn && away && edit.state.result === null) setStandIn(edit, side, "absence");
        }
      }),
    );
  }
}
