import type { CardId } from "@hotcorner/competition";
import { counted } from "@hotcorner/scorebook/names";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { LeaguePart } from "../data/league-part";
import { playerChecklist } from "../parts/player-checklist";

/** Whom a manager keeps from last season. He can change his mind until the draft begins. */
@customElement("hc-keepers")
export class Keepers extends LeaguePart {
  @state() private ticked: readonly CardId[] | null = null;
  private readonly team = this.follow(() => this.league.api.team(this.league.mine?.teamId ?? ""));

  protected content(): TemplateResult {
    const team = this.team.body;
    if (!team) return this.awaiting(this.team);
    const most = this.league.view.keepers ?? 0;
    const cardIds = this.ticked ?? team.keepers ?? [];
    const keep = (): unknown =>
      this.give({ type: "keep", teamId: team.teamId, cardIds }, "keep", "Saved. You can change them until the draft.");
    return html`<section class="panel stack" aria-label="Your keepers">
      <h2>Your keepers</h2>
      <p>Keep up to ${counted(most, "player")}. Each costs one of your last picks, and the rest go back in the pool.</p>
      ${playerChecklist("Players to keep", team.roster, cardIds, (ticked) => (this.ticked = ticked))}
      <div class="row">
        <button class="primary" @click=${keep}>Save keepers</button>
        <span class=${cardIds.length > most ? "bad" : "muted"} role="status">${cardIds.length} of ${most} chosen</span>
      </div>
      ${this.outcomeAt("keep")}
    </section>`;
  }
}
