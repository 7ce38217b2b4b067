import {
  type Batter,
  BATTER_RESULTS,
  type Batting,
  type Pitcher,
  platoonTable,
  printedBatter,
  printedPitcher,
} from "@hotcorner/rules";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { cardFoot, cardHead, cardPlatoon, cardRanges, cardGloves, gloves, rating, star } from "./card-face";
import { PlayerCard } from "./player-card";

function battingFace(player: Batter | Pitcher): Batting {
  return "batting" in player ? player.batting : player;
}

/** A batter's card, or the one that a pitcher bats with. */
@customElement("hc-batter-card")
export class BatterCard extends PlayerCard {
  @property({ attribute: false }) player!: Batter | Pitcher;

  override render(): TemplateResult {
    const { club, showingPrinted } = this;
    const printed = "batting" in this.player ? printedPitcher(this.player) : printedBatter(this.player);
    const player = showingPrinted ? printed : this.player;
    const batting = battingFace(player);
    const differs =
      battingFace(this.player).shift?.length || gloves(this.player).some(([, { printedE }]) => printedE !== undefined);
    return html`<div class="card batter" role="group" aria-label="${player.name}, batter's card">
      ${cardHead(club, player, html`Bats ${batting.bats}${star(player, "bats")}`)}
      <dl class="card-ratings">
        ${rating(player, "OBR", batting.obr, "obr")} ${rating(player, "SP", batting.sp, "sp")}
        ${rating(player, "H&R", batting.hitAndRun, "hitAndRun")} ${rating(player, "SAC", batting.sac, "sac")}
        ${rating(player, "CHT", batting.cht, "cht", "bats")} ${rating(player, "BD", batting.bd, "bd")}
      </dl>
      ${cardRanges(BATTER_RESULTS, batting.card, battingFace(printed).card, showingPrinted ? null : this.table, showingPrinted ? null : this.hit)}
      ${this.platoon ? cardPlatoon(batting.card, (printed, hand) => platoonTable(printed, "batter", batting.bats, hand)) : nothing}
      ${cardGloves(player, gloves(player), this.fieldingRange)}
      ${cardFoot(club, player, this.real, "batting" in player ? "batting" : "card")}
      ${this.turnButton(Boolean(differs))}
    </div>`;
  }
}
