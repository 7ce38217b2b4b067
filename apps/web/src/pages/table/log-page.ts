import type { EventOf, GameEvent } from "@hotcorner/rules";
import { whyTooLarge } from "@hotcorner/scorebook";
import { readLog } from "@hotcorner/scorebook/reading/read-log";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { pagePath } from "../../session/links";
import { setTitle } from "../../session/router";
import { Part } from "../../ui/part";

/** A file's name and what came of reading it, held as one value so that neither can be shown with another's. */
interface Opened {
  readonly name: string;
  readonly events?: readonly GameEvent[];
  readonly error?: string;
}

async function read(file: File): Promise<Opened> {
  const { name } = file;
  const tooLarge = whyTooLarge(name, file.size);
  if (tooLarge) return { name, error: tooLarge };
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return { name, error: `${name} cannot be read.` };
  const result = readLog(new Uint8Array(bytes));
  if (!result.ok) return { name, error: `${name}, line ${result.line}: ${result.message}.` };
  const table = await import("./log-view").catch(() => null);
  return table
    ? { name, events: result.log }
    : { name, error: "The table did not load. Check the connection, then reload the page." };
}

/** Opens a downloaded log. The file never leaves the browser. */
@customElement("hc-log-page")
export class LogPage extends Part {
  @state() private opened: Opened | null = null;

  private async open(file: File | undefined): Promise<void> {
    if (!file) return;
    const reading = (this.opened = { name: file.name });
    const opened = await read(file);
    // A file chosen later may have been read sooner.
    if (this.opened === reading) this.opened = opened;
  }

  private choose({ target }: Event): void {
    const input = target as HTMLInputElement;
    void this.open(input.files?.[0]);
    // Otherwise the browser would not report the same file again, though it had been edited.
    input.value = "";
  }

  private drop(drop: DragEvent): void {
    drop.preventDefault();
    void this.open(drop.dataTransfer?.files[0]);
  }

  override render(): TemplateResult {
    const { name, events, error } = this.opened ?? {};
    setTitle("Open a saved game");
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
          <label class="button file-button ${name ? "" : "primary"}"
            >Choose a game log (.jsonl)<input class="spoken" type="file" @change=${this.choose}
          /></label>
          <b class="file-name" role="status">${name}</b>
          ${origin ? html`<a href=${origin}>If it was played on this server, open it there for links and what-ifs</a>` : nothing}
        </div>
        <p class="notice bad" role="alert" ?hidden=${!error}>${error}</p>
      </div>
      ${events && keyed(events, html`<hc-log-view .events=${events}></hc-log-view>`)}`;
  }
}
