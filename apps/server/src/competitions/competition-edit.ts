import { dealGame } from "@hotcorner/cards";
import {
  decide,
  dueInSeries,
  teamOf,
  type Series,
  type SeriesCommand,
  type CompetitionEvent,
  type DueGame,
} from "@hotcorner/competition";
import { bySide } from "@hotcorner/rules";
import { accepted } from "../errors/refusal";
import { newGame, type Opening } from "../games/opening";
import { carriedSeats, type SeatTaken } from "../managers/seats";
import { idFrom } from "../runtime/tokens";
import type { NewStream, OutboxMessage, StoredSeat } from "../store/stream-records";
import type { Services } from "../streams/services";
import type { CompetitionSecrets } from "./secrets";

/** One write in the making. */
export class CompetitionEdit {
  readonly events: CompetitionEvent[] = [];
  readonly creates: NewStream[] = [];
  readonly outbox: OutboxMessage[] = [];
  seatTaken?: SeatTaken;

  constructor(
    public state: Series,
    public secrets: CompetitionSecrets,
    readonly services: Services,
  ) {}

  keep(change: Partial<CompetitionSecrets>): void {
    this.secrets = { ...this.secrets, ...change };
  }

  issue(command: SeriesCommand): void {
    const { events, state } = accepted(decide(this.state, command));
    this.events.push(...events);
    this.state = state;
  }

  /** Each game is made in the transaction that records it as opened, so two servers cannot both make it. */
  openDueGames(stored: readonly StoredSeat[]): void {
    const { seatTaken } = this;
    const seats = stored.map((each) => (each.seat === seatTaken?.seat ? { ...each, holder: seatTaken } : each));
    for (const due of dueInSeries(this.state)) {
      const gameId = idFrom(this.services.random(32));
      this.creates.push(newGame(this.services, this.openingOf(due, gameId, seats)).stream);
      this.issue({ type: "openGame", number: due.number, gameId });
    }
  }

  private openingOf(due: DueGame, gameId: string, seats: readonly StoredSeat[]): Opening {
    const { state, secrets } = this;
    const { deal } = accepted(dealGame(due.clubs, state.rules));
    const playing = seats.filter(({ seat }) => seat === due.visitor || seat === due.home);
    return {
      gameId,
      matchup: { ...deal, status: due.status, soFar: due.soFar, series: { id: state.competitionId, game: due.number } },
      options: secrets.options,
      chosen: { season: state.rules.season, park: state.rules.park },
      seats: carriedSeats(playing, (teamId) => (teamId === due.home ? "home" : "visitor")),
      managers: bySide((side) => {
        const { manager } = teamOf(state, due[side]);
        return manager?.computer
          ? "computer"
          : { name: manager?.name ?? null, orders: secrets.orders[due[side]] ?? null };
      }),
    };
  }
}
