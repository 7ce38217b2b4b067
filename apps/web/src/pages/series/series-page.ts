import type { SeriesView } from "@hotcorner/protocol";
import { SIDES, type Side } from "@hotcorner/rules";
import type { Totals } from "@hotcorner/scorebook/totals";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { matchup } from "../../ui/games/matchup";
import { lengthInBrief, optionsInBrief, rulesInBrief } from "../../ui/games/terms";
import { Part } from "../../ui/part";
import "../../ui/copy-link";
import { inviteLink, pageLink, pagePath, seatLink } from "../../session/links";
import { Poller } from "../../session/poller";
import { setTitle } from "../../session/router";
import { seatAt } from "../../session/seats";
import { api } from "../../session/server";
import { availability } from "./availability";
import { runningTotals } from "./running-totals";
import { schedule } from "./schedule";
import { sideTitle, standing } from "../../ui/games/standing";

/** A series as its managers and observers see it: results, the next game, rest and running statistics. */
@customElement("hc-series-page")
export class SeriesPage extends Part {
  @property() seriesId = "";
  @state() private series: SeriesView<Totals> | null = null;
  @state() private counted: Side = "visitor";
  @state() private error = "";

  constructor() {
    super();
    new Poller(this, async () => {
      if (this.series?.status === "over") return;
      const reply = await api.series<Totals>(this.seriesId);
      if (reply.ok) this.series = reply;
      this.error = reply.ok ? "" : reply.error.message;
    });
  }

  override render(): TemplateResult {
    const { series, seriesId: id } = this;
    const error = this.error && html`<p class="notice bad" role="status">${this.error}</p>`;
    if (!series) return html`<div class="page">${error}</div>`;
    const { clubs, managers, wins, currentGameId } = series;
    const seat = seatAt(id);
    const next = series.games.find(({ game }) => game && game.gameId === currentGameId);
    const terms = [lengthInBrief(series.length), rulesInBrief(series.switches), ...optionsInBrief(series.options)];
    if (series.limitPlayingTime) terms.push("Playing time limited");
    setTitle(`Series: ${standing(series)}`);
    return html`<div class="page stack">
      ${error}
      <div class="felt marquee">
        <p class="eyebrow">Series · ${terms.shift()}</p>
        <h1 aria-live="polite">
          ${standing(series)
            .split(/(\d+-\d+)$/)
            .map((words) => html`<span>${words}</span>`)}
        </h1>
        ${matchup(clubs, (side) => managers[side]?.name ?? "Open seat", `${wins.visitor}-${wins.home}`)}
        <p class="small muted">${terms.join(" · ")}</p>
        ${
          next && currentGameId
            ? html`<a class="button primary large" href=${pagePath("game", currentGameId)}
                >${seat ? "Play" : "Watch"} game ${next.number}</a
              >`
            : ""
        }
      </div>
      ${
        series.status === "open" && seat?.invite
          ? html`<div class="panel">
              <h2>Send this to your opponent</h2>
              <p>
                It works once, and seats its holder for the whole series. Game 1 is ready as soon as the seat is taken.
              </p>
              <hc-copy-link label="Invite link" .url=${inviteLink("series", id, seat.invite)}></hc-copy-link>
            </div>`
          : ""
      }
      ${schedule(series)} ${next ? availability(series, next.number) : ""}
      ${
        series.games.some(({ game }) => game?.result)
          ? html`<section class="stack" aria-label="Statistics">
              <h2>Series statistics</h2>
              <div class="tabs">
                ${SIDES.map((side) => html`<button aria-pressed=${side === this.counted} @click=${() => (this.counted = side)}>${sideTitle(series, side)}</button>`)}
              </div>
              ${runningTotals(series.totals[this.counted])}
            </section>`
          : ""
      }
      <section class="columns" aria-label="Links">
        <hc-copy-link label="Link for observers" .url=${pageLink("series", id)}></hc-copy-link>
        ${
          seat &&
          html`<details>
            <summary>Move my seat to another device</summary>
            <p class="small muted">Open this link there. Keep it to yourself: whoever has it can manage your club.</p>
            <hc-copy-link label="Seat link" .url=${seatLink("series", id, seat.token)}></hc-copy-link>
          </details>`
        }
      </section>
    </div>`;
  }
}
