import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { Part } from "../part";
import type { CardClub, CardTable } from "./card-face";

/** What the two kinds of card are given. */
export class PlayerCard extends Part {
  @property({ attribute: false }) club!: CardClub;
  /** Whether to print the numbers that turn against left- and right-handers. */
  @property({ type: Boolean }) platoon = false;
  /** False in a game that is played without fielding range. */
  @property({ attribute: false }) fieldingRange = true;
  /** A line of his real statistics. */
  @property() real = "";
  /** The results in force for this play, where they are not the card's own. */
  @property({ attribute: false }) table: CardTable | null = null;
  /** The random number to light up. */
  @property({ attribute: false }) hit: number | null = null;
  /** A card that was dealt for a game's season and park has been turned over to its printed side. */
  @state() protected showingPrinted = false;

  protected override willUpdate(changed: PropertyValues): void {
    // A play is always read on the dealt side.
    if (changed.has("player") || (changed.has("hit") && this.hit !== null)) this.showingPrinted = false;
  }

  protected turnButton(differsFromPrinted: boolean): TemplateResult | typeof nothing {
    if (!differsFromPrinted) return nothing;
    return html`<button type="button" class="card-turn" @click=${() => (this.showingPrinted = !this.showingPrinted)}>
      <b>${this.showingPrinted ? "As printed" : "Adjusted"}</b>
      <u>See ${this.showingPrinted ? "this game's" : "printed"} card</u>
    </button>`;
  }
}
