import type { SeriesView } from "@hotcorner/protocol";
import { SIDES, type Side } from "@hotcorner/rules";
import type { Totals } from "@hotcorner/scorebook/totals";
import { sideTitle, standing } from "@hotcorner/scorebook/summaries";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { matchup } from "../../ui/games/matchup";
import { Feed } from "../../session/feeds";
import { pageLink, pagePath } from "../../session/links";
import { setTitle } from "../../session/router";
import { seatAt } from "../../session/seats";
import "../../ui/copy-link";
import { termsInBrief } from "../../ui/games/terms";
import "../../ui/invite-link";
import { OTHER_DEVICE } from "../../ui/other-device";
import { Part } from "../../ui/part";
import "./call-off";
import { availability } from "./availability";
import { runningTotals } from "./running-totals";
import { schedule } from "./schedule";

/** A series as its managers and observers see it: results, the next game, rest and running statistics. */
@customElement("hc-series-page")
export class SeriesPage extends Part {
  @property() seriesId = "";
  @state() private counted: Side = "visitor";
  private readonly feed = new Feed<SeriesView<Totals>>(this, (feeds, listener) =>
    feeds.series(this.seriesId, listener),
  );

  override render(): TemplateResult {
    const { seriesId: id } = this;
    const { body: series, problem } = this.feed;
    const error = problem && html`<p class="notice bad" role="status">${problem.message}</p>`;
    if (!series) return html`<div class="page">${error}</div>`;
    const { clubs, managers, wins, currentGameId } = series;
    const seat = seatAt(id);
    const next = series.games.find(({ game }) => game && game.gameId === currentGameId);
    const terms = termsInBrief(series);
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
        series.status === "open" && seat
          ? html`<div class="panel">
              <h2>Send this to your opponent</h2>
              <p>
                It works once, and seats its holder for the whole series. Game 1 is ready as soon as the seat is taken.
              </p>
              <hc-invite-link kind="series" .at=${id}></hc-invite-link>
            </div>`
          : ""
      }
      ${seat && series.status !== "over" ? html`<hc-call-off .series=${series} .seat=${seat}></hc-call-off>` : ""}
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
        ${seat && OTHER_DEVICE}
      </section>
    </div>`;
  }
}
