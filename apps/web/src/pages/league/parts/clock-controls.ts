import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { clockLength } from "../../../ui/durations";
import { picker } from "../../../ui/picker";
import { LeaguePart } from "../data/league-part";

const EXTENSIONS = [60, 300, 3600, 6 * 3600, 86_400, 3 * 86_400, 7 * 86_400];

/** What the commissioner can do about time: extend the running clock, or have the draft finished. */
@customElement("hc-clock-controls")
export class ClockControls extends LeaguePart {
  @state() private chosen: number | null = null;

  private extension(): TemplateResult {
    const { status, plan } = this.league.view;
    const clock = (status === "drafting" ? plan.draft?.pickSeconds : plan.roundSeconds) ?? 0;
    const seconds = this.chosen ?? EXTENSIONS.findLast((each) => each <= clock) ?? 60;
    const choices = EXTENSIONS.map((each) => [each, clockLength(each)] as const);
    return html`<div class="row">
      <button
        @click=${() => this.give({ type: "extendDeadline", seconds }, "clock", `You have added ${clockLength(seconds)}.`)}
      >
        Extend the ${status === "drafting" ? "pick" : "round"} by
      </button>
      ${picker("Extension", choices, seconds, (each) => (this.chosen = each))}
    </div>`;
  }

  private finish(): void {
    const consequence = "It makes every pick that is left, for every team, and the season begins.";
    this.confirm({ title: "Have the computer finish the draft?", consequence, yes: "Finish it" }, () =>
      this.give({ type: "finishDraft" }, "clock"),
    );
  }

  protected content(): TemplateResult | typeof nothing {
    const { status, clockEndsAt } = this.league.view;
    const drafting = status === "drafting";
    if (!drafting && clockEndsAt === null) return nothing;
    return html`<section class="panel stack" aria-label="Keeping time">
      <h2>${drafting ? "Running the draft" : "The round's deadline"}</h2>
      ${clockEndsAt === null ? nothing : this.extension()}
      <p ?hidden=${!drafting}><button aria-haspopup="dialog" @click=${this.finish}>Finish the draft…</button></p>
      ${this.outcomeAt("clock")}
    </section>`;
  }
}
