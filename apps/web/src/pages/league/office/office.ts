import type { LeagueRequest, TeamId, TeamSummary } from "@hotcorner/competition";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { LeaguePart } from "../data/league-part";
import "../parts/clock-controls";
import { inviteField } from "../parts/invite";
import { managerLine, teamLink } from "../parts/names";
import "../season/next-season";
import "../season/simulator";
import "./discord";

type SeatAct = Extract<LeagueRequest["type"], "inviteAgain" | "replaceManager" | "handToComputer" | "passOffice">;

const ERASED = "His access ends now, and his instructions and queue are erased.";

const ACTS: Readonly<Record<SeatAct, { readonly label: string; readonly consequence: string }>> = {
  inviteAgain: {
    label: "Invite again",
    consequence: `For a manager who has lost his key: you get a new invite to send him. ${ERASED}`,
  },
  replaceManager: {
    label: "Replace",
    consequence: `The computer has the team until someone uses the new invite. ${ERASED}`,
  },
  handToComputer: {
    label: "Hand to the computer",
    consequence: `The computer manages the team from now on. ${ERASED}`,
  },
  passOffice: {
    label: "Make commissioner",
    consequence:
      "You stop being the commissioner, and only he can give the office back. You keep any team that you manage.",
  },
};

/** The commissioner's desk. */
@customElement("hc-office")
export class Office extends LeaguePart {
  private async act(type: SeatAct, teamId: TeamId): Promise<void> {
    if ((await this.give({ type, teamId }, teamId)).ok) await this.league.parts.refreshPlace();
  }

  private acts({ teamId, invited }: TeamSummary): unknown {
    const { league } = this;
    const name = league.nameOf(teamId);
    const button = (label: string, press: () => unknown, more = ""): TemplateResult =>
      html`<button class="small" aria-label="${label}: ${name}" @click=${press}>${label}${more}</button>`;
    const manager = league.managerOf(teamId);
    if (manager === null) {
      const invite = button(invited ? "Make a new invite" : "Invite a manager", () => this.act("inviteAgain", teamId));
      return [invite, invited ? button(ACTS.handToComputer.label, () => this.act("handToComputer", teamId)) : nothing];
    }
    return (Object.keys(ACTS) as SeatAct[])
      .filter((type) => type !== "passOffice" || !(league.holds(teamId) || invited))
      .map((type) => {
        const { label, consequence } = ACTS[type];
        const question = { title: `${label}: ${manager}, of ${name}?`, consequence, yes: label };
        return button(label, () => this.confirm(question, () => this.act(type, teamId)), "…");
      });
  }

  protected content(): TemplateResult {
    const { league } = this;
    return html`<div class="with-side side-first">
      <div>
        <section class="panel" aria-label="Managers">
          <h2>Managers</h2>
          <ul class="seats">
            ${league.view.teams.map(
              (team) =>
                html`<li>
                  <div class="seat">
                    <div>
                      ${teamLink(league, team.teamId)} <small class="muted">${managerLine(league, team.teamId)}</small>
                    </div>
                    <div class="row">${this.acts(team)}</div>
                  </div>
                  ${inviteField(league, team.teamId)} ${this.outcomeAt(team.teamId)}
                </li>`,
            )}
          </ul>
        </section>
        <hc-discord .league=${league}></hc-discord>
      </div>
      <div>
        <hc-simulator .league=${league}></hc-simulator>
        <hc-clock-controls .league=${league}></hc-clock-controls>
        ${league.view.status === "over" ? html`<hc-next-season .league=${league}></hc-next-season>` : nothing}
        <p class="small muted">
          Everyone sees each of your acts, under Transactions. You cannot see a manager's instructions or queue, or
          change a result.
        </p>
      </div>
    </div>`;
  }
}
