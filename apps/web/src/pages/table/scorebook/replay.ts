import type { BySide, Club, EventOf, GameEvent, Side, WinProbability } from "@hotcorner/rules";
import { clubCalled, stops } from "@hotcorner/scorebook";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { modal } from "../../../ui/modal";
import { OnDemand } from "../../../ui/on-demand";
import { Part } from "../../../ui/part";
import "../../../ui/copy-link";
import { pageLink } from "../../../session/links";
import { winGraph } from "./win-graph";

const MILLISECONDS_A_PLAY = 2200;

const ICONS = {
  first: "M2 2h2v12H2zM14 2v12L5 8z",
  previous: "M12 2v12L3 8z",
  next: "M4 2v12l9-6z",
  last: "M12 2h2v12h-2zM2 2v12l9-6z",
};

/** Steps, scrubs and plays through a log. `seq` is the last event shown, or null for all of them. Fires `seek`. */
@customElement("hc-replay")
export class Replay extends Part {
  @property({ attribute: false }) events: readonly GameEvent[] = [];
  @property({ attribute: false }) seq: number | null = null;
  /** Null for a log that was opened from a file. */
  @property({ attribute: false }) gameId: string | null = null;
  @property({ attribute: false }) seat: Side | null = null;
  /** One for each stop, or none if the odds are hidden. */
  @property({ attribute: false }) chances: readonly WinProbability[] = [];
  /** The stops to mark on the graph. */
  @property({ attribute: false }) marks: readonly number[] = [];
  @state() private autoplay: number | null = null;
  @state() private dialog: "Link to this play" | "What if?" | null = null;
  private readonly whatIf = new OnDemand(this, "what-if", () => import("./what-if"));
  private stops: readonly number[] = [];

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pause();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("events")) this.stops = stops(this.events);
  }

  private get clubs(): BySide<Club> {
    return (this.events[0] as EventOf<"GameCreated">).clubs;
  }

  private get at(): number {
    const { seq, stops } = this;
    const index = seq === null ? -1 : stops.findIndex((stop) => stop >= seq);
    return index < 0 ? stops.length - 1 : index;
  }

  /** The play on the table, or the first if none has been made yet. */
  private get play(): GameEvent | undefined {
    const plays = this.events.filter(({ type }) => type === "PlayMade");
    return plays.findLast(({ seq }) => seq <= (this.stops[this.at] ?? 0)) ?? plays[0];
  }

  /** The last stop is the live game. */
  private show(index: number): void {
    this.fire("seek", { seq: index >= this.stops.length - 1 ? null : this.stops[Math.max(0, index)] });
  }

  private pause(): void {
    clearInterval(this.autoplay ?? undefined);
    this.autoplay = null;
  }

  private go(index: number): void {
    this.pause();
    this.show(index);
  }

  private togglePlay(): void {
    if (this.autoplay !== null) return this.pause();
    const advance = (): void => {
      if (this.at >= this.stops.length - 2) this.pause();
      this.show(this.at + 1);
    };
    this.autoplay = window.setInterval(advance, MILLISECONDS_A_PLAY);
    if (this.at === this.stops.length - 1) this.show(0);
    else advance();
  }

  private step(icon: keyof typeof ICONS, label: string, index: number): TemplateResult {
    const idle = Math.max(0, Math.min(index, this.stops.length - 1)) === this.at && (index <= 0 || this.seq === null);
    return html`<button
      class="small"
      aria-label=${label}
      title=${label}
      aria-disabled=${idle}
      @click=${() => idle || this.go(index)}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[icon]} /></svg>
    </button>`;
  }

  private caption(): string {
    const { at, stops } = this;
    const place = at === 0 ? "Start" : `Play ${at} of ${stops.length - 1}`;
    const home = this.chances[at]?.home;
    if (home === undefined) return place;
    const club = clubCalled(this.clubs, home >= 0.5 ? "home" : "visitor");
    const chance = Math.max(home, 1 - home);
    return `${place}: ${club} ${chance === 1 ? "win" : `${Math.min(99, Math.round(100 * chance))}%`}`;
  }

  private dialogBody(gameId: string): unknown {
    if (this.dialog === "What if?")
      return this.whatIf.render(
        () =>
          html`<hc-what-if .events=${this.events} .seq=${this.play?.seq} .seat=${this.seat ?? "home"}></hc-what-if>`,
      );
    const seq = this.at === 0 ? this.stops[0] : this.play?.seq;
    return html`<hc-copy-link label="Permanent link" .url="${pageLink("game", gameId)}?play=${seq}"></hc-copy-link>`;
  }

  override render(): unknown {
    const { at, stops, gameId, dialog } = this;
    if (stops.length === 0) return nothing;
    const over = this.events.at(-1)?.type === "SecretRevealed";
    const opens = (label: string, wanted: Replay["dialog"]): TemplateResult =>
      html`<button class="small" aria-haspopup="dialog" @click=${() => (this.pause(), (this.dialog = wanted))}>
        ${label}
      </button>`;
    return html`<div class="replay no-print" role="group" aria-label="Replay">
        <div class="row steps">
          ${this.step("first", "First pitch", 0)}${this.step("previous", "Previous play", at - 1)}
          <button class="small autoplay" @click=${this.togglePlay}>
            ${this.autoplay === null ? "Autoplay" : "Pause"}
          </button>
          ${this.step("next", "Next play", at + 1)}${this.step("last", over ? "Last play" : "Latest play", stops.length)}
        </div>
        <div class="scrubber">
          ${this.chances.length ? winGraph(this.chances, at, this.clubs, this.marks) : nothing}
          <input
            type="range"
            aria-label="Play"
            aria-valuetext=${this.caption()}
            max=${stops.length - 1}
            .value=${live(String(at))}
            @input=${({ target }: Event) => this.go(Number((target as HTMLInputElement).value))}
          />
        </div>
        <div class="row place">
          <span class="small">${this.caption()}</span>
          ${gameId ? opens("Link", "Link to this play") : nothing}
          ${gameId && over && this.play ? opens("What if?", "What if?") : nothing}
        </div>
      </div>
      ${dialog && gameId ? modal(dialog, this.dialogBody(gameId), () => (this.dialog = null)) : nothing}`;
  }
}
