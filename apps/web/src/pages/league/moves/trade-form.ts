import type { CardId, TeamId, TeamView } from "@hotcorner/competition";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { LeaguePart } from "../data/league-part";
import { selectField } from "../../../ui/fields";
import { managerLine } from "../parts/names";
import { playerChecklist } from "../parts/player-checklist";

function chosenFrom({ roster }: TeamView, cardIds: readonly CardId[]): TeamView["roster"] {
  return roster.filter(({ cardId }) => cardIds.includes(cardId));
}

function inBrief(players: TeamView["roster"]): string {
  const value = Math.round(players.reduce((sum, player) => sum + player.value, 0)) || 0;
  return players.length ? `${players.map(({ name }) => name).join(", ")} (${value})` : "nobody yet";
}

@customElement("hc-trade-form")
export class TradeForm extends LeaguePart {
  @property({ attribute: false }) team!: TeamView;
  @property() partner: TeamId = "";
  @state() private giving: readonly CardId[] = [];
  @state() private getting: readonly CardId[] = [];
  private readonly other = this.follow(
    () => this.league.api.team(this.to),
    () => this.to,
  );

  private get others(): TeamId[] {
    return this.league.view.teams.flatMap(({ teamId }) => (teamId === this.team.teamId ? [] : teamId));
  }

  private get to(): TeamId {
    return this.others.find((teamId) => teamId === this.partner) ?? this.others[0] ?? "";
  }

  /** The computer answers before the command does, so its answer is already among the transactions. */
  private async propose(give: readonly CardId[], get: readonly CardId[]): Promise<void> {
    const { league, to } = this;
    const reply = await this.give({ type: "proposeTrade", teamId: this.team.teamId, to, give, get }, "offer");
    if (!reply.ok) return;
    const news = await league.api.transactions({ limit: 20 });
    const last = news.ok
      ? news.transactions.find((each) => "tradeId" in each && each.tradeId === reply.tradeId)
      : undefined;
    if (last?.type === "TradeDropped")
      return this.refuse(`${league.nameOf(to)} turn it down. They want more for that.`, "offer");
    [this.giving, this.getting] = [[], []];
    const agreed =
      last?.type === "TradeAccepted" ? "They agree. It waits for the commissioner." : "Your offer is sent.";
    this.report(reply, "offer", last?.type === "TradeMade" ? "They agree, and the trade is made." : agreed);
  }

  private lists(other: TeamView): TemplateResult {
    const { team, league } = this;
    if (!other.mayTrade) return html`<p class="vacant">Their trade deadline has passed.</p>`;
    const [giving, getting] = [chosenFrom(team, this.giving), chosenFrom(other, this.getting)];
    const ids = (players: TeamView["roster"]): CardId[] => players.map(({ cardId }) => cardId);
    return html`<div class="columns">
        ${playerChecklist("You give", team.roster, this.giving, (chosen) => (this.giving = chosen))}
        ${playerChecklist(`${league.nameOf(other.teamId)} give`, other.roster, this.getting, (chosen) => (this.getting = chosen))}
      </div>
      <div class="action-bar ${giving.length + getting.length === 0 ? "idle" : ""}">
        <span class="small" role="status"><b>Give</b> ${inBrief(giving)}<br /><b>Get</b> ${inBrief(getting)}</span>
        <button
          class="primary"
          ?disabled=${giving.length === 0 || getting.length === 0}
          @click=${() => this.propose(ids(giving), ids(getting))}
        >
          Make the offer
        </button>
        ${this.outcomeAt("offer")}
      </div>`;
  }

  protected content(): TemplateResult {
    const { league, to } = this;
    const { body } = this.other;
    const teams = this.others.map(
      (teamId) => [teamId, `${league.nameOf(teamId)} · ${managerLine(league, teamId)}`] as const,
    );
    return html`<section class="panel stack" aria-label="Offer a trade">
      <div class="narrow">${selectField("Trade with", teams, to, (teamId) => (this.partner = teamId))}</div>
      ${body?.teamId === to ? this.lists(body) : this.awaiting(this.other)}
    </section>`;
  }
}
