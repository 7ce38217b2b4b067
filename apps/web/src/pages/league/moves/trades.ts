import type { TeamId } from "@hotcorner/competition";
import { counted } from "@hotcorner/scorebook/names";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { segments } from "../../../ui/segments";
import { Fetched } from "../data/fetched";
import { LeaguePart } from "../data/league-part";
import "./free-agents";
import "./open-offers";
import "./trade-form";

const VIEWS = [
  [false, "Offer a trade"],
  [true, "Free agents"],
] as const;

/** Trades and free agents. */
@customElement("hc-trades")
export class Trades extends LeaguePart {
  @property() partner: TeamId = "";
  @state() private signing = false;
  private readonly team = new Fetched(
    this,
    () => this.league.mine && this.league.view.seq,
    () => this.league.api.team(this.league.mine?.teamId ?? ""),
  );

  private deadline(): string {
    const { view, myTeam } = this.league;
    const { tradeDeadline, tradeApproval } = view.plan;
    const left = myTeam && tradeDeadline - myTeam.wins - myTeam.losses;
    const rule = `A team trades and signs until it has played ${counted(tradeDeadline, "game")}.`;
    const his = left === null ? "" : left > 0 ? `You have ${left} to go.` : "Your deadline has passed.";
    return `${rule} ${his} ${tradeApproval ? "The commissioner approves each trade." : ""}`;
  }

  protected content(): TemplateResult {
    const { league, signing } = this;
    if (league.mine && !this.team.body) return this.awaiting(this.team);
    const team = this.team.body?.mayTrade ? this.team.body : null;
    return html`<hc-open-offers .league=${league}></hc-open-offers>
      <div class="row filters">
        ${team ? segments("Make a move", VIEWS, signing, (chosen) => (this.signing = chosen)) : nothing}
        <p class="small muted">${this.deadline()}</p>
      </div>
      ${
        team && !signing
          ? html`<hc-trade-form .league=${league} .team=${team} .partner=${this.partner}></hc-trade-form>`
          : html`<h2 ?hidden=${team !== null}>Free agents</h2>
              <hc-free-agents .league=${league} .team=${team}></hc-free-agents>`
      }`;
  }
}
