import { dealGame } from "@hotcorner/cards";
import { allSeated, decide, nextGameOf, seriesSetup, teamOf } from "@hotcorner/competition";
import type {
  CallOffRequest,
  NewSeriesRequest,
  SeatReply,
  SeriesCreatedReply,
  SeriesSummary,
  TakeSeatRequest,
} from "@hotcorner/protocol";
import { opponent, type BySide, type Club, type Side } from "@hotcorner/rules";
import { clubTitle } from "@hotcorner/scorebook";
import { accepted, Refusal } from "../errors/refusal";
import { hasCommitted, hasLainIdle } from "../games/endings";
import type { Games } from "../games/games";
import { optionsOf } from "../games/opening";
import { ABANDON } from "../games/topics";
import type { Manager } from "../managers/managers";
import { PUSH_TO_SEAT, seatTakenPush } from "../managers/push-topic";
import { seedOf } from "../managers/request-seed";
import { COMPUTER_NAME, nameFor, newSeats, type Seats } from "../managers/seats";
import { idFrom } from "../runtime/tokens";
import { CompetitionEdit } from "./competition-edit";
import type { Competitions } from "./competitions";
import type { HostedCompetition } from "./hosted-competition";
import { SECRETS_VERSION } from "./secrets";
import { seriesListing, seriesSummaryOf } from "./series-summary";

/** What managers do with a series, which is a competition of two teams. */
export class Series {
  constructor(
    private readonly competitions: Competitions,
    private readonly games: Games,
    private readonly seats: Seats,
  ) {}

  async create(clubs: BySide<Club>, request: NewSeriesRequest, manager: Manager | null): Promise<SeriesCreatedReply> {
    const { services } = this.competitions;
    const { length, limitPlayingTime = false } = request;
    // One season for the whole series, so that the clubs are measured against the same league in both parks.
    const { setting } = accepted(dealGame(clubs, request.rules ?? {})).deal;
    const rules = { ...request.rules, ...(setting?.season !== undefined && { season: setting.season }) };
    const options = optionsOf(request);
    const seed = seedOf(services, manager, "series", request);
    const seriesId = idFrom(seed);
    const { seats, token, invite } = newSeats(seed, request.seat, manager, options.opponent !== "computer");
    const now = services.now();
    const terms = {
      competitionId: seriesId,
      createdAt: new Date(now).toISOString(),
      clubs,
      rules,
      length,
      limitPlayingTime,
    };
    const created = accepted(decide(null, { type: "create", ...seriesSetup(terms) }));
    const edit = new CompetitionEdit(
      created.state,
      { v: SECRETS_VERSION, options, orders: {}, callOffOfferedBy: null },
      services,
    );
    edit.issue({ type: "seat", teamId: request.seat, name: nameFor(request, manager), computer: false });
    if (invite === null)
      edit.issue({ type: "seat", teamId: opponent(request.seat), name: COMPUTER_NAME, computer: true });
    edit.openDueGames(seats);
    await this.competitions.create({
      streamId: seriesId,
      kind: "competition",
      events: [...created.events, ...edit.events],
      secrets: edit.secrets,
      seats,
      listing: seriesListing(edit),
      activeAt: now,
      waiting: [],
      deadline: null,
      expiresAt: invite === null ? null : now + services.limits.openInviteMs,
      creates: edit.creates,
    });
    return { seriesId, token, invite };
  }

  async takeSeat(seriesId: string, request: TakeSeatRequest, manager: Manager | null): Promise<SeatReply> {
    await this.competitions.read(seriesId);
    return this.seats.take(seriesId, { what: "series", needsInvite: true }, request, manager, (taken, name) =>
      this.competitions.advance(seriesId, (edit) => {
        if (teamOf(edit.state, taken.seat).manager) return false;
        edit.issue({ type: "seat", teamId: taken.seat, name, computer: false });
        edit.seatTaken = taken;
        const { outbox, now } = edit.services;
        const body = edit.state.teams.map(({ club }) => clubTitle(club)).join(" against ");
        const notice = { title: `${name} took your invite to a series`, body, path: `/s/${seriesId}` };
        edit.outbox.push(outbox.reminder(PUSH_TO_SEAT, seatTakenPush(seriesId, taken, notice, now()), now()));
        return true;
      }),
    );
  }

  /** One who trails must not be able to take the series from his opponent, so once it is under way both must ask. */
  async callOff(seriesId: string, request: CallOffRequest): Promise<SeriesSummary> {
    const { outbox } = this.competitions.services;
    const series = await this.competitions.readSettled(seriesId);
    const { seat, seats } = await this.seats.open(seriesId, request);
    const seen = series.state.seq;
    const alone = seats.length > 1 || (await this.needsNoConsent(series, seat));
    const gameId = await this.competitions.advance(seriesId, (edit) => {
      const { state, secrets } = edit;
      const current = nextGameOf(state, seat)?.gameId;
      if (state.ended?.reason === "played") throw new Refusal("game_over", "The series is over.");
      const agreed = secrets.callOffOfferedBy === opponent(seat) || (alone && state.seq === seen);
      const ends = request.callOff !== false && agreed;
      const offeredBy = request.callOff === false || ends || state.ended ? null : seat;
      if (offeredBy !== secrets.callOffOfferedBy) edit.keep({ callOffOfferedBy: offeredBy });
      if (ends) edit.issue({ type: "callOff" });
      if (ends && current) edit.outbox.push(outbox.message(ABANDON, current, null));
      return current;
    });
    if (gameId) await outbox.settled(gameId);
    return seriesSummaryOf(await this.competitions.readSettled(seriesId));
  }

  private async needsNoConsent({ state }: HostedCompetition, seat: Side): Promise<boolean> {
    if (!allSeated(state) || teamOf(state, opponent(seat)).manager?.computer) return true;
    const current = nextGameOf(state, seat);
    if (!current?.gameId) return false;
    const game = await this.games.read(current.gameId);
    return hasLainIdle(game) || (current.number === 1 && game.state.result === null && !hasCommitted(game, seat));
  }
}
