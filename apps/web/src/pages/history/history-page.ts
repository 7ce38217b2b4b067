import type { FamousMoment, HistoryReply } from "@hotcorner/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { historyPath } from "../../session/links";
import { navigate, setTitle } from "../../session/router";
import { api } from "../../session/server";
import { turnedAway } from "../../ui/dead-end";
import { Part } from "../../ui/part";
import { Fetching } from "../../ui/fetching";
import { selectField } from "../../ui/fields";
import { NOTICE, occasion } from "./real-rows";
import "./season-browser";

const HOW_TO_IMPORT = html`<ol class="stack downloads-needed">
  <li>
    From <a href="https://www.retrosheet.org/game.htm" rel="noreferrer">retrosheet.org/game.htm</a>, download
    <a href="https://www.retrosheet.org/events/allpost.zip" rel="noreferrer"><code>allpost.zip</code></a
    >, which is every post-season game, and any regular seasons that you want: a year such as
    <a href="https://www.retrosheet.org/events/1986eve.zip" rel="noreferrer"><code>1986eve.zip</code></a
    >, or a decade such as <code>1980seve.zip</code>. They are free.
  </li>
  <li>
    For the cards, download the comma-delimited version of the
    <a href="https://sabr.org/lahman-database/" rel="noreferrer">Lahman database</a>, unless it is imported already.
  </li>
  <li>
    On the computer that runs this site, import the zips as they are. The site need not be stopped.
    <pre><code>hotcorner import allpost.zip 1986eve.zip
hotcorner import PATH-TO-LAHMAN.zip</code></pre>
  </li>
</ol>`;

function shelf(moments: readonly FamousMoment[]): TemplateResult | typeof nothing {
  if (moments.length === 0) return nothing;
  return html`<h2>Famous moments</h2>
    <ul class="score-rows">
      ${moments.map(
        ({ title, caption, game, play }) =>
          html`<li>
            <a class="score-row moment" href=${historyPath(game.gameId, play)}>
              <p class="eyebrow">${game.date.slice(0, 4)} · ${game.clubs.visitor.name} at ${game.clubs.home.name}</p>
              <h3>${title}</h3>
              <p>${caption}</p>
              <small>${occasion(game)}</small>
            </a>
          </li>`,
      )}
    </ul>`;
}

/** The famous moments, or with a year that season's games. */
@customElement("hc-history-page")
export class HistoryPage extends Part {
  @property() year = "";
  private readonly shelf = new Fetching<HistoryReply>(this);

  protected override firstUpdated(): void {
    void this.shelf.ask(() => api.history());
  }

  private contents({ seasons, moments }: HistoryReply): TemplateResult {
    if (seasons.length === 0) {
      return html`<section class="panel stack">
        <h2>No real games are here yet</h2>
        ${HOW_TO_IMPORT}
      </section>`;
    }
    // With no moment to show, the latest season stands in for the shelf.
    const year = Number(this.year) || (moments.length > 0 ? null : seasons.at(-1)?.year);
    const regular = seasons.find((season) => season.year === year)?.regular;
    return html`${year ? html`<hc-season-browser class="stack" .year=${year} .regular=${regular}></hc-season-browser>` : shelf(moments)}
      <details class="panel">
        <summary>Add more seasons</summary>
        ${HOW_TO_IMPORT}
      </details>`;
  }

  private seasonPicker({ seasons, moments }: HistoryReply): TemplateResult | typeof nothing {
    if (seasons.length === 0) return nothing;
    const years = seasons
      .toReversed()
      .map(({ year, regular }) => [String(year), regular ? String(year) : `${year} post-season`] as const);
    const choices = moments.length > 0 ? [["", "Famous moments"] as const, ...years] : years;
    return selectField<string>("Season", choices, this.year, (year) => navigate(historyPath(year)));
  }

  override render(): TemplateResult {
    const { reply } = this.shelf;
    if (reply && !reply.ok) return turnedAway("history", reply.error);
    setTitle(this.year ? `The games of ${this.year}` : "History");
    return html`<div class="page stack">
      <div class="page-head">
        <div>
          <h1>History</h1>
          <p class="muted">Watch a real game play by play, then sit down at any moment and manage it from there.</p>
        </div>
        ${reply && this.seasonPicker(reply)}
      </div>
      ${reply ? this.contents(reply) : html`<p role="status">Opening the record books…</p>`} ${NOTICE}
    </div>`;
  }
}
