import { type Channel, type ChatLine, type GameView, NAME_LENGTH, type Reply } from "@hotcorner/protocol";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import * as z from "zod/mini";
import { Part } from "../../ui/part";
import { myName, setMyName } from "../../session/manager";
import { RecentNotes } from "../../session/recent-notes";
import { recall, remember } from "../../session/storage";

const CHANNEL_NAMES: Readonly<Record<Channel, string>> = { managers: "Managers' chat", observers: "Observers' chat" };

function isMuted(channel: Channel): boolean {
  return recall(`table.muted.${channel}`) !== null;
}

/** The last line that he has read in each chat of a game. */
const lastRead = new RecentNotes("chatRead.v1", z.record(z.string(), z.number()));

export function unreadLines({ chat, seat }: GameView, gameId: string): ChatLine[] {
  const read = lastRead.get(gameId);
  const others = chat.filter((line) => !line.seat || line.seat !== seat);
  return others.filter(({ id, channel }) => id > (read?.[channel] ?? -1) && !isMuted(channel));
}

export function markRead(view: GameView, gameId: string): void {
  const latest = unreadLines(view, gameId).map(({ channel, id }) => [channel, id] as const);
  if (latest.length) lastRead.set(gameId, { ...lastRead.get(gameId), ...Object.fromEntries(latest) });
}

/** The managers' chat or the observers', or both once the game is over. Fires `muted`. */
@customElement("hc-chat")
export class Chat extends Part {
  @property({ attribute: false }) lines: readonly ChatLine[] = [];
  /** The one that this viewer speaks in. */
  @property({ attribute: false }) channel: Channel = "observers";
  @property({ attribute: false }) say!: (text: string, name?: string) => Promise<Reply>;
  @state() private refusal = "";

  protected override shouldUpdate(changed: PropertyValues): boolean {
    return !(changed.size === 1 && changed.has("say"));
  }

  private async send(submit: SubmitEvent): Promise<void> {
    submit.preventDefault();
    const fields = (submit.target as HTMLFormElement).elements;
    const text = fields.namedItem("text") as HTMLInputElement;
    const name = (fields.namedItem("name") as HTMLInputElement | null)?.value.trim();
    const line = text.value.trim();
    if (!line) return;
    text.value = "";
    const reply = await this.say(line, name || undefined);
    this.refusal = reply.ok ? "" : reply.error.message;
    if (!reply.ok) text.value ||= line;
    else if (name) setMyName(name);
  }

  private mute(channel: Channel): TemplateResult {
    const toggle = (): void => {
      remember(`table.muted.${channel}`, isMuted(channel) ? null : "yes");
      this.requestUpdate();
      this.fire("muted");
    };
    return html`<div class="chat-head">
      <span class="eyebrow">${CHANNEL_NAMES[channel]}</span>
      <button class="small" aria-label="Mute the ${channel}' chat" aria-pressed=${isMuted(channel)} @click=${toggle}>
        Mute
      </button>
    </div>`;
  }

  override render(): TemplateResult {
    const { channel, lines } = this;
    const heard = lines.filter((line) => !isMuted(line.channel));
    const empty = isMuted(channel)
      ? "Muted."
      : channel === "managers"
        ? "Only you and your opponent read this."
        : "The managers do not see this until the game is over.";
    return html`${[...new Set([channel, ...lines.map((line) => line.channel)])].map((name) => this.mute(name))}
      <div class="leaf from-the-end" role="log" aria-label="Chat" tabindex="0">
        <div>
          ${heard.map(
            (line) =>
              html`<p>
                <b class=${line.seat ?? ""}
                  ><bdi>${line.name}</bdi>${line.channel === channel ? "" : ` (${line.channel.slice(0, -1)})`}</b
                >
                <bdi>${line.text}</bdi>
              </p>`,
          )}
          ${heard.length ? nothing : html`<p class="muted">${empty}</p>`}
        </div>
      </div>
      ${this.refusal ? html`<p class="notice bad" role="alert">${this.refusal}</p>` : nothing}
      <form @submit=${this.send} ?hidden=${isMuted(channel)}>
        ${channel === "observers" ? html`<input name="name" aria-label="Your name" placeholder="Name" maxlength=${NAME_LENGTH} value=${myName()} />` : nothing}
        <input name="text" aria-label="Message" placeholder="Say something" autocomplete="off" />
        <button>Send</button>
      </form>`;
  }
}
