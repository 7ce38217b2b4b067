import type { CardId, LeagueRequest, TeamId, Trade } from "@hotcorner/competition";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { LeaguePart } from "../data/league-part";
import { playerLink, teamLink } from "../parts/names";

type Answer = Extract<LeagueRequest, { tradeId: number }>["type"];

/** Every trade that is open, with the answers that this visitor can give. */
@customElement("hc-open-offers")
export class OpenOffers extends LeaguePart {
  private side(teamId: TeamId, cardIds: readonly CardId[]): TemplateResult {
    const { league } = this;
    const players = league.team(teamId).roster.filter(({ cardId }) => cardIds.includes(cardId));
    return html`<div>
      <p class="entrant">${teamLink(league, teamId)} <small class="muted">give</small></p>
      <ul>
        ${players.map((player) => html`<li>${playerLink(league, player)}</li>`)}
      </ul>
    </div>`;
  }

  private answers({ tradeId, from, to, status }: Trade): TemplateResult {
    const { league } = this;
    const answer = (type: Answer, done: string): unknown => this.give({ type, tradeId }, "answer", done);
    const no = (label: string, type: Answer): TemplateResult =>
      html`<button @click=${() => answer(type, "The trade is off.")}>${label}</button>`;
    const yes = (label: string, type: Answer, final: boolean): TemplateResult => {
      const consequence = final ? "The players change teams at once." : "It is made if the commissioner approves.";
      const done = final ? "The trade is made." : "It now waits for the commissioner.";
      const ask = (): void =>
        this.confirm({ title: `${label} the trade?`, consequence, yes: label }, () => answer(type, done));
      return html`<button class="primary" aria-haspopup="dialog" @click=${ask}>${label}</button>`;
    };
    if (status === "accepted") {
      return league.place.commissioner
        ? html`${yes("Approve", "approveTrade", true)}${no("Veto", "vetoTrade")}`
        : html`<span class="muted">Agreed. It waits for the commissioner.</span>`;
    }
    return html`${
      league.holds(to)
        ? html`${yes("Accept", "acceptTrade", !league.view.plan.tradeApproval)}${no("Refuse", "refuseTrade")}`
        : html`<span class="muted">It waits for ${league.managerOf(to) ?? "the computer"}.</span>`
    }
    ${league.holds(from) ? no("Withdraw", "withdrawTrade") : nothing}`;
  }

  protected content(): TemplateResult {
    const { trades } = this.league.view;
    return html`${this.outcomeAt("answer")}
      <section class="panel" aria-label="Open offers" ?hidden=${trades.length === 0 && this.league.mine !== null}>
        <h2>Open offers</h2>
        <p class="muted" ?hidden=${trades.length > 0}>There are none.</p>
        ${trades.map(
          (trade) =>
            html`<div class="offer">
              ${this.side(trade.from, trade.give)}${this.side(trade.to, trade.get)}
              <div class="row">${this.answers(trade)}</div>
            </div>`,
        )}
      </section>`;
  }
}
