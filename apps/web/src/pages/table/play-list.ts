import type { Call } from "@hotcorner/scorebook";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { recall, remember } from "../../session/storage";
import { Part } from "../../ui/part";
import { setSound, soundIsOn } from "./sound";

const WORKING = "table.working";

/**
 * The play-by-play, oldest first. Its links are left out of the tab order, where there would be a hundred of them:
 * the replay controls reach every play by keyboard. Fires `seek`.
 */
@customElement("hc-play-list")
export class PlayList extends Part {
  @property({ attribute: false }) calls: readonly Call[] = [];
  /** The play on the table. */
  @property({ attribute: false }) current: number | null = null;

  private entry(call: Call, unfolded: boolean): TemplateResult {
    const open = (click: MouseEvent): void => {
      if (click.ctrlKey || click.metaKey || click.shiftKey) return;
      click.preventDefault();
      this.fire("seek", { seq: call.seq });
    };
    const linked = call.kind === "play" && !call.inherited;
    const working = unfolded ? call.working : call.changes;
    return html`<li
      class="call-${call.kind} ${call.runs ? "scoring" : ""}"
      aria-current=${!call.inherited && call.seq === this.current}
    >
      ${call.runs ? html`<b>${call.score.visitor}-${call.score.home}</b>` : nothing}
      ${linked ? html`<a href="?play=${call.seq}" tabindex="-1" @click=${open}>${call.text}</a>` : call.text}
      ${working.length ? html`<small>${working.join(" · ")}</small>` : nothing}
    </li>`;
  }

  private toggle(label: string, on: boolean, set: (on: boolean) => void): TemplateResult {
    const press = (): void => {
      set(!on);
      this.requestUpdate();
    };
    return html`<button class="small" aria-pressed=${on} @click=${press}>${label}</button>`;
  }

  override render(): TemplateResult {
    const unfolded = recall(WORKING) !== null;
    return html`<div class="leaf from-the-end" tabindex="0" role="region" aria-label="Play-by-play">
        <ol class="plays">
          ${this.calls.map((call) => (call.kind === "tally" && !unfolded ? nothing : this.entry(call, unfolded)))}
        </ol>
      </div>
      <div class="row play-switches">
        ${this.toggle("Show the working", unfolded, (on) => remember(WORKING, on ? "yes" : null))}
        ${this.toggle("Sound", soundIsOn(), setSound)}
      </div>`;
  }
}
