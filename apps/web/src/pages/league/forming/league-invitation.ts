import type { TeamId } from "@hotcorner/competition";
import { LEAGUE_LIMITS } from "@hotcorner/competition/limits";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { navigate } from "../../../session/router";
import "../../../ui/name-field";
import { Fetched } from "../data/fetched";
import { LeaguePart } from "../data/league-part";
import { takeTeam } from "../data/take-team";
import { submitted, textField } from "../../../ui/fields";
import { teamLink } from "../parts/names";
import { leagueTerms } from "../parts/terms";

/** What the holder of an invite sees before he uses it. */
@customElement("hc-league-invitation")
export class LeagueInvitation extends LeaguePart {
  @property() invite = "";
  @state() private teamName = "";
  @state() private seated = false;
  private readonly invited = new Fetched(
    this,
    () => this.invite,
    () => this.league.api.invited(this.invite),
  );

  private async accept(teamId: TeamId): Promise<void> {
    if (!this.seated) {
      const reply = await takeTeam(this.league.view.leagueId, this.invite);
      this.report(reply, "accept");
      if (!reply.ok) return;
      this.seated = true;
    }
    const name = this.teamName.trim();
    if (name && !(await this.give({ type: "nameTeam", teamId, name }, "accept")).ok) return;
    await this.league.parts.refreshPlace();
    this.enter();
  }

  private enter(): void {
    navigate(this.league.path(), { replace: true });
  }

  private offer(teamId: TeamId): TemplateResult {
    const { league } = this;
    const { name, clubId } = league.team(teamId);
    const naming = { length: LEAGUE_LIMITS.nameLength, empty: name };
    return html`<form class="stack" @submit=${submitted(() => this.accept(teamId))}>
      <h2><bdi>${league.view.commissioner}</bdi> invites you to manage a team</h2>
      <p>${teamLink(league, teamId)}</p>
      <p class="notice small" ?hidden=${!league.isMember || this.seated}>
        You are already in this league. If this invite is meant for someone else, send it on: it works once.
      </p>
      <hc-name-field required></hc-name-field>
      ${clubId ? nothing : textField("Your team's name", naming, this.teamName, (typed) => (this.teamName = typed))}
      ${this.outcomeAt("accept")}
      <div class="row">
        <button class="primary large">${this.seated ? "Go to the league" : "Take the team"}</button>
        <button type="button" ?hidden=${this.seated} @click=${this.enter}>Just look</button>
      </div>
    </form>`;
  }

  private spent(cause: string): TemplateResult {
    const { myTeam, view } = this.league;
    return html`<div class="stack">
      <h2>${myTeam ? `You manage ${myTeam.name}` : "This invite cannot be used"}</h2>
      <p>
        ${myTeam ? "This invite has been used." : `${cause} ${view.commissioner}, the commissioner, can make a new one.`}
      </p>
      <p><button class="primary" @click=${this.enter}>Go to the league</button></p>
    </div>`;
  }

  protected content(): TemplateResult {
    const { body, problem } = this.invited;
    const refused = problem && ["bad_invite", "seat_taken", "malformed"].includes(problem.code);
    return html`<div class="columns">
      <section class="panel" aria-label="Invitation">
        ${refused ? this.spent(problem.message) : body ? this.offer(body.teamId) : this.awaiting(this.invited)}
      </section>
      ${leagueTerms(this.league.view)}
    </div>`;
  }
}
