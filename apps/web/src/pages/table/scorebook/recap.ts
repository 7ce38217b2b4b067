import type { EventOf, GameEvent, WinProbability } from "@hotcorner/rules";
import { boxScore, RETROSHEET_NOTICE } from "@hotcorner/scorebook";
import { boxPost, recapPost } from "@hotcorner/scorebook/sharing/posts";
import { type Recap, recapOf } from "@hotcorner/scorebook/sharing/recap";
import { html, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { pageLink } from "../../../session/links";
import { atAddress, sharedAddress } from "../../../session/shared-address";
import { copyField } from "../../../ui/copy-field";
import { Part } from "../../../ui/part";

/** A finished game's story, with buttons that copy it and its box score. */
@customElement("hc-recap")
export class RecapColumn extends Part {
  @property({ attribute: false }) events: readonly GameEvent[] = [];
  @property({ attribute: false }) chances: readonly WinProbability[] = [];
  /** Null for a log that was opened from a file. */
  @property({ attribute: false }) gameId: string | null = null;
  @state() private outcome = { copied: true, words: "" };
  private recap!: Recap;
  private link: string | undefined;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("events") || changed.has("chances")) this.recap = recapOf(this.events, this.chances);
  }

  protected override async firstUpdated(): Promise<void> {
    if (this.gameId) this.link = atAddress(pageLink("game", this.gameId), await sharedAddress());
  }

  /** Retrosheet's notice goes wherever a real game's plays do. */
  private get credit(): string {
    return (this.events[0] as EventOf<"GameCreated">).real ? `\n\n${RETROSHEET_NOTICE}` : "";
  }

  private async copy(text: string, { target }: Event): Promise<void> {
    const field = this.querySelector("textarea") as HTMLTextAreaElement;
    field.value = text;
    this.outcome = await copyField(field);
    if (this.outcome.copied) (target as HTMLElement).focus();
  }

  override render(): TemplateResult {
    const { recap, outcome } = this;
    return html`<article>
        <h2>${recap.headline}</h2>
        ${recap.paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)}
      </article>
      <div class="row">
        <button class="small" @click=${(click: Event) => this.copy(recapPost(recap, this.link) + this.credit, click)}>
          Copy recap
        </button>
        <button
          class="small"
          @click=${(click: Event) => this.copy(boxPost(boxScore(this.events)) + this.credit, click)}
        >
          Copy box score
        </button>
        <p role="status">${outcome.words}</p>
        <textarea
          class=${outcome.copied ? "spoken" : ""}
          readonly
          tabindex="-1"
          aria-label="The text to copy"
        ></textarea>
      </div>`;
  }
}
