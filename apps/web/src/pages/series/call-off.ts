import type { SeriesSummary } from "@hotcorner/protocol";
import { opponent } from "@hotcorner/rules";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Seat } from "../../session/seats";
import { api } from "../../session/server";
import { confirmation } from "../../ui/confirmation";
import { Part } from "../../ui/part";

/** Ends a series with no result, or asks the opponent to. It never gives up a game. */
@customElement("hc-call-off")
export class CallOff extends Part {
  @property({ attribute: false }) series!: SeriesSummary;
  @property({ attribute: false }) seat!: Seat;
  @state() private asking = false;
  @state() private error = "";

  private get other(): string {
    return this.series.managers[opponent(this.seat.side)]?.name ?? "your opponent";
  }

  /** What comes of it is shown when the series' feed says so. */
  private async send(callOff: boolean): Promise<void> {
    const { token, side } = this.seat;
    const reply = await api.callOffSeries(this.series.seriesId, { token, seat: side, callOff });
    this.error = reply.ok ? "" : reply.error.message;
  }

  private dialog(): TemplateResult {
    const { status, managers, callOffOfferedBy } = this.series;
    const his = status === "open" || callOffOfferedBy !== null || managers[opponent(this.seat.side)]?.computer;
    const consent = ` Once you have handed in a lineup, ${this.other} has to agree, unless nothing has been played for 30 days.`;
    return confirmation({
      title: "Call off the series?",
      consequence: `Nobody wins it, and a game in progress ends with no result. Finished games stand.${his ? "" : consent}`,
      no: "Keep the series",
      yes: "Call it off",
      confirmed: () => this.send(true),
      closed: () => (this.asking = false),
    });
  }

  private offer(): unknown {
    const by = this.series.callOffOfferedBy;
    if (!by) return null;
    const mine = by === this.seat.side;
    return html`<p class="notice row">
      <span
        >${mine ? `You have asked ${this.other} to call off the series. It goes on until then.` : `${this.other} asks to call off the series.`}</span
      >
      <button class="small" ?hidden=${mine} @click=${() => (this.asking = true)}>Agree…</button>
      <button class="small" @click=${() => this.send(false)}>${mine ? "Withdraw" : "Decline"}</button>
    </p>`;
  }

  override render(): TemplateResult {
    return html`<div role="status">${this.offer()}</div>
      <button
        class="small"
        aria-haspopup="dialog"
        ?hidden=${this.series.callOffOfferedBy !== null}
        @click=${() => (this.asking = true)}
      >
        Call off the series…
      </button>
      ${this.error && html`<p class="notice bad" role="alert">${this.error}</p>`} ${this.asking ? this.dialog() : ""}`;
  }
}
