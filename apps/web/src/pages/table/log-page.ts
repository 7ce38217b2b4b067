import type { EventOf, GameEvent } from "@hotcorner/rules";
import { readLog } from "@hotcorner/scorebook/reading/read-log";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { Part } from "../../ui/part";
import { pagePath } from "../../session/links";
import { setTitle } from "../../session/router";
import "./log-view";

/** Hundreds of times a long game. */
const MOST_MEGABYTES = 50;

/** Opens a downloaded log. The file never leaves the browser. */
@customElement("hc-log-page")
export class LogPage extends Part {
  @state() private events: readonly GameEvent[] | null = null;
  @state() private error = "";

  private async open(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > MOST_MEGABYTES * 2 ** 20) {
      this.error = `${file.name} is over ${MOST_MEGABYTES} MB, far too large to be a game's log.`;
      return;
    }
    const bytes = await file.arrayBuffer().catch(() => null);
    const read = bytes && readLog(new Uint8Array(bytes));
    if (read?.ok) this.events = read.log;
    this.error = !read
      ? `${file.name} cannot be read.`
      : read.ok
        ? ""
        : `${file.name}, line ${read.line}: ${read.message}.`;
  }

  private drop(drop: DragEvent): void {
    drop.preventDefault();
    void this.open(drop.dataTransfer?.files[0]);
  }

  override render(): TemplateResult {
    const { events, error } = this;
    setTitle("Open a saved game");
    const choose = ({ target }: Event): Promise<void> => this.open((target as HTMLInputElement).files?.[0]);
    const origin = events && pagePath("game", (events[0] as EventOf<"GameCreated">).gameId);
    return html`<div
        class="page stack no-print ${events ? "log-opened" : "narrow"}"
        @dragover=${(drag: Event) => drag.preventDefault()}
        @drop=${this.drop}
      >
        ${
          events
            ? nothing
            : html`<h1>Open a saved game</h1>
                <p>
                  Choose or drop a log that was downloaded from a game's page or written by <code>hotcorner sim</code>.
                  You can replay it, read its box score and review, and check its deck. The file stays in this browser.
                </p>`
        }
        <div class="panel row">
          <label class="field">Game log (.jsonl)<input type="file" @change=${choose} /></label>
          ${origin ? html`<a href=${origin}>If it was played on this server, open it there for links and what-ifs</a>` : nothing}
        </div>
        <p class="notice bad" role="alert" ?hidden=${!error}>${error}</p>
      </div>
      ${events && keyed(events, html`<hc-log-view .events=${events}></hc-log-view>`)}`;
  }
}
