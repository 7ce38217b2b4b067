import type { RealSeasonQuery, RealSeasonReply } from "@hotcorner/protocol";
import { realDate } from "@hotcorner/scorebook";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { historyPath } from "../../session/links";
import { api } from "../../session/server";
import { Part } from "../../ui/part";
import { Fetching } from "../../ui/fetching";
import { selectField } from "../../ui/fields";
import { gameRows } from "./real-rows";

type Choice = readonly [value: string, label: string];

function queryInAddress(): RealSeasonQuery {
  const query = new URLSearchParams(location.search);
  const [club, date] = [query.get("club"), query.get("date")];
  return club ? { club } : date ? { date } : {};
}

/** The last series comes first, and is open unless he came for other games. */
function postSeason({ series }: RealSeasonReply, open: boolean): TemplateResult[] {
  return series.toReversed().map(({ name, games }, at) => {
    const { visitor, home } = (games[0] as (typeof games)[number]).clubs;
    return html`<details class="panel series-games" ?open=${open && at === 0}>
      <summary><b>${name}</b> <span class="muted">${visitor.name} and ${home.name}</span></summary>
      ${gameRows(games, (game) => `Game ${game.series?.game} · ${realDate(game.date)}`)}
    </details>`;
  });
}

/** One year's games, by club, by day and by series. The choice is kept in the address. */
@customElement("hc-season-browser")
export class SeasonBrowser extends Part {
  @property({ attribute: false }) year = 0;
  /** False if only its post-season is imported. */
  @property({ attribute: false }) regular = true;
  @state() private query = queryInAddress();
  private readonly seriesFirst = location.search === "";
  private readonly season = new Fetching<RealSeasonReply>(this);

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("year") || changed.has("query")) void this.season.ask(() => api.realSeason(this.year, this.query));
  }

  private choose(name: "club" | "date", value: string): void {
    this.query = value ? { [name]: value } : {};
    history.replaceState(null, "", historyPath(this.year) + (value && `?${name}=${encodeURIComponent(value)}`));
  }

  private games({ clubs, dates, games }: RealSeasonReply): TemplateResult {
    const { club = "", date = club ? "" : (dates[0] ?? "") } = this.query;
    const days = dates.map((day): Choice => [day, realDate(day)]);
    const step = (label: string, to: string | undefined): TemplateResult =>
      html`<button ?disabled=${!to || !date} @click=${() => this.choose("date", to ?? "")}>${label}</button>`;
    return html`<h2>Games of ${this.year}</h2>
      <div class="row filters">
        ${selectField("Club", [["", "Every club"], ...clubs.map(({ code, name }): Choice => [code, name])], club, (code) => this.choose("club", code))}
        ${selectField("Date", club ? [["", "Every day"], ...days] : days, date, (day) => this.choose("date", day))}
        <span class="row"
          >${step("Day before", dates[dates.indexOf(date) - 1])}${step("Day after", dates[dates.indexOf(date) + 1])}</span
        >
      </div>
      ${games.length > 0 ? gameRows(games) : html`<p class="vacant">No game fits that choice.</p>`}`;
  }

  override render(): unknown {
    const { reply } = this.season;
    if (!reply) return html`<p role="status">Opening ${this.year}…</p>`;
    if (!reply.ok) return html`<p class="notice bad" role="alert">${reply.error.message}</p>`;
    const missing = html`<p class="vacant">
      The regular season is not here. It comes from Retrosheet's <code>${this.year}eve.zip</code>.
    </p>`;
    return html`${
      reply.series.length > 0
        ? html`<h2>Post-season</h2>
            ${postSeason(reply, this.seriesFirst || !this.regular)}`
        : nothing
    }
    ${this.regular ? this.games(reply) : missing}`;
  }
}
