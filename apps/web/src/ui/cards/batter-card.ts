import { type Batter, BATTER_RESULTS, type Pitcher, platoonTable } from "@hotcorner/rules";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { cardFoot, cardHead, cardPlatoon, cardRanges, gloves, rating, star } from "./card-face";
import { PlayerCard } from "./player-card";

/** A batter's card, or the one that a pitcher bats with. */
@customElement("hc-batter-card")
export class BatterCard extends PlayerCard {
  @property({ attribute: false }) player!: Batter | Pitcher;

  override render(): TemplateResult {
    const { club, player } = this;
    const batting = "batting" in player ? player.batting : player;
    const positions = gloves(player).map(
      ([position, { e, arm, cd }]) =>
        html`<span
          ><b>${position}</b> E${e}${star(player, "fielding")} ${arm}${arm && star(player, "arm")}
          ${cd ? html`CD${cd}${star(player, "cd")}` : nothing}</span
        > `,
    );
    return html`<div class="card batter" role="group" aria-label="${player.name}, batter's card">
      ${cardHead(club, player, html`Bats ${batting.bats}${star(player, "bats")}`)}
      <dl class="card-ratings">
        ${rating(player, "OBR", batting.obr, "obr")} ${rating(player, "SP", batting.sp, "sp")}
        ${rating(player, "H&R", batting.hitAndRun, "hitAndRun")} ${rating(player, "SAC", batting.sac, "sac")}
        ${rating(player, "CHT", batting.cht, "cht", "bats")} ${rating(player, "BD", batting.bd, "bd")}
      </dl>
      ${cardRanges(BATTER_RESULTS, batting.card, this.table, this.hit)}
      ${this.platoon ? cardPlatoon(batting.card, (printed, hand) => platoonTable(printed, "batter", batting.bats, hand)) : nothing}
      <p class="card-note gloves">${positions}</p>
      ${cardFoot(club, player, this.real, "batting" in player ? "batting" : "card")}
    </div>`;
  }
}
