import { type Pitcher, PITCHER_RESULTS, platoonTable, printedPitcher } from "@hotcorner/rules";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { cardFoot, cardGloves, cardHead, cardPlatoon, cardRanges, rating, star } from "./card-face";
import { PlayerCard } from "./player-card";

/** Early Hook is the box round BF, and Complete Game the raised number beside it. */
function battersFaced({ bf, eh, cg }: Pitcher): TemplateResult {
  const said = `Early Hook ${eh}, Complete Game ${cg ?? "none"}`;
  return html`<span title=${said}
    ><span class="hook eh${eh}">${bf}</span><sup aria-hidden="true">${cg}</sup
    ><span class="spoken">, ${said}</span></span
  >`;
}

@customElement("hc-pitcher-card")
export class PitcherCard extends PlayerCard {
  @property({ attribute: false }) player!: Pitcher;
  /** His PB range for this play, shown beside the printed one where they differ. */
  @property() pbRange = "";

  /** He is pitching in relief, or about to, so those ratings head the card. */
  @property({ type: Boolean }) relief = false;

  override render(): TemplateResult {
    const { club, relief, showingPrinted } = this;
    const printed = printedPitcher(this.player);
    const player = showingPrinted ? printed : this.player;
    const range = (!showingPrinted && this.pbRange) || player.pb;
    const pb =
      range === printed.pb ? range : html`<s>${printed.pb}</s> <mark><span class="spoken">now </span>${range}</mark>`;
    const { shift, printedPb, fielding } = this.player;
    const differs = Boolean(shift?.length) || printedPb !== undefined || fielding.P?.printedE !== undefined;
    const shutout = html`<span class="shutout">${player.s}</span
      ><sup><span class="spoken">, raised </span>${player.sRaised}</sup>`;
    const starting = html`${rating(player, relief ? "Start BF" : "BF", battersFaced(player), "bf", "eh", "cg")}
    ${relief ? nothing : rating(player, "S", shutout, "s", "sRaised")} ${rating(player, "POE", player.poe, "poe")}
    ${rating(player, "SR", player.sr, "sr")}`;
    const relieving = html`${rating(player, "Relief BF", player.bfRelief, "bfRelief")}
    ${rating(player, "POE", player.poeRelief, "poeRelief")} ${rating(player, "RR", player.rr, "rr")}`;
    const glove = player.fielding.P;
    return html`<div class="card pitcher" role="group" aria-label="${player.name}, pitcher's card">
      ${cardHead(club, player, html`Throws ${player.throws}${star(player, "throws")}`)}
      <dl class="card-ratings">${rating(player, "PB", pb, "pb")} ${relief ? relieving : starting}</dl>
      ${cardRanges(PITCHER_RESULTS, player.card, printed.card, showingPrinted ? null : this.table, showingPrinted ? null : this.hit)}
      ${this.platoon ? cardPlatoon(player.card, (printed, hand) => platoonTable(printed, "pitcher", hand, player.throws)) : nothing}
      <dl class="card-note card-relief">
        ${relief ? starting : relieving} ${rating(player, "ERA", player.era.toFixed(2), "era")}
      </dl>
      ${cardGloves(player, glove ? [["P", glove]] : [], this.fieldingRange)} ${cardFoot(club, player, this.real)}
      ${this.turnButton(differs)}
    </div>`;
  }
}
