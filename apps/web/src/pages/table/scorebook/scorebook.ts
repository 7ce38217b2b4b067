import { fold, type GameEvent } from "@hotcorner/rules";
import { boxScore } from "@hotcorner/scorebook";
import type { ExportFormat } from "@hotcorner/scorebook/export";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { OnDemand } from "../../../ui/on-demand";
import { Part } from "../../../ui/part";
import { isWatchedHistory } from "../game/moment";
import { box } from "./box";
import { checkDeck, type Finding } from "./deck-check";
import { deckVerdict } from "./deck-verdict";
import { Witness } from "./witness";

const TABS = ["Box score", "Scoresheet", "Review", "Fair deck", "Download"] as const;

const FORMATS: readonly (readonly [ExportFormat, string, string])[] = [
  [
    "jsonl",
    "Game log",
    "Every event, as JSON Lines. It opens again under “Open a saved game”, and on the command line.",
  ],
  ["csv", "Statistics", "Batting, pitching and fielding as CSV files, for a spreadsheet."],
  [
    "retrosheet",
    "Retrosheet files",
    "An event file with its TEAM and ROS files, for Chadwick and other statistics tools.",
  ],
];

/** The pages under the table. The box score and the scoresheet stand as they did at `seq`. Fires `seek`. */
@customElement("hc-scorebook")
export class Scorebook extends Part {
  @property({ attribute: false }) events: readonly GameEvent[] = [];
  @property({ attribute: false }) seq: number | null = null;
  /** Null for a log that was opened from a file. */
  @property({ attribute: false }) gameId: string | null = null;
  @state() private tab: (typeof TABS)[number] = "Box score";
  @state() private findings: readonly Finding[] | null = null;
  @state() private error = "";
  private witness: Witness | null = null;
  private readonly review = new OnDemand(this, "review", () => import("./review"));
  private readonly deck = new OnDemand(this, "deck's page", () => import("./fair-deck"));
  private readonly sheets = new OnDemand(this, "scoresheet", () => import("./sheet"));

  private get over(): boolean {
    return this.events.at(-1)?.type === "SecretRevealed";
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { events, gameId } = this;
    if (changed.has("gameId")) this.witness = gameId === null ? null : new Witness(gameId);
    if (!changed.has("events") || events.length === 0 || isWatchedHistory(events)) return;
    this.findings = null;
    if (gameId !== null && !this.over) return this.witness?.watch(events);
    void checkDeck(events, this.witness).then((findings) => events === this.events && (this.findings = findings));
  }

  private readonly seek = (seq: number): void => {
    this.fire("seek", { seq });
    this.closest("hc-table-view")?.scrollIntoView();
  };

  private async download(format: ExportFormat): Promise<void> {
    const saver = await import("./downloads").catch(() => null);
    this.error = saver ? "" : "The download did not load. Check the connection, then reload the page.";
    saver?.download(this.events, format);
  }

  private reviewPage(): unknown {
    if (!this.over)
      return html`<p>When the game is over: each manager's best and costliest decisions, and how much was luck.</p>`;
    return this.review.render(
      () =>
        html`<hc-review
          class="stack"
          .events=${this.events}
          .seek=${this.seek}
          .mayFork=${this.gameId !== null}
        ></hc-review>`,
    );
  }

  private page(): unknown {
    const { events, seq } = this;
    const shown = seq === null ? events : events.slice(0, seq);
    switch (this.tab) {
      case "Box score":
        return box(boxScore(shown));
      case "Scoresheet":
        return this.sheets.render(({ sheets }) => sheets(shown, this.seek));
      case "Review":
        return this.reviewPage();
      case "Fair deck":
        return this.deck.render(({ fairDeck }) => fairDeck(fold(events), this.findings));
      case "Download":
        return html`<div class="downloads">
            ${FORMATS.map(
              ([format, name, use]) =>
                html`<button @click=${() => this.download(format)}>${name}</button>
                  <p>${use}</p>`,
            )}
          </div>
          <p class="bad" role="alert">${this.error}</p>`;
    }
  }

  override render(): TemplateResult {
    const { tab, events, seq, findings, review, sheets, deck, error } = this;
    const printable = tab === "Box score" || tab === "Scoresheet";
    return html`<section class="panel stack" aria-label="Scorebook">
      <h2 class="spoken">Scorebook</h2>
      <div class="no-print" role="status">${findings && deckVerdict(findings)}</div>
      <div class="book-tabs no-print">
        <div class="tabs">
          ${TABS.slice(0, isWatchedHistory(events) ? 2 : undefined).map((name) => html`<button aria-pressed=${name === tab} @click=${() => (this.tab = name)}>${name}</button>`)}
        </div>
        ${printable ? html`<button class="small" @click=${() => print()}>Print</button>` : nothing}
      </div>
      <p class="small muted" ?hidden=${!printable || seq === null || seq >= events.length}>
        As it stood at the play on the table.
      </p>
      ${guard([tab, events, seq, findings, review.module, sheets.module, deck.module, error], () => (events.length > 0 ? this.page() : nothing))}
    </section>`;
  }
}
