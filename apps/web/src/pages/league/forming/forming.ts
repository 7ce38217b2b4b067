import type { TeamId, TeamSummary } from "@hotcorner/competition";
import { counted } from "@hotcorner/scorebook/names";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { segments } from "../../../ui/segments";
import { LeaguePart } from "../data/league-part";
import { takeTeam } from "../data/take-team";
import "../parts/chat";
import { inviteField, inviteTo, leagueLinkField } from "../parts/invite";
import { managerLine, teamLink } from "../parts/names";
import { orderedList } from "../parts/ordered-list";
import "../parts/team-name";
import { leagueTerms } from "../parts/terms";
import "./keepers";

function shuffled<Item>(items: readonly Item[]): Item[] {
  return items
    .map((item) => ({ item, order: Math.random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}

/** A league before its draft or its season: seats, invites, keepers and the commissioner's start. */
@customElement("hc-forming")
export class Forming extends LeaguePart {
  /** Null draws lots. */
  @state() private order: readonly TeamId[] | null = null;

  private get teamIds(): TeamId[] {
    return this.league.view.teams.map(({ teamId }) => teamId);
  }

  private get choosesOrder(): boolean {
    return this.league.view.plan.draft !== null && this.league.view.season === 1;
  }

  private async take(teamId: TeamId, invite: string): Promise<void> {
    this.report(await takeTeam(this.league.view.leagueId, invite), teamId);
    await this.league.parts.refreshPlace();
  }

  private start(label: string): void {
    const { teams, keepers } = this.league.view;
    const open = teams.filter(({ manager }) => manager === null).length;
    const undecided = keepers ? teams.filter((team) => !team.keepers && this.league.managerOf(team.teamId)).length : 0;
    const consequences = [
      open > 0 && `The computer takes ${counted(open, "team")} that nobody has. You can invite a manager later.`,
      undecided > 0 && `The computer chooses keepers for ${counted(undecided, "manager")}.`,
      "A league cannot go back to forming.",
    ];
    const order = this.choosesOrder ? (this.order ?? shuffled(this.teamIds)) : undefined;
    const question = { title: `${label}?`, consequence: consequences.filter(Boolean).join(" "), yes: "Start" };
    this.confirm(question, () => this.give({ type: "start", order }, "start"));
  }

  private draftOrder(): TemplateResult {
    const { order, league } = this;
    const choices = [
      [false, "Drawn by lot"],
      [true, "Set by me"],
    ] as const;
    return html`${segments("Draft order", choices, order !== null, (set) => (this.order = set ? this.teamIds : null))}
    ${
      order &&
      orderedList({
        label: "Draft order",
        items: order,
        keyOf: (teamId) => teamId,
        nameOf: (teamId) => league.nameOf(teamId),
        changed: (items) => (this.order = items),
      })
    }`;
  }

  private starting(): TemplateResult {
    const { view, place } = this.league;
    const what = view.plan.draft ? "draft" : view.plan.gamesPerTeam ? "season" : "tournament";
    const seated = this.teamIds.filter((teamId) => this.league.managerOf(teamId)).length;
    const label = `Start the ${what}`;
    const next = place.commissioner
      ? "Send each manager his own invite, and start when they are in. The computer takes any team that is left."
      : `${view.commissioner}, the commissioner, starts the ${what} when the managers are in.`;
    return html`<section class="panel stack" aria-label="Starting">
      <h2>${view.season > 1 ? `Season ${view.season} is forming` : `${seated} of ${view.teams.length} teams taken`}</h2>
      <p>${view.season > 1 && place.commissioner ? "Start when the managers are ready." : next}</p>
      ${view.season > 1 && view.plan.draft ? html`<p class="small muted">The worst record picks first, and the champion last.</p>` : nothing}
      ${place.commissioner && this.choosesOrder ? this.draftOrder() : nothing}
      <div class="row">
        <button class="primary large" ?hidden=${!place.commissioner} @click=${() => this.start(label)}>${label}</button>
        <a class="button" href=${this.league.path("draft")} ?hidden=${!view.plan.draft}>Look through the pool</a>
      </div>
      ${this.outcomeAt("start")}
    </section>`;
  }

  private seat({ teamId, division, keepers }: TeamSummary): TemplateResult {
    const { league } = this;
    const invite = inviteTo(league, teamId);
    const notes = [managerLine(league, teamId), division, keepers && `Keeps ${keepers.length}`];
    return html`<li>
      <div class="seat">
        <div>${teamLink(league, teamId)} <small class="muted">${notes.filter(Boolean).join(" · ")}</small></div>
        ${league.holds(teamId) ? html`<span class="badge live">Yours</span>` : nothing}
        ${invite && html`<button class="small" @click=${() => this.take(teamId, invite)}>Take<span class="spoken"> ${league.nameOf(teamId)}</span></button>`}
      </div>
      ${inviteField(league, teamId)} ${this.outcomeAt(teamId)}
      ${league.holds(teamId) ? html`<hc-team-name .league=${league} .teamId=${teamId}></hc-team-name>` : nothing}
    </li>`;
  }

  protected content(): TemplateResult {
    const { league } = this;
    const { view, mine } = league;
    return html`<div class="with-side">
      <div>
        ${this.starting()} ${mine && view.keepers ? html`<hc-keepers .league=${league}></hc-keepers>` : nothing}
        <section class="panel" aria-label="Teams">
          <h2>Teams</h2>
          <ul class="seats">
            ${view.teams.map((team) => this.seat(team))}
          </ul>
        </section>
      </div>
      <div>${leagueTerms(view)}<hc-league-chat .league=${league}></hc-league-chat>${leagueLinkField(league)}</div>
    </div>`;
  }
}
