import { clubTitle } from "@hotcorner/scorebook/names";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { checkbox } from "../../ui/checkbox";
import { turnedAway } from "../../ui/dead-end";
import { clubPath } from "../../session/links";
import { setTitle } from "../../session/router";
import { battingCardOf, cardOf } from "../../ui/clubs/card-of";
import { ClubElement } from "../../ui/clubs/club-element";
import { squads } from "../../ui/clubs/squads";
import { clubSheet } from "./club-sheet";

/** A club's cards, nine to a page, to cut out for a real table, and then a page of its conditions. */
@customElement("hc-print-page")
export class PrintPage extends ClubElement {
  @state() private reserves = true;
  @state() private pitchersBat = true;
  @state() private platoon = false;

  override render(): TemplateResult | typeof nothing {
    const { reply, platoon } = this;
    if (!reply) return nothing;
    if (!reply.ok) return turnedAway("club", reply.error);
    const { club } = reply;
    setTitle(`${clubTitle(club)} cards`);
    const players = squads(club)
      .slice(0, this.reserves ? undefined : -1)
      .flatMap((squad) => squad.players);
    const batting = this.pitchersBat
      ? players.filter(({ id }) => !club.batters.some((batter) => batter.id === id))
      : [];
    const cards = [
      ...players.map((player) => cardOf(reply, player, platoon)),
      ...batting.map((player) => battingCardOf(reply, player, platoon)),
    ];
    return html`<div class="page stack">
      <div class="page-head no-print">
        <div>
          <h1>${clubTitle(club)}: print sheet</h1>
          <p class="muted">
            ${cards.length} cards and a page of conditions, on Letter or A4. Print at 100% on card stock, and cut the
            cards apart. The <a href="/rules">rulebook</a> has the rest.
          </p>
        </div>
        <div class="row">
          <button class="primary" @click=${() => print()}>Print</button>
          <a class="button" href=${clubPath(this.clubId)}>Back to the club</a>
        </div>
      </div>
      <div class="row no-print choices">
        ${checkbox("Reserves", "", this.reserves, (on) => (this.reserves = on))}
        ${checkbox("Pitchers' batting cards", "", this.pitchersBat, (on) => (this.pitchersBat = on))}
        ${checkbox("Left and right numbers", "", platoon, (on) => (this.platoon = on))}
      </div>
      <div class="card-sheet">${cards}</div>
      ${clubSheet(club)}
      <p class="small muted">${club.credit}</p>
    </div>`;
  }
}
