import { CHAT_LENGTH, type LeagueChatLine } from "@hotcorner/protocol";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { LeaguePart } from "../data/league-part";
import { recall, remember } from "../../../session/storage";
import { submitted } from "../../../ui/fields";
import { cap } from "./names";
import { timeOf } from "./transactions";

/** Anyone with the link reads it. The commissioner and the managers write. */
@customElement("hc-league-chat")
export class LeagueChat extends LeaguePart {
  /** What he is typing outlasts this element, which goes when the draft ends or he turns a page. */
  private get text(): string {
    return recall(`chat.${this.league.view.leagueId}`, "sessionStorage") ?? "";
  }

  private set text(text: string) {
    remember(`chat.${this.league.view.leagueId}`, text || null, "sessionStorage");
    this.requestUpdate();
  }

  private async send(): Promise<void> {
    const line = this.text.trim();
    if (!line) return;
    this.text = "";
    const reply = await this.league.api.say(line);
    this.report(reply, "say");
    if (!reply.ok) this.text = `${line} ${this.text}`.trim();
  }

  private line({ teamId, name, text, at }: LeagueChatLine): TemplateResult {
    return html`<p>
      <span class="speaker"
        >${teamId && cap(this.league, teamId)}<b><bdi>${name}</bdi></b> ${timeOf(at)}</span
      >
      <bdi>${text}</bdi>
    </p>`;
  }

  protected content(): TemplateResult {
    const { parts, isMember } = this.league;
    const lines = repeat(
      parts.chat,
      ({ id }) => id,
      (line) => this.line(line),
    );
    return html`<section class="panel" aria-label="Chat">
      <h2>Chat</h2>
      <div class="talk" role="log" aria-label="Messages" tabindex="0">
        <div>${lines}${parts.chat.length ? "" : html`<p class="muted">Nobody has said anything yet.</p>`}</div>
      </div>
      <form class="inline-form" ?hidden=${!isMember} @submit=${submitted(() => this.send())}>
        <input
          aria-label="Message"
          placeholder="Say something"
          autocomplete="off"
          maxlength=${CHAT_LENGTH}
          .value=${live(this.text)}
          @input=${({ target }: Event) => (this.text = (target as HTMLInputElement).value)}
        />
        <button>Send</button>
      </form>
      ${this.outcomeAt("say")}
      <p class="small muted footnote">
        ${isMember ? "Anyone with the league's link can read this." : "Only the league's managers can write here."}
      </p>
    </section>`;
  }
}
