import type { CardId, LeagueCard } from "@hotcorner/competition";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import "../../../ui/cards/batter-card";
import "../../../ui/cards/pitcher-card";
import { realBatting, realPitching } from "../../../ui/cards/real-line";
import { Fetched } from "../data/fetched";
import { LeaguePart } from "../data/league-part";

/** A two-way player has two. */
export function cardFaces({ year, clubName, batter, pitcher, real }: LeagueCard): TemplateResult {
  const club = { year, name: clubName };
  const pitched = real?.pitching && { ...real.pitching, IPouts: real.pitching.outs };
  return html`${batter ? html`<hc-batter-card .club=${club} .player=${batter} .real=${realBatting(real?.batting)}></hc-batter-card>` : nothing}
  ${pitcher ? html`<hc-pitcher-card .club=${club} .player=${pitcher} .real=${realPitching(pitched)}></hc-pitcher-card>` : nothing}`;
}

/** A player's card, as the league holds it. */
@customElement("hc-league-card")
export class LeagueCardFaces extends LeaguePart {
  @property() cardId: CardId = "";
  private readonly player = new Fetched(
    this,
    () => this.cardId,
    () => this.league.api.player(this.cardId),
  );

  protected content(): TemplateResult {
    const { body } = this.player;
    return body?.cardId === this.cardId ? cardFaces(body.card) : this.awaiting(this.player);
  }
}
