import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { pathTo } from "../data/address";
import { Fetched } from "../data/fetched";
import { LeaguePart } from "../data/league-part";
import { leagueLinkField } from "../parts/invite";
import { managerLine, teamLink } from "../parts/names";
import { leagueTerms } from "../parts/terms";

/** Who is in the league, its rules and its champions. */
@customElement("hc-league-about")
export class LeagueAbout extends LeaguePart {
  private readonly seasons = new Fetched(
    this,
    () => this.league.view.status,
    () => this.league.api.seasons(),
  );

  private champions(): TemplateResult | typeof nothing {
    const seasons = this.seasons.body?.seasons.toReversed() ?? [];
    if (seasons.length === 0) return nothing;
    return html`<section class="panel" aria-label="Past seasons">
      <h2>Past seasons</h2>
      <ul class="lines">
        ${seasons.map(
          ({ season, champion }) =>
            html`<li>
              <a href=${pathTo(this.league.view.leagueId, { season, section: "", subject: "" })}>Season ${season}</a>
              <span
                ><b><bdi>${champion.name}</bdi></b>
                <small><bdi>${champion.manager ?? "The computer"}</bdi></small></span
              >
            </li>`,
        )}
      </ul>
    </section>`;
  }

  protected content(): TemplateResult {
    const { league } = this;
    return html`<div class="columns">
      <div class="stack">
        ${this.champions()}
        <section class="panel" aria-label="Teams">
          <h2>Teams</h2>
          <ul class="lines">
            ${league.view.teams.map(
              ({ teamId }) =>
                html`<li>
                  ${teamLink(league, teamId)} <small><bdi>${managerLine(league, teamId)}</bdi></small>
                </li>`,
            )}
          </ul>
        </section>
      </div>
      <div class="stack">${leagueTerms(league.view)} ${leagueLinkField(league)}</div>
    </div>`;
  }
}
