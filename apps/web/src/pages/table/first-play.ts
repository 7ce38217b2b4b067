import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { Part } from "../../ui/part";
import { recall, remember } from "../../session/storage";
import { lesson } from "./lesson";
import type { Moment } from "./game/moment";

const TAUGHT = "table.taught";
const PLAYS_TO_LEARN = 4;

/** Explains the first few plays that a newcomer sees, wherever in the game he comes in. */
@customElement("hc-first-play")
export class FirstPlay extends Part {
  @property({ attribute: false }) moment!: Moment;
  @property({ type: Boolean }) managing = false;
  private arrivedAt: number | undefined;

  private learn(): void {
    remember(TAUGHT, "yes");
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    const { events } = this.moment;
    const seen = events.slice((this.arrivedAt ??= events.length)).filter((event) => event.type === "PlayMade");
    if (seen.length >= PLAYS_TO_LEARN && !recall(TAUGHT)) remember(TAUGHT, "yes");
  }

  override render(): TemplateResult | typeof nothing {
    const { state, last } = this.moment;
    if (!state.inning || state.result || recall(TAUGHT)) return nothing;
    const seen = last && !last.step.inherited && last.step.event.seq > (this.arrivedAt ?? 0) ? last : null;
    return html`<div class="notice good tip">
      <p>${lesson(seen, this.managing)}</p>
      <button class="small" @click=${this.learn}>Got it</button>
    </div>`;
  }
}
