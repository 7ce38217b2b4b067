import type { LeadersView, Stage } from "@hotcorner/competition";
import { LEADER_CATEGORIES, LEADER_TITLES, type LeaderCategory } from "@hotcorner/scorebook/leaders";
import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { LeaguePart } from "../data/league-part";
import { cap, playerLink } from "../parts/names";

function printed(category: LeaderCategory, figure: number): string {
  if (category === "AVG") return figure.toFixed(3).replace(/^0/, "");
  return category === "ERA" ? figure.toFixed(2) : String(figure);
}

/** The best in each category, or when `brief`, only the first. */
@customElement("hc-leaders")
export class Leaders extends LeaguePart {
  @property({ type: Boolean }) brief = false;
  @property() stage: Stage | null = null;
  private readonly leaders = this.follow(
    () => this.league.api.leaders({ ...this.league.query, stage: this.stage ?? this.league.firstStage }),
    () => this.stage,
  );

  private line(category: LeaderCategory, leader: LeadersView[LeaderCategory][number]): TemplateResult {
    const { league } = this;
    return html`<li aria-current=${league.holds(leader.teamId)}>
      <span class="eyebrow" ?hidden=${!this.brief}>${category}</span>
      <span class="entrant" title=${league.nameOf(leader.teamId)}>
        ${cap(league, leader.teamId)}${playerLink(league, leader)}
        <span class="spoken">${league.nameOf(leader.teamId)}</span>
      </span>
      <b>${printed(category, leader.figure)}</b>
    </li>`;
  }

  protected content(): TemplateResult {
    const leaders = this.leaders.body?.leaders;
    if (!leaders) return this.awaiting(this.leaders);
    if (this.brief) {
      return html`<section class="panel" aria-label="Leaders">
        <div class="panel-head">
          <h2>Leaders</h2>
          <a href=${this.league.path("statistics")}>All<span class="spoken"> statistics</span></a>
        </div>
        <ul class="lines leaders">
          ${LEADER_CATEGORIES.map((category) => leaders[category].slice(0, 1).map((leader) => this.line(category, leader)))}
        </ul>
      </section>`;
    }
    return html`<div class="leader-boards">
      ${LEADER_CATEGORIES.map(
        (category) =>
          html`<section class="panel" aria-label=${LEADER_TITLES[category]}>
            <h2>${LEADER_TITLES[category]}</h2>
            <ol class="lines leaders">
              ${leaders[category].map((leader) => this.line(category, leader))}
            </ol>
            <p class="small muted" ?hidden=${leaders[category].length > 0}>Nobody yet.</p>
          </section>`,
      )}
    </div>`;
  }
}
