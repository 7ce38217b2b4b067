import type { MyGame, SeriesView } from "@hotcorner/protocol";
import { clubTitle } from "@hotcorner/scorebook/names";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { Part } from "../../ui/part";
import { standing } from "../../ui/games/standing";
import "../../ui/copy-link";
import { pagePath, seatLink } from "../../session/links";
import { Poller } from "../../session/poller";
import { markSettled, mySeats, useInThisTab, type KeptSeat } from "../../session/seats";
import { api } from "../../session/server";
import { gameRow, gameStage, scoreRow } from "../../ui/games/game-row";
import { lengthInBrief } from "../../ui/games/terms";

/** The most seats that the server takes in one request. */
const BATCH = 100;
const SHOWN = 6;
/** The server reads a log for each game asked about, so older finished ones wait until they are wanted. */
const RECENT = 20;
const YOUR_TURN = html`<span class="badge live">Your turn</span>`;

interface Entry {
  readonly seat: KeptSeat;
  readonly clubs: MyGame["clubs"];
  readonly over: boolean;
  readonly myTurn: boolean;
  readonly row: TemplateResult;
}

function turnOf(game: MyGame | undefined): unknown {
  if (game?.myTurn) return YOUR_TURN;
  return game?.status === "live" ? html`<span class="badge">Their turn</span>` : "";
}

function gameEntry(game: MyGame, seat: KeptSeat): Entry {
  const winner = game.result?.winner;
  const verdict = winner ? html`<span class="badge">${winner === game.seat ? "Won" : "Lost"}</span>` : turnOf(game);
  const row = gameRow(game, html`${verdict} ${gameStage(game)}`, () => useInThisTab(seat.token));
  return { seat, clubs: game.clubs, over: game.status === "over", myTurn: game.myTurn, row };
}

function seriesEntry(series: SeriesView, game: MyGame | undefined, seat: KeptSeat): Entry {
  const note = html`${turnOf(game)} Series · ${lengthInBrief(series.length)} ·
  ${game?.series ? `Game ${game.series.game}` : standing(series)}`;
  const row = scoreRow({
    ...series,
    path: pagePath("series", seat.id),
    score: series.wins,
    note,
    opened: () => useInThisTab(seat.token),
  });
  return { seat, clubs: series.clubs, over: series.status === "over", myTurn: game?.myTurn ?? false, row };
}

function seatLinks(entries: readonly Entry[]): TemplateResult {
  return html`<details class="seat-links" ?hidden=${!entries.length}>
    <summary>Move a seat to another device</summary>
    <p class="small muted">Open its link there. Keep the link to yourself: whoever has it can manage your club.</p>
    <div class="columns">
      ${entries.map(
        ({ seat: { kind, id, token }, clubs }) =>
          html`<hc-copy-link
            label="${kind === "series" ? "Series: " : ""}${clubTitle(clubs.visitor)} at ${clubTitle(clubs.home)}"
            .url=${seatLink(kind, id, token)}
          ></hc-copy-link>`,
      )}
    </div>
  </details>`;
}

/** The games and series in which this browser holds a seat. Fires `turns` with how many are waiting for it. */
@customElement("hc-my-games")
export class MyGames extends Part {
  @state() private entries: readonly Entry[] = [];
  @state() private all = false;
  /** What is over or gone cannot change, so it is asked about once. Null is gone. */
  private readonly settled = new Map<string, Entry | null>();

  constructor() {
    super();
    new Poller(this, () => this.refresh());
  }

  private async refresh(): Promise<void> {
    const seats = mySeats().filter((seat, index) => this.all || index < RECENT || !seat.settled);
    const current = new Map<string, Entry>();
    const unsettled = seats.filter(({ id, token }) => !this.settled.has(id + token));
    for (let start = 0; start < unsettled.length; start += BATCH) {
      if (!(await this.lookUp(unsettled.slice(start, start + BATCH), current))) return;
    }
    markSettled(({ id, token }) => (current.has(id + token) ? false : this.settled.has(id + token) || undefined));
    const rank = (entry: Entry): number => (entry.myTurn ? 0 : entry.over ? 2 : 1);
    this.entries = seats
      .flatMap(({ id, token }) => current.get(id + token) ?? this.settled.get(id + token) ?? [])
      .sort((one, other) => rank(one) - rank(other));
    this.fire("turns", this.entries.filter((entry) => entry.myTurn).length);
  }

  /** False if the server could not say. */
  private async lookUp(seats: readonly KeptSeat[], current: Map<string, Entry>): Promise<boolean> {
    const series = await Promise.all(seats.map(({ kind, id }) => (kind === "series" ? api.series(id) : null)));
    const asked = seats.map(({ id, token }, index) => {
      const view = series[index];
      return { gameId: (view?.ok && view.currentGameId) || id, token };
    });
    const reply = await api.myGames(asked);
    if (!reply.ok) return false;
    // Answers come in the order asked, which tells apart two seats in one game.
    const answers = [...reply.games];
    seats.forEach((seat, index) => {
      const key = seat.id + seat.token;
      const view = series[index];
      const at = answers.findIndex(({ gameId }) => gameId === asked[index]?.gameId);
      const game = at < 0 ? undefined : answers.splice(at, 1)[0];
      if (view && !view.ok && view.error.code !== "unknown_series") return;
      // A series' own entry stands for its games.
      const entry = view?.ok ? seriesEntry(view, game, seat) : game && !game.series ? gameEntry(game, seat) : null;
      if (entry && !entry.over) current.set(key, entry);
      else this.settled.set(key, entry);
    });
    return true;
  }

  private async unfold(): Promise<void> {
    this.all = !this.all;
    await this.refresh();
  }

  override render(): TemplateResult | typeof nothing {
    const { entries } = this;
    if (!entries.length) return nothing;
    const shown = entries.filter((entry, index) => this.all || index < SHOWN || !entry.over);
    return html`<section aria-label="My games">
      <h2>My games</h2>
      <ul class="score-rows">
        ${repeat(
          shown,
          ({ seat }) => seat.id + seat.token,
          (entry) => entry.row,
        )}
      </ul>
      <button
        class="small"
        ?hidden=${!this.all && shown.length === entries.length && mySeats().length <= RECENT}
        @click=${this.unfold}
      >
        ${this.all ? "Show fewer" : "Show older games"}
      </button>
      ${seatLinks(entries.filter((entry) => !entry.over))}
    </section>`;
  }
}
