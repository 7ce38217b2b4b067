import type { GameEvent } from "@hotcorner/rules";
import { html, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Part } from "../../ui/part";
import { type Moment, momentOf } from "./game/moment";
import "./table-view";

/** The table for a saved game, with no server behind it. */
@customElement("hc-log-view")
export class LogView extends Part {
  @property({ attribute: false }) events: readonly GameEvent[] = [];
  @state() private seq: number | null = null;
  private moment!: Moment;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("events")) return;
    this.moment = momentOf(this.events);
    this.seq = null;
  }

  override render(): TemplateResult {
    const seek = ({ detail }: CustomEvent<{ seq: number | null }>): void => void (this.seq = detail.seq);
    return html`<hc-table-view .moment=${this.moment} .seq=${this.seq} @seek=${seek}></hc-table-view>`;
  }
}
