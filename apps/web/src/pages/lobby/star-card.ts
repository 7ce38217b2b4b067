import { cardTable, type Batter } from "@hotcorner/rules";
import { customElement, property } from "lit/decorators.js";
import { cardOf } from "../../ui/clubs/card-of";
import { ClubElement } from "../../ui/clubs/club-element";
import { squads } from "../../ui/clubs/squads";

function homeRuns(batter: Batter): number {
  return cardTable(batter.card).filter((result) => result === "HR").length;
}

/** The card that a club is known by: its slugger's or its ace's. */
@customElement("hc-star-card")
export class StarCard extends ClubElement {
  @property({ type: Boolean }) ace = false;

  override render(): unknown {
    if (!this.reply?.ok) return null;
    const [lineup, , rotation] = squads(this.reply.club).map(({ players }) => players);
    const star = this.ace
      ? rotation?.[0]
      : (lineup as Batter[]).toSorted((one, other) => homeRuns(other) - homeRuns(one))[0];
    return star && cardOf(this.reply, star);
  }
}
